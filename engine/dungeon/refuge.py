"""Those who have fled from a fight in a dungeon go to their friends, and are found there."""

from itertools import islice

from attrs import evolve, frozen

from engine.board.board import TokenPut, spreading, token_of
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.state import Creature, Does, State
from engine.core.table import Table
from engine.dungeon.memory import layout_of
from engine.dungeon.prowling import can_pass
from engine.dungeon.residents import LeftBehind, dwellers, occupied_rooms

_MOST_HEXES = 4_000


@frozen
class TookRefuge(Event):
    tag = "took-refuge"
    who: Who
    room: int
    at: Hex

    def apply(self, state: State) -> State:
        creature = state[self.who]
        state = state.put(
            evolve(creature, effects=tuple(e for e in creature.effects if Does.GONE not in e.does))
        )
        return LeftBehind(self.who, self.room).apply(TokenPut(self.who, self.at, 0).apply(state))


def _refuge(state: State, runaway: Creature, start: Hex) -> Hex | None:
    """The nearest room that it can get to in which friends are.

    Its own habits may have taken it elsewhere.
    """
    layout, occupied = layout_of(state), occupied_rooms(state)
    rooms = {room for room in layout.rooms if room not in occupied}
    stays = start if layout.room_at(start) in rooms else None
    if stays and runaway.sheet.habits:
        return stays
    friends = [d for d in dwellers(state, rooms) if d.creature.side == runaway.side and d.creature.fighting]
    manned, taken = {each.room for each in friends}, {each.at for each in friends}
    near = islice(spreading(start, can_pass(state, runaway).__contains__), _MOST_HEXES) if manned else ()
    return next((at for at in near if layout.room_at(at) in manned and at not in taken), stays)


def take_refuge(table: Table) -> None:
    """One with nowhere to go has left the dungeon."""
    for creature in list(table.state.creatures.values()):
        token = token_of(table.state, creature.id)
        has_fled = creature.side == "enemy" and creature.status == "up" and creature.under(Does.GONE)
        if token and has_fled and (at := _refuge(table.state, creature, token.at)):
            table.emit(TookRefuge(creature.id, layout_of(table.state).room_at(at), at))
