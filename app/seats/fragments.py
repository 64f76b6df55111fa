"""The parts of the pages as HTML, and the JSON. Each is made only of what `app.audience` gives."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, TypeVar
from zlib import crc32

from attrs import evolve
from jinja2 import Environment, PackageLoader, StrictUndefined

from app.audience.as_json import players_json
from app.audience.drawing import draw_scene, middle
from app.audience.log import PublicLog
from app.audience.own_grid import view_on_own_grid
from app.audience.own_offers import KINDS, offers_for
from app.audience.own_sheet import own_sheet
from app.audience.own_view import own_figures, seated
from app.audience.rows import badges_of
from app.audience.view import PlayersView
from app.seats.links import Links
from app.seats.seating import Asked, Seating
from app.seats.words import page_words
from app.session.questions import options_of, prompt_of
from app.subjects.belongings.names import goods
from app.subjects.campaign.lists import record_lines
from app.text import language
from app.text.figures import sum_of
from app.text.glossary import clock
from app.text.language import _
from app.views.table import budget_text
from engine.belongings.coins import Purse
from engine.core.answers import Question
from engine.core.history import Step
from engine.core.things import PURSE, held_by
from engine.places.documents import Picture
from engine.seats.messages import MessageSent
from engine.secrecy.secrets import Veiled
from engine.secrecy.things import with_things_as_known

T = TypeVar("T")
Parts = dict[str, str]
"""HTML, by the id of the element that holds it."""

_LOG_BLOCKS, _LATEST_BLOCKS, _MESSAGES = 40, 3, 30
_MOST_FACES = 20
"""A die with more is typed rather than tapped."""


class Fragments:
    """Makes the parts of the pages. Whatever several pages show is made once, for each state and language."""

    def __init__(self, seating: Seating, links: Links) -> None:
        self._seating, self._links, self._session = seating, links, seating.session
        self._templates = Environment(
            loader=PackageLoader("app.seats", "pages"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            badges_of=badges_of, budget_text=budget_text, clock=clock, middle=middle
        )
        self._macros: dict[str, Any] = {}
        self._moment: object = None
        self._made: dict[Hashable, Any] = {}
        self._logs = {name: PublicLog(_LOG_BLOCKS) for name in language.LANGUAGES}
        self._block = lru_cache(2 * _LOG_BLOCKS * len(self._logs))(partial(self._html, "lines"))
        self._drawn: dict[Hashable, tuple[object, str]] = {}
        self._said: tuple[Step | None, list[MessageSent]] = None, []

    def _once(self, key: Hashable, make: Callable[[], T]) -> T:
        if self._moment is not self._session.history.moments[-1]:
            self._moment, self._made = self._session.history.moments[-1], {}
        if (key := (key, language.current())) not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def _html(self, macro: str, *values: object) -> str:
        if language.current() not in self._macros:
            template = self._templates.get_template("parts.html")
            self._macros[language.current()] = template.make_module({"words": page_words()})
        return str(getattr(self._macros[language.current()], macro)(*values)).strip()

    def _kept(self, macro: str, name: str, *values: object) -> str:
        """Render a macro, or return its last HTML if its values are the same."""
        key = macro, name, language.current()
        if key not in self._drawn or self._drawn[key][0] != values:
            self._drawn[key] = values, self._html(macro, *values)
        return self._drawn[key][1]

    @property
    def _view(self) -> PlayersView:
        return self._once("view", lambda: view_on_own_grid(self._session.state))

    def _shared(self) -> Parts:
        view, log, state = self._view, self._logs[language.current()], self._session.state
        log.follow(self._session.history)
        blocks, known = (
            [self._block(block.lines) for block in reversed(log.blocks)],
            with_things_as_known(state),
        )
        return {
            "order": self._kept("order", "", view.order, view.active),
            "party": self._kept("creatures", "party", _("The party"), view.party, view.active),
            "others": self._kept("creatures", "others", _("The others"), view.others, view.active),
            "map": self._kept("map", "", draw_scene(view)),
            "record": self._kept(
                "record",
                "",
                record_lines(view.record),
                goods(state.book, held_by(known, PURSE), known.part(Purse).coins),
            ),
            "picture": self._kept(
                "picture", "", state.part(Picture).name and crc32(repr(state.part(Picture)).encode())
            ),
            "log": "".join(blocks),
            "latest": "".join(blocks[:_LATEST_BLOCKS]),
            "roll": self._kept("roll", "", log.last_roll.throws),
        }

    def _messages(self) -> list[MessageSent]:
        """Return the messages, the latest first. Only steps that are new are searched."""
        (seen, earlier), said = self._said, list[MessageSent]()
        steps = self._session.history.moments[-1].latest_steps
        for step in steps():
            if step is seen:
                said += earlier
                break
            if not any(isinstance(event, Veiled) for event in step.events[:1]):
                said += [event for event in step.events if isinstance(event, MessageSent)]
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

    def urgent(self, name: str) -> Parts:
        """Make the parts that are quick to make, and are sent first."""
        view, seating, shared = self._view, self._seating, self._once("shared", self._shared)
        if not name:
            return {key: html for key, html in shared.items() if key != "latest"} | {
                "turn": self._kept("table_turn", "", view)
            }
        who, notice = seated(self._session.state).get(name), seating.notice(name)
        said = [each for each in self._once("messages", self._messages) if each.who == who][:_MESSAGES]
        looks = not who or self._links.mode == "look"
        return {key: html for key, html in shared.items() if key != "roll"} | {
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
            "messages": self._kept("messages", name, said),
        }

    def sheet(self, name: str) -> Parts:
        if not name:
            return {}
        if not (who := seated(self._session.state).get(name)):
            return {"vitals": self._html("absent", name), "sheet": ""}
        sheet = self._once(("sheet", who), lambda: own_sheet(self._session.state, who))
        figure = next(figure for figure in self._view.party if figure.name == name)
        return {
            "vitals": self._kept("vitals", name, sheet, figure),
            "sheet": self._kept("sheet", name, sheet),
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

    def page(self, name: str) -> str:
        parts = self.urgent(name) | self.sheet(name) | self.offers(name)
        template = self._templates.get_template("seat.html" if name else "table.html")
        return template.render(name=name, parts=parts, words=page_words(), language=language.current())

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
