"""Reading a room's text to the players."""

from attrs import frozen

from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command, Table
from engine.dungeon.entering import level_with
from engine.dungeon.key import Room
from engine.dungeon.memory import layout_of, layouts, site_of


@frozen
class ReadAloud(Event):
    """Each viewer gets it in their language."""

    tag = "read-aloud"
    text: str = ""
    text_cs: str = ""


def room_meant(state: State, number: int = 0) -> tuple[int, Room]:
    """Its level and its key. With no number, the room that the party is in, or was last in or looked into."""
    layout, site = layout_of(state), site_of(state)
    if not (number := number or site.room or site.latest_room):
        raise Refusal("dungeon.in_corridor")
    level = level_with(layouts(state), layout.index, number)
    return level, layouts(state)[level].rooms[number]


@frozen
class ReadOut(Command):
    room: int = 0

    def run(self, table: Table) -> None:
        _level, room = room_meant(table.state, self.room)
        if not (room.read or room.read_cs or room.picture):
            raise Refusal("dungeon.nothing_to_read", text=room.number)
        table.emit(ReadAloud(room.read, room.read_cs))
