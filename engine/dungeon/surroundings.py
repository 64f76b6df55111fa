"""What is at hand where somebody stands: the floor to search, the doors to try, and what is in earshot."""

from itertools import islice
from typing import NamedTuple

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, spreading, token_of
from engine.board.doors import NO_DOORS, DoorState
from engine.board.hexes import Hex
from engine.core.state import State
from engine.dungeon.formation import front_hex
from engine.dungeon.memory import is_mapped, layout_if_any, layout_of, site_of

MOST_OF_A_ROOM, STRETCH_OF_CORRIDOR, WITH_THE_PARTY = 100, 12, 6
"""In hexes, and ours."""


class Surroundings(NamedTuple):
    at: Hex | None
    room: int
    floor: Area = NOWHERE

    @property
    def reach(self) -> Area:
        """With its walls and doors."""
        return self.floor.grown()


def standpoint(state: State, who: int = 0) -> Hex | None:
    """Outside a fight, one who is with the party steps up to its front for what it does."""
    own, front = token_of(state, who), front_hex(state)
    if not own or not front or state.fight or state[who].side != "party":
        return own.at if own else front
    return front if own.at.distance(front) <= WITH_THE_PARTY else own.at


def surroundings(state: State, who: int = 0, hexes: int = 0) -> Surroundings:
    """Its room, or a stretch of its corridor; or so many hexes of them, the nearest first."""
    layout, at, board = layout_if_any(state), standpoint(state, who), state.part(Board)
    if not at or (layout and not is_mapped(state)):
        return Surroundings(None, site_of(state).room)
    room = layout.room_at(at) if layout else 0
    near = spreading(
        at, lambda n: board.is_floor(n) and (not layout or not room or layout.room_at(n) == room)
    )
    return Surroundings(
        at, room, Area.of(islice(near, hexes or (MOST_OF_A_ROOM if room else STRETCH_OF_CORRIDOR)))
    )


def doors_at_hand(state: State, who: int, *states: DoorState) -> list[Hex]:
    """The nearest first. In a fight, only those next to it."""
    own, doors = token_of(state, who), state.part(Board).doors
    if doors == NO_DOORS:
        return []
    if state.fight and own:
        return [at for at in own.at.neighbours() if doors.state(at) in states]
    around = surroundings(state, who)
    found = [at for wanted in states for at in around.reach & getattr(doors, wanted)]
    return sorted(found, key=around.at.distance) if around.at else []


def flood(start: Area, passable: Area, fathoms: int) -> Area:
    for _ in range(fathoms):
        start |= start.grown() & passable
    return start


def rooms_in(state: State, area: Area) -> set[int]:
    return set(map(layout_of(state).room_at, area))
