"""Telling one command to the players. An event is secret until a teller here is registered for it."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import define, field, frozen

from app.log.guises import involves_secret_things, under_guises
from app.log.passages import Cutter, Passage, Throw
from app.log.sight import in_sight, numbers_shown
from app.log.story import TELLERS, Story
from app.text.lines import Line, Piece, Span
from engine.core.events import Event, replay
from engine.core.state import State
from engine.dungeon.memory import is_mapped
from engine.secrecy.deaths import as_narrow_escapes, with_deaths_held
from engine.secrecy.secrets import Veiled
from engine.secrecy.things import with_things_as_known

E = TypeVar("E", bound=Event)


class Unseen(Exception):
    """A teller has named a hidden creature, so all that it said of its event is taken back."""


@frozen
class Telling:
    """All that the players are told of one command."""

    lines: tuple[Line, ...] = ()
    is_page: bool = False
    """It is to be read whole, as a recap is."""
    passages: tuple[Passage, ...] = field(default=(), eq=False, repr=False)
    """The same lines, each few with the state that they lead to. That holds the secrets too."""


@define(kw_only=True)
class PlayersStory(Story):
    end: State
    """The state after the whole command."""
    muted: bool = False
    """An attack or a spell that the players cannot see is under way, and its rolls are secret."""
    said_at: int = -1
    """The latest event of which anything was said."""
    throws: list[Throw] = field(factory=list)
    """Those of the event that is being told."""
    is_page: bool = False

    def sees(self, who: int) -> bool:
        """Just before the event or just after it."""
        return in_sight(self.after, who) or in_sight(self.before, who)

    def in_sight(self, whos: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(filter(self.sees, whos))

    def knows(self, who: int) -> bool:
        """Whether the players may be told this creature's numbers."""
        return numbers_shown(self.after, who)

    @property
    def told_previous(self) -> bool:
        """Whether `add` would lengthen a line about the event just before."""
        return bool(self.at) and self.said_at == self.at - 1

    @property
    def names_hexes(self) -> bool:
        """In a dungeon a hex's name would tell the size of the plan."""
        return not is_mapped(self.after)

    def name(self, who: int) -> Span:
        if who and not self.sees(who):
            raise Unseen
        return super().name(who)

    def open(self, template: str, /, **values: Piece) -> None:
        self.muted = False
        super().open(template, **values)


Teller = Callable[[PlayersStory, E], None]

PUBLIC: dict[type[Event], Teller[Any]] = {}
_OPENERS: set[type[Event]] = set()


def shows(kind: type[E], *, opens: bool = False) -> Callable[[Teller[E]], Teller[E]]:
    """After an event that `opens` an attack or a spell, rolls are secret unless its teller calls `open`."""

    def register(teller: Teller[E]) -> Teller[E]:
        PUBLIC[kind] = teller
        if opens:
            _OPENERS.add(kind)
        return teller

    return register


def as_to_the_gm(story: PlayersStory, event: Event) -> None:
    TELLERS[type(event)](story, event)


def shown_if_open(*kinds: type[Event]) -> None:
    """Tell these events in the GM's words when the numbers of their `who` are open."""

    def teller(story: PlayersStory, event: Any) -> None:
        if story.knows(event.who):
            as_to_the_gm(story, event)

    PUBLIC.update(dict.fromkeys(kinds, teller))


def tell_publicly(state: State, events: tuple[Event, ...], end: State | None = None) -> Telling:
    if any(isinstance(event, Veiled) for event in events):
        return Telling()
    end = with_deaths_held(end or replay(state, events))
    state = with_deaths_held(state)
    events = as_narrow_escapes(state, events)
    has_guises = involves_secret_things(state, events, end)
    as_known = with_things_as_known if has_guises else lambda state: state
    shown = under_guises(state, events) if has_guises else events
    story = PlayersStory(as_known(state), as_known(state), shown, end=as_known(end))
    cutter = Cutter()
    for story.at, event in enumerate(shown):
        before, state = state, events[story.at].apply(state)
        story.before, story.after = story.after, as_known(state)
        story.throws = []
        if opens := type(event) in _OPENERS:
            story.muted, story.headline = True, None
        if teller := PUBLIC.get(type(event)):
            _tell(story, teller, event)
        said = story.said_at == story.at
        cutter.follow(event, before, state, story.lines, throws=story.throws, opens=opens, said=said)
    return Telling(tuple(story.lines), story.is_page, cutter.passages(story.lines))


def _tell(story: PlayersStory, teller: Teller[Any], event: Event) -> None:
    lines, headline, muted = list(story.lines), story.headline, story.muted
    try:
        teller(story, event)
    except Unseen:
        story.lines, story.throws, story.headline, story.muted = lines, [], headline, muted
    if story.lines != lines:
        story.said_at = story.at
