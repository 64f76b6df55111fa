"""Rolling who is in the rooms whose key gives dice or options, once the party is in the dungeon."""

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.state import State
from engine.core.table import Table
from engine.dungeon.key import DUNGEONS
from engine.dungeon.memory import Delving, layout_of, memory_of
from engine.encounters.prepared import Group, are_settled, settled


@frozen
class RoomStocked(Event):
    """The session's copy of the key says from now on who is in a room."""

    tag = "room-stocked"
    dungeon: str
    level: int
    room: int
    creatures: tuple[Group, ...] = ()

    def apply(self, state: State) -> State:
        dungeon = state.book[DUNGEONS][self.dungeon]
        level = dungeon.levels[self.level]
        rooms = tuple(
            evolve(r, creatures=self.creatures) if r.number == self.room else r for r in level.rooms
        )
        stocked = dungeon.with_level(self.level, evolve(level, rooms=rooms))
        return evolve(state, book=state.book.with_rows(DUNGEONS, {self.dungeon: stocked}))


def stock_rooms(table: Table) -> None:
    """Settle all of this level at once, so that listening and looking tell of those who will be met."""
    layout, met = layout_of(table.state), memory_of(table.state).rooms("met")
    for room in layout.key.rooms:
        if room.creatures and not are_settled(room.creatures) and room.number not in met:
            creatures = tuple(settled(table, room.creatures))
            table.emit(RoomStocked(table.state.part(Delving).inside, layout.index, room.number, creatures))
