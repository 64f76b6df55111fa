"""What a session remembers of each dungeon: how it was left, and the players' map of it."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any, Literal

from attrs import evolve, field, frozen

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, Token
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.dungeon.layout import Layout, layouts_of

Look = Literal["rock", "floor", "up", "down", "trap", "spent", "open", "shut"]
"""What a hex can be to the players. A `spent` trap has been sprung or disarmed."""
Fact = Literal["visited", "met", "trap found", "trap spent", "treasure found", "looted", "accepted"]


@frozen
class PlayersMap:
    """Each hex as it was when it was last seen."""

    looks: Mapping[Look, Area] = field(factory=dict)
    seen: Area = NOWHERE

    def redrawn(self, looks: Mapping[Look, Area]) -> "PlayersMap":
        changed = reduce(or_, looks.values(), NOWHERE)
        known = changed & self.seen
        kept = {look: area - known for look, area in self.looks.items()}
        kept |= {look: kept.get(look, NOWHERE) | area for look, area in looks.items()}
        return PlayersMap({look: area for look, area in kept.items() if area}, self.seen | changed)


@frozen
class Whereabouts:
    """Where the party has left a creature that it met. Room 0 is the corridors."""

    room: int
    token: Token | None = None


@frozen(kw_only=True)
class LevelMemory:
    board: Board | None = None
    """While the party is elsewhere."""
    checksum: int = 0
    """Of the plan that the board was cut from."""
    players_map: PlayersMap = PlayersMap()
    facts: Mapping[Fact, frozenset[int]] = field(factory=dict)
    """The rooms of which each holds."""
    found_traps: Area = NOWHERE
    spent_traps: Area = NOWHERE
    residents: Mapping[int, Whereabouts] = field(factory=dict)
    """By the ids of the absent creatures that are here."""

    def rooms(self, fact: Fact) -> frozenset[int]:
        return self.facts.get(fact, frozenset())


_UNTROD = LevelMemory()


@frozen(kw_only=True)
class Site:
    """One dungeon."""

    level: int = 0
    room: int = 0
    latest_room: int = 0
    """The one that was last entered or looked into."""
    levels: Mapping[int, LevelMemory] = field(factory=dict)
    czech: bool = False
    """Creatures with two names join under the Czech one."""
    checked: int = 0
    """When wandering monsters were last rolled for."""

    @property
    def memory(self) -> LevelMemory:
        return self.levels.get(self.level, _UNTROD)


_UNKNOWN = Site()


@frozen(kw_only=True)
class Delving(Part):
    tag = "dungeons"
    inside: str = ""
    place: str = ""
    """Where the party is, if it is in no dungeon."""
    sites: Mapping[str, Site] = field(factory=dict)
    visible: Area = NOWHERE
    unlit: Area = NOWHERE
    """What only infravision shows of it."""
    unseen: frozenset[int] = frozenset()
    """Creatures that are hidden only until somebody sees them."""
    scouts: tuple[int, ...] = ()
    """Those who last walked on without the rest."""
    walked: int = 0
    """Seconds, towards the next shift of exploring."""

    @property
    def site(self) -> Site:
        return self.sites.get(self.inside, _UNKNOWN)


def site_of(state: State) -> Site:
    return state.part(Delving).site


def memory_of(state: State) -> LevelMemory:
    return state.part(Delving).site.memory


def layouts(state: State) -> tuple[Layout, ...]:
    """Of the dungeon that the party is in."""
    inside = state.part(Delving).inside
    return layouts_of(state.book, inside) if inside else ()


def layout_if_any(state: State) -> Layout | None:
    every, level = layouts(state), site_of(state).level
    return every[level] if level < len(every) else None


def layout_of(state: State) -> Layout:
    if not (layout := layout_if_any(state)):
        raise Refusal("dungeon.outside")
    return layout


def is_mapped(state: State) -> bool:
    """Whether the map on the table is a dungeon's level."""
    return state.part(Board).floor is not None


def with_delving(state: State, **changes: Any) -> State:
    return state.with_part(evolve(state.part(Delving), **changes))


def with_site(state: State, **changes: Any) -> State:
    delving = state.part(Delving)
    return with_delving(state, sites={**delving.sites, delving.inside: evolve(delving.site, **changes)})


def with_memory(state: State, **changes: Any) -> State:
    site = site_of(state)
    return with_site(state, levels={**site.levels, site.level: evolve(site.memory, **changes)})


def with_fact(state: State, room: int, fact: Fact) -> State:
    memory = memory_of(state)
    return with_memory(state, facts={**memory.facts, fact: memory.rooms(fact) | {room}})


@frozen
class RoomMarked(Event):
    tag = "room-marked"
    room: int
    fact: Fact

    def apply(self, state: State) -> State:
        state = with_fact(state, self.room, self.fact)
        return with_site(state, latest_room=self.room) if self.fact == "met" else state


@frozen
class RoomChanged(Event):
    """0 is a corridor."""

    tag = "room"
    room: int

    def apply(self, state: State) -> State:
        return with_site(state, room=self.room, latest_room=self.room or site_of(state).latest_room)


@frozen
class TrapMarked(Event):
    tag = "trap-marked"
    how: Literal["found", "disarmed", "sprung"]
    hexes: tuple[Hex, ...] = ()
    room: int = 0
    """Of one that has no hex."""
    who: Who = 0

    def apply(self, state: State) -> State:
        memory, area, found = memory_of(state), Area.of(self.hexes), self.how == "found"
        if self.room:
            return with_fact(state, self.room, "trap found" if found else "trap spent")
        if found:
            return with_memory(state, found_traps=memory.found_traps | area)
        return with_memory(
            state, found_traps=memory.found_traps - area, spent_traps=memory.spent_traps | area
        )
