"""Telling one entry: each event is handed to the function registered for its class."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from attrs import define, field

from app.text import glossary
from app.text.language import _
from app.text.lines import Line, Piece, Routine, Span, Style, listed, spans
from engine.board.hexes import Hex
from engine.core.effects import PLACE
from engine.core.events import Event
from engine.core.state import State

E = TypeVar("E", bound=Event)

TELLERS: dict[type[Event], Callable[["Story", Any], None]] = {}
_ROUTINES: dict[type[Event], list[Callable[["Story", Any], Routine | None]]] = {}


def tells(kind: type[E]) -> Callable[[Callable[["Story", E], None]], Callable[["Story", E], None]]:
    def register(teller: Callable[[Story, E], None]) -> Callable[[Story, E], None]:
        TELLERS[kind] = teller
        return teller

    return register


def routine(kind: type[E]) -> Callable[[Callable[["Story", E], Routine | None]], None]:
    """Register what says whether the lines of such an event are routine, and how they fold."""

    def register(fold: Callable[[Story, E], Routine | None]) -> None:
        _ROUTINES.setdefault(kind, []).append(fold)

    return register


def untold(*kinds: type[Event]) -> None:
    """Declare events to be bookkeeping, of which the log says nothing."""
    for kind in kinds:
        TELLERS[kind] = lambda story, event: None


@define
class Story:
    before: State
    after: State
    """The states on either side of the event that is being told."""
    events: tuple[Event, ...]
    at: int = 0
    lines: list[Line] = field(factory=list)
    headline: int | None = None
    """The line that an attack's or a spell's outcome is added to."""
    in_brief: bool = False
    """Only the main lines will be shown."""

    @property
    def previous(self) -> Event | None:
        return self.events[self.at - 1] if self.at else None

    @property
    def following(self) -> Event | None:
        return self.events[self.at + 1] if self.at + 1 < len(self.events) else None

    @property
    def names_hexes(self) -> bool:
        return True

    def add_hex(self, template: str, at: Hex) -> None:
        """Lengthen the last line by a template with `{at}`, for a reader who may know hexes' names."""
        if self.names_hexes:
            self.add(template, at=str(at))

    def name(self, who: int) -> Span:
        creature = self.after.creatures.get(who) or self.before.creatures.get(who)
        return Span(glossary.named(creature), creature.side) if creature else Span("?")

    def names(self, whos: Iterable[int]) -> tuple[Span, ...]:
        return listed(map(self.name, whos), comma="")

    def owner(self, who: int) -> Span:
        """Of an effect: a creature, or the place."""
        return Span(_("The place")) if who == PLACE else self.name(who)

    def term(self, rule: str) -> str:
        return glossary.term(self.after.book, rule)

    def item(self, key: str, of: int = 0) -> str:
        """A key of the book in words, which agree with the creature that they are said of."""
        return glossary.name_of(self.after.book, key, self.after.creatures.get(of))

    def say(self, template: str, style: Style = "", /, **values: Piece) -> None:
        self.lines.append(Line(spans(template, style, **values)))

    def detail(self, template: str, style: Style = "", /, **values: Piece) -> None:
        self.lines.append(Line(spans(template, style, **values), "detail"))

    def heading(self, template: str, /, **values: Piece) -> None:
        self.lines.append(Line(spans(template, "strong", **values), "heading"))

    def open(self, template: str, /, **values: Piece) -> None:
        """Say something whose outcome is yet to come."""
        self.headline = len(self.lines)
        self.say(template, **values)

    def add(self, template: str, style: Style = "", /, to: int | None = -1, **values: Piece) -> None:
        """Lengthen a line: the last one, unless another is named."""
        if to is not None and self.lines:
            line = self.lines[to]
            self.lines[to] = line._replace(spans=line.spans + spans(template, style, **values))


def tell_events(state: State, events: tuple[Event, ...], in_brief: bool = False) -> list[Line]:
    story = Story(state, state, events, in_brief=in_brief)
    for story.at, event in enumerate(events):
        story.before, story.after = story.after, event.apply(story.after)
        start = len(story.lines)
        TELLERS[type(event)](story, event)
        folds = (fold(story, event) for fold in _ROUTINES.get(type(event), ()) if story.lines[start:])
        if found := next(filter(None, folds), None):
            story.lines[start:] = [line._replace(routine=found) for line in story.lines[start:]]
    return story.lines
