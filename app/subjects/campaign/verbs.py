"""Notes, people, the party's record, and looking back over the evenings."""

from attrs import frozen

from app.commands.creatures import Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import OneOf, Text
from app.commands.requests import Answered, OpenSession, Outcome, Request, Show
from app.subjects.campaign.kinds import GameTime, ToStrike
from app.subjects.campaign.lists import notes_lines, people_lines, record_lines
from app.text.language import N_, _
from app.text.lines import text_line
from engine.campaign.notes import Pin, Remind, WriteNote
from engine.campaign.people import Dismiss, Remember
from engine.campaign.record import AddToRecord, Heading, PartyRecord, ShowPage
from engine.core.refusal import Refusal
from engine.core.state import State


@frozen
class ListNotes(Request):
    text: str = ""

    def serve(self, session: OpenSession, line: str) -> Outcome:
        nothing = _("No note matches.") if self.text else _("There are no notes yet. “note” writes one.")
        return Answered(notes_lines(session.state, self.text) or [text_line(nothing)])


@frozen
class ListPeople(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        nobody = _("Nobody is remembered away from the table. “dismiss” sends somebody off.")
        return Answered(people_lines(session.state) or [text_line(nobody)])


@frozen
class ListRecord(Request):
    def serve(self, session: OpenSession, line: str) -> Outcome:
        empty = _("The party's record is empty. “record quest”, “clue” or “debt” adds to it.")
        return Answered(record_lines(session.state.part(PartyRecord).open) or [text_line(empty)])


def _record(state: State, what: Heading | None = None, text: str = "") -> object:
    if what is _SHOW and not text and (lines := record_lines(state.part(PartyRecord).open)):
        return ShowPage(_("The party's record"), tuple(line.text for line in lines))
    if what in (None, _SHOW) and not text:
        return ListRecord()
    if not what or what is _SHOW or not text:
        raise Refusal("record.no_text")
    return AddToRecord(what, text)


def _recap(secret: bool = False, show: bool = False) -> Show:
    return Show("recap", {"secret": secret, "shown": show})


_SHOW = "show"
_TEXT, _WHO = Slot("text", Text()), Slot("targets", Creatures(with_away=True))
_ANY_TEXT = Slot("text", Text(), optional=True)
_WHAT = OneOf(
    N_("what"),
    {
        Word("quest", "úkol"): "quest",
        Word("clue", "stopa", "stopu"): "clue",
        Word("debt", "dluh"): "debt",
        Word("show", "ukaž"): _SHOW,
    },
)

TOPIC = Topic(
    N_("The campaign"),
    180,
    (
        Verb(
            Word("note", "poznámka", "pozn"),
            N_("Write a note, for the GM alone"),
            WriteNote,
            (_TEXT,),
            example=N_("note The key is under the altar"),
            rolls=False,
        ),
        Verb(
            Word("notes", "poznámky"),
            N_("List the notes of the whole campaign, open threads first"),
            ListNotes,
            (_ANY_TEXT,),
            rolls=False,
        ),
        Verb(
            Word("pin", "připni"),
            N_("Write a note as an open thread; alone, make the last note one"),
            Pin,
            (_ANY_TEXT,),
            example=N_("pin Who paid the bandits?"),
            rolls=False,
            under="note",
        ),
        Verb(
            Word("remind", "připomeň"),
            N_("Write a note that comes up at a game time"),
            Remind,
            (Slot("due", GameTime()), _TEXT),
            example=N_("remind in 2 days The caravan leaves"),
            rolls=False,
            under="note",
        ),
        Verb(
            Word("strike", "škrtni"),
            N_("Strike off a thread, a note, or a point of the party's record"),
            lambda order: order,
            (Slot("order", ToStrike()),),
            rolls=False,
        ),
        Verb(
            Word("record", "zápisník", "zapiš"),
            N_("The party's public record: list it, add to it, or show it to the players"),
            _record,
            (Slot("what", _WHAT, optional=True), _ANY_TEXT),
            example=N_("record debt 20 zl to the innkeeper"),
            sees_state=True,
            rolls=False,
            users="table",
        ),
        Verb(
            Word("dismiss", "propusť"),
            N_("Take somebody off the table, for “add” to bring the same one back"),
            Dismiss,
            (_WHO,),
            example=N_("dismiss Ork"),
            users="table",
        ),
        Verb(
            Word("remember", "pamatuj", "zapamatuj"),
            N_("Keep a foe or a bystander for later evenings"),
            Remember,
            (_WHO,),
            (Option("wanted", Word("off", "ne"), value=False),),
            N_("remember Ork"),
            rolls=False,
        ),
        Verb(
            Word("people", "lidé"),
            N_("List those who are remembered"),
            ListPeople,
            rolls=False,
            under="remember",
        ),
        Verb(
            Word("recap", "minule"),
            N_("Tell the last evening in brief, as the players saw it or with the GM's notes"),
            _recap,
            options=(Option("secret", Word("secret", "tajně")), Option("show", Word("show", "ukaž"))),
            rolls=False,
        ),
        Verb(
            Word("find", "kde"),
            N_("Search this evening and all the earlier ones"),
            lambda text: Show("find", {"text": text}),
            (_TEXT,),
            example=N_("find rusty key"),
            rolls=False,
        ),
    ),
)
