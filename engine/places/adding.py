"""Adding to a dungeon at the table: a room, its name, or a trap. The GM's file is not changed."""

from attrs import evolve, frozen

from engine.adventuring.traps import Trap
from engine.board.hexes import Hex
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.table import Command, Table
from engine.dungeon import drawing
from engine.dungeon.key import DUNGEONS, Level, Room, TrapKey
from engine.dungeon.memory import Delving, layout_of, layouts
from engine.dungeon.narrating import room_meant
from engine.dungeon.plan import DOORWAY, read_plan


def _change(table: Table, old: Level, new: Level) -> None:
    dungeon = table.book[DUNGEONS][table.state.part(Delving).inside]
    whole = (
        new
        if old is dungeon
        else evolve(dungeon, below=tuple(new if each is old else each for each in dungeon.below))
    )
    table.emit(RowsLoaded.of(DUNGEONS, [whole.checked(table.book)]))


def _characters(level: Level, hexes: list[Hex]) -> list[Hex]:
    return list(dict.fromkeys(Hex(at.column // level.scale, at.row // level.scale) for at in hexes))


def _with_a_way_to(plan: str, floor: list[Hex]) -> str:
    """A passage from the nearest floor, which ends in a doorway."""
    old = read_plan(plan, 1).floor
    start = min(
        old, key=lambda at: min(at.distance(each) for each in (floor[0], floor[len(floor) // 2], floor[-1]))
    )
    way = drawing.corridor(start, min(floor, key=start.distance))
    rock = sorted((at for at in way if at not in old and at not in floor), key=start.distance)
    return drawing.drawn(drawing.drawn(plan, rock, drawing.FLOOR), rock[-1:], DOORWAY)


@frozen
class DigRoom(Command):
    """A rectangle between two corners. Where the map is on paper it needs none."""

    corners: tuple[Hex, ...] = ()
    name: str = ""

    def run(self, table: Table) -> None:
        layout = layout_of(table.state)
        level, plan = layout.key, layout.key.plan
        number = 1 + max(
            (
                n
                for each in layouts(table.state)
                for n, room in each.rooms.items()
                if not room.label[-1:].isalpha()
            ),
            default=0,
        )
        if bool(plan) != bool(self.corners):
            raise Refusal("places.needs_corners" if plan else "dungeon.only_rooms")
        if plan:
            floor = _characters(level, drawing.rectangle(self.corners[0], self.corners[-1]))
            plan = _with_a_way_to(plan, floor)
            plan = drawing.drawn(drawing.drawn(plan, floor, drawing.FLOOR), floor[:1], str(number))
        _change(
            table, level, evolve(level, plan=plan, rooms=(*level.rooms, Room(number=number, name=self.name)))
        )
        table.notice("places.room_made", room=number)


@frozen
class NameRoom(Command):
    name: str
    room: int = 0

    def run(self, table: Table) -> None:
        index, room = room_meant(table.state, self.room)
        level = layouts(table.state)[index].key
        others = (each for each in level.rooms if each.number != room.number)
        _change(table, level, evolve(level, rooms=(*others, evolve(room, name=self.name, cs=""))))


@frozen
class SetTrap(Command):
    """With no hex, it guards the room's treasure."""

    trap: Trap
    at: Hex | None = None
    room: int = 0

    def run(self, table: Table) -> None:
        index, room = (layout_of(table.state).index, None) if self.at else room_meant(table.state, self.room)
        level = layouts(table.state)[index].key
        key = TrapKey(at=(self.at,) if self.at else (), room=room.number if room else 0, written=self.trap)
        others = (each for each in level.traps if (each.at, each.room) != (key.at, key.room))
        _change(table, level, evolve(level, traps=(*others, key)))
