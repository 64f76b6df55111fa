"""The parts of the pages as HTML, and the JSON. Each is made only of what `app.audience` gives."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from attrs import evolve

from app.audience.as_json import players_json
from app.audience.drawing import draw_scene
from app.audience.own_defence import ways_to_defend
from app.audience.own_offers import KINDS, offers_for
from app.audience.own_sheet import own_sheet
from app.audience.own_view import own_figures, seated
from app.audience.programme import Programme
from app.audience.view import PlayersView
from app.seats.links import Links
from app.seats.seating import Asked, Seating
from app.seats.television import Television
from app.seats.templates import Parts, Templates
from app.session.questions import options_of, prompt_of
from app.subjects.belongings.names import goods
from app.subjects.campaign.lists import record_lines
from app.text import language
from app.text.figures import sum_of
from app.text.language import _
from engine.belongings.coins import Purse
from engine.core.answers import Question
from engine.core.history import Step
from engine.core.things import PURSE, held_by
from engine.places.documents import Picture
from engine.seats.messages import MessageSent
from engine.secrecy.secrets import Veiled
from engine.secrecy.things import with_things_as_known

T = TypeVar("T")

_LOG_BLOCKS, _MESSAGES = 40, 30
_MOST_FACES = 20
"""A die with more is typed rather than tapped."""


class Message(NamedTuple):
    sent: MessageSent
    mark: int
    """It tells a page which whispers it has shown, and is made of nothing but the message and its time."""


class Fragments:
    """Makes the parts of the pages. Whatever several pages show is made once, for each state and language."""

    def __init__(self, seating: Seating, links: Links) -> None:
        self._seating, self._links, self._session = seating, links, seating.session
        self._templates = Templates()
        self._html, self._kept = self._templates.html, self._templates.kept
        self._moment: object = None
        self._made: dict[Hashable, Any] = {}
        self._programmes = {name: Programme(_LOG_BLOCKS) for name in language.LANGUAGES}
        self._televisions = {
            name: Television(each, self._templates) for name, each in self._programmes.items()
        }
        self._block = lru_cache(2 * _LOG_BLOCKS * len(self._programmes))(partial(self._html, "lines"))
        self._said: tuple[Step | None, list[Message]] = None, []

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        if self._moment is not self._session.history.moments[-1]:
            self._moment, self._made = self._session.history.moments[-1], {}
        if (key := (key, language.current())) not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    @property
    def _programme(self) -> Programme:
        programme = self._programmes[language.current()]
        programme.follow(self._session.history)
        return programme

    @property
    def _view(self) -> PlayersView:
        view = self._programme.view
        assert view
        return view

    def _of_every_page(self) -> Parts:
        state = self._session.state
        known, picture = with_things_as_known(state), state.part(Picture)
        purse = goods(state.book, held_by(known, PURSE), known.part(Purse).coins)
        return {
            "record": self._kept("record", "", record_lines(self._view.record), purse),
            "picture": self._kept("picture", "", picture.name and crc32(repr(picture).encode())),
        }

    def _of_every_phone(self) -> Parts:
        view, programme = self._view, self._programme
        deeds = [beat for beat in programme.latest if not beat.is_move]
        return self._once("every page", self._of_every_page) | {
            "order": self._kept("order", "", view.order, view.active),
            "party": self._kept("creatures", "party", _("The party"), view.party, view.active),
            "others": self._kept("creatures", "others", _("The others"), view.others, view.active),
            "map": self._kept("map", "", draw_scene(view)),
            "log": "".join(self._block(block.lines) for block in reversed(programme.log.blocks)),
            "latest": self._kept("latest", "", deeds or [beat for beat in programme.latest if beat.outcomes]),
        }

    def _messages(self) -> list[Message]:
        """Return the messages, the latest first. Only steps that are new are searched."""
        (seen, earlier), said = self._said, list[Message]()
        steps = self._session.history.moments[-1].latest_steps
        for step in steps():
            if step is seen:
                said += earlier
                break
            is_veiled = any(isinstance(event, Veiled) for event in step.events[:1])
            said += [
                Message(event, crc32(f"{step.before.clock} {event.text}".encode()))
                for event in step.events
                if isinstance(event, MessageSent)
                and (event.manner == "whisper" or not is_veiled)
                # The id of one whose joining was undone is given out again.
                and event.who in step.before.creatures
            ]
        self._said = next(steps(), None), said
        return said

    def _question(self, asked: Asked | None) -> str:
        if not asked:
            return ""
        asking, faces, modifiers = asked.asking, 0, ""
        if isinstance(question := asking.question, Question):
            faces = (
                question.dice.sides if question.dice.count == 1 and question.dice.sides <= _MOST_FACES else 0
            )
            modifiers = sum_of(asking.state.book, question.terms).strip()
            asking = evolve(asking, question=question._replace(terms=()))
        prompt, options = prompt_of(asking), options_of(asking)
        return self._html("question", asked.id, asking.lines, prompt, modifiers, options, faces)

    def preparations(self) -> list[Callable[[], object]]:
        """The work that `television` has to do for the beats, in small pieces."""
        television = self._televisions[language.current()]
        return [partial(television.prepare, cue) for cue in self._programme.cues]

    def television(self, name: str) -> Parts:
        """Make the table's page. Its parts at rest go with the beats, lest the end be shown first."""
        if name:
            return {}
        shared = self._once("every page", self._of_every_page)
        television = self._televisions[language.current()]
        return shared | self._once("television", lambda: television.rest() | {"cues": television.cues()})

    def urgent(self, name: str) -> Parts:
        """Make a phone's parts that are quick to make, and are sent first."""
        if not name:
            return {}
        view, seating, shared = self._view, self._seating, self._once("every phone", self._of_every_phone)
        who, notice = seated(self._session.state).get(name), seating.notice(name)
        said = [each for each in self._once("messages", self._messages) if each.sent.who == who]
        written = sum(each.sent.manner != "whisper" for each in said)
        looks = not who or self._links.mode == "look"
        return shared | {
            "turn": self._html("turn", view, name, bool(who)),
            "question": self._question(seating.question(name)),
            "standing": self._kept(
                "standing",
                name,
                seating.given(name),
                looks,
                any(figure.name == name and figure.status != "up" for figure in view.party),
                seating.waits(name),
                seating.has_written(name),
                seating.in_words(notice) if notice else "",
            ),
            "messages": self._kept("messages", name, said[:_MESSAGES], written),
        }

    def sheet(self, name: str) -> Parts:
        if not name:
            return {}
        if not (who := seated(self._session.state).get(name)):
            return {"vitals": self._html("absent", name), "sheet": "", "defence": ""}
        sheet = self._once(("sheet", who), lambda: own_sheet(self._session.state, who))
        figure = next(figure for figure in self._view.party if figure.name == name)
        ways = ways_to_defend(self._seating.view, who)
        return {
            "vitals": self._kept("vitals", name, sheet, figure),
            "sheet": self._kept("sheet", name, sheet),
            "defence": "" if self._links.mode == "look" else self._kept("defence", name, ways),
        }

    def offers(self, name: str) -> Parts:
        if not name:
            return {}
        view, who = self._view, seated(self._session.state).get(name)
        its_turn = not view.round or (view.active is not None and view.active.name == name)
        if not who or not its_turn or self._links.mode == "look":
            return {"offers": ""}
        offers = self._once(("offers", who), lambda: offers_for(self._seating.view, who))
        return {"offers": self._kept("offers", name, offers, {key: _(title) for key, title in KINDS.items()})}

    def whole(self, name: str) -> Parts:
        return self.urgent(name) | self.sheet(name) | self.offers(name) | self.television(name)

    def page(self, name: str) -> str:
        return self._templates.page("seat.html" if name else "table.html", name, self.whole(name))

    def dead_link(self) -> str:
        return self._templates.page("gone.html")

    def json(self, name: str) -> dict[str, Any]:
        public = players_json(self._view)
        if not name:
            return public
        if not (who := seated(self._session.state).get(name)):
            return public | {"you": None, "question": None}
        sheet, asked = own_sheet(self._session.state, who), self._seating.question(name)
        you = own_figures(self._seating.view, who) | {
            "mana": sheet.mana,
            "max_mana": sheet.max_mana,
            "calling": sheet.calling,
            "sheet": {title: [fact._asdict() for fact in facts] for title, facts in sheet.parts.items()},
        }
        question = asked and {"id": asked.id, "text": prompt_of(asked.asking)}
        return public | {"you": you, "question": question, "given": self._seating.given(name)}
