"""A game time, and a note that is named by some of its words."""

import re
from collections.abc import Iterable

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene, Word, quoted
from app.commands.kinds import Text, read_number
from app.commands.names import Named, refuse_several
from app.commands.times import Duration
from app.subjects.campaign.lists import has_words
from app.text.language import N_, _
from engine.campaign.notes import Notes, Strike
from engine.campaign.record import PartyRecord, Settle
from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import DAY, HOUR, MINUTE, State

_IN, _AT, _DAY = Word("in", "za"), Word("at", "v", "ve", "on"), Word("day", "den")
_MORNING = 8 * HOUR


def _time_of_day(text: str) -> int | None:
    match = re.fullmatch(r"([01]?\d|2[0-3])[:.]([0-5]\d)", text, re.ASCII)
    return int(match[1]) * HOUR + int(match[2]) * MINUTE if match else None


@frozen
class GameTime(Kind):
    """`in 2 days`, `18:30`, `day 5` or `day 5 18:30`, as the clock will then stand."""

    label: str = N_("time")

    def read(self, scene: Scene, at: int) -> Match | None:
        now, day = scene.state.clock, None
        at += scene.word(at) in _IN.folded | _AT.folded and at + 1 < len(scene.tokens)
        if (span := Duration().read(scene, at)) and isinstance(span.value, int):
            return span._replace(value=now + span.value)
        if scene.word(at) in _DAY.folded and (day := read_number(scene.word(at + 1))):
            if day > now // DAY + limits.WAIT_DAYS:
                raise Refusal("time.too_long", days=limits.WAIT_DAYS)
            at += 2
            at += scene.word(at) in _AT.folded and _time_of_day(scene.word(at + 1)) is not None
        time = _time_of_day(scene.word(at))
        if day:
            due = (day - 1) * DAY + (_MORNING if time is None else time)
        elif time is not None:
            due = now + (time - now - 1) % DAY + 1
        else:
            return None
        said = f"{due // DAY + 1} {due % DAY // HOUR}:{due % HOUR // MINUTE:02}"
        return Match(due, at + (time is not None), Said(*(f"{word} {said}" for word in _DAY.said)))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [*Duration().offers(scene)][2:]

    def complain(self, scene: Scene, at: int) -> None:
        raise Refusal("notes.no_time", text=scene.phrase(at, at + 2))


def _standing(state: State) -> dict[Strike | Settle, bool]:
    """How each thing is struck off, and whether it is open."""
    notes = sorted((note for note in state.part(Notes).notes if not note.struck), key=lambda note: note.open)
    return {
        **{Strike(note.text): note.open for note in notes},
        **{Settle(point.text): True for point in state.part(PartyRecord).open},
    }


@frozen
class ToStrike(Kind):
    """The whole text wins, then something open, then any note."""

    label: str = N_("words of the note")

    def read(self, scene: Scene, at: int) -> Match | None:
        if not (words := Text().read(scene, at)):
            return None
        standing = _standing(scene.state)
        found = [each for each in standing if has_words(each.text, words.value)]
        found = (
            [each for each in found if fold(each.text) == fold(words.value)][:1]
            or [each for each in found if standing[each]]
            or found
        )
        if not found:
            raise Refusal("notes.no_such", text=words.value)
        refuse_several(words.value, [Named(each.text, each, f"“{each.text[:40]}”") for each in found])
        return Match(found[0], words.end, Said(quoted(found[0].text)))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        for each, is_open in reversed(_standing(scene.state).items()):
            if is_open:
                whose = _("the party's record") if isinstance(each, Settle) else ""
                yield Offer(quoted(each.text), whose, tuple(each.text.split()))
