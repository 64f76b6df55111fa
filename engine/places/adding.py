"""Adding to a dungeon at the table: a room, its name, or a trap.

The GM's file is not changed, so what was added is added again whenever the file is loaded.
"""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.adventuring.traps import Trap
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.state import Part, State
from engine.core.table import Command, Table
from engine.dungeon import drawing
from engine.dungeon.key import DUNGEONS, Dungeon, Level, Room, TrapKey
from engine.dungeon.layout import Layout, lay_out, layouts_of
from engine.dungeon.memory import Delving, layout_of, layouts
from engine.dungeon.narrating import room_meant
from engine.dungeon.plan import DOORWAY, read_plan
from engine.dungeon.rekeying import GONE, match_levels, match_rooms, shift_between


@frozen(kw_only=True)
class Addition:
    """A new room, a name or a trap."""

    level: int = 0
    room: int = 0
    is_new: bool = False
    hexes: tuple[Hex, ...] = ()
    """The corners of a new room, or the hex of a trap."""
    name: str = ""
    trap: Trap | None = None
    old_name: str = ""
    old_trap: Trap | None = None
    """These two are what it replaced. If the file has something else there now, the file is the later."""


@frozen
class Additions(Part):
    tag = "additions"
    by_dungeon: Mapping[str, tuple[Addition, ...]] = field(factory=dict)


@frozen
class AdditionsNoted(Event):
    """All that a dungeon has and its file lacks, in the order in which it was added."""

    tag = "additions"
    dungeon: str
    additions: tuple[Addition, ...] = ()

    def apply(self, state: State) -> State:
        return state.with_part(Additions({**state.part(Additions).by_dungeon, self.dungeon: self.additions}))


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


def _floor_of(level: Level, room: Addition) -> list[Hex]:
    return _characters(level, drawing.rectangle(room.hexes[0], room.hexes[-1]))


def _trap_at(level: Level, addition: Addition) -> TrapKey | None:
    return next((key for key in level.traps if (key.at, key.room) == (addition.hexes, addition.room)), None)


def _with(dungeon: Dungeon, addition: Addition) -> Dungeon:
    level = dungeon.levels[addition.level]
    if addition.trap:
        others = (key for key in level.traps if key is not _trap_at(level, addition))
        key = TrapKey(at=addition.hexes, room=addition.room, written=addition.trap)
        return dungeon.with_level(addition.level, evolve(level, traps=(*others, key)))
    plan = level.plan
    if addition.hexes:
        floor = _floor_of(level, addition)
        plan = drawing.drawn(_with_a_way_to(plan, floor), floor, drawing.FLOOR)
        plan = drawing.drawn(plan, floor[:1], str(addition.room))
    room = next((each for each in level.rooms if each.number == addition.room), Room(number=addition.room))
    rooms = (*(each for each in level.rooms if each is not room), evolve(room, name=addition.name, cs=""))
    return dungeon.with_level(addition.level, evolve(level, plan=plan, rooms=rooms))


def _add(table: Table, addition: Addition) -> None:
    name = table.state.part(Delving).inside
    table.emit(RowsLoaded.of(DUNGEONS, [_with(table.book[DUNGEONS][name], addition).checked(table.book)]))
    table.emit(AdditionsNoted(name, (*table.state.part(Additions).by_dungeon.get(name, ()), addition)))


def _next_number(levels: tuple[Layout, ...]) -> int:
    numbers = (n for each in levels for n, room in each.rooms.items() if not room.label[-1:].isalpha())
    return 1 + max(numbers, default=0)


@frozen
class DigRoom(Command):
    """A rectangle between two corners. Where the map is on paper it needs none."""

    corners: tuple[Hex, ...] = ()
    name: str = ""

    def run(self, table: Table) -> None:
        layout, number = layout_of(table.state), _next_number(layouts(table.state))
        if bool(layout.key.plan) != bool(self.corners):
            raise Refusal("places.needs_corners" if layout.key.plan else "dungeon.only_rooms")
        corners = self.corners[:1] + self.corners[-1:]
        _add(table, Addition(level=layout.index, room=number, is_new=True, hexes=corners, name=self.name))
        table.notice("places.room_made", room=number)


@frozen
class NameRoom(Command):
    name: str
    room: int = 0

    def run(self, table: Table) -> None:
        index, room = room_meant(table.state, self.room)
        _add(table, Addition(level=index, room=room.number, name=self.name, old_name=room.name))


@frozen
class SetTrap(Command):
    """With no hex, it guards the room's treasure."""

    trap: Trap
    at: Hex | None = None
    room: int = 0

    def run(self, table: Table) -> None:
        index, room = (layout_of(table.state).index, None) if self.at else room_meant(table.state, self.room)
        hexes = (self.at,) if self.at else ()
        addition = Addition(level=index, room=room.number if room else 0, hexes=hexes, trap=self.trap)
        old = _trap_at(layouts(table.state)[index].key, addition)
        _add(table, evolve(addition, old_trap=old.roll if old else None))


def _moved(addition: Addition, old: Layout, new: Layout, placed: Mapping[tuple[int, int], int]) -> Addition:
    """On the level, in the room and at the hexes that it now belongs to. `placed` has earlier ones' rooms."""
    numbers = match_rooms(old, new)
    right, down = shift_between(old.plan, new.plan, numbers) if old.plan and new.plan else (0, 0)
    namesakes = [n for n, room in new.rooms.items() if room.name == addition.old_name != ""]
    room = namesakes[0] if len(namesakes) == 1 else numbers.get(addition.room, addition.room)
    hexes = tuple(Hex(at.column + right, at.row + down) for at in addition.hexes)
    return evolve(addition, level=new.index, room=placed.get((old.index, addition.room), room), hexes=hexes)


def _is_in_the_file(addition: Addition, layout: Layout) -> bool:
    """Whether the GM has since written it, or something in its place, into the file."""
    if addition.trap:
        written = _trap_at(layout.key, addition)
        return bool(written and written.roll != addition.old_trap)
    if addition.is_new:
        return any(room.name == addition.name != "" for room in layout.rooms.values())
    return addition.room in layout.rooms and layout.rooms[addition.room].name != addition.old_name


def _has_a_place(addition: Addition, layout: Layout) -> bool:
    if any(min(at) < 0 for at in addition.hexes):
        return False
    if not addition.is_new:
        return not addition.room or addition.room in layout.rooms
    if not layout.plan or not addition.hexes:
        return not layout.plan and not addition.hexes
    return not any(at in drawing.rectangle(*addition.hexes) for at in layout.plan.numbers.values())


def _add_to_the_new_key(table: Table, old: tuple[Layout, ...], name: str) -> None:
    dungeon, written = table.book[DUNGEONS][name], layouts_of(table.book, name)
    now_at, placed, kept = match_levels(old, written), dict[tuple[int, int], int](), list[Addition]()
    for was in table.state.part(Additions).by_dungeon[name]:
        try:
            if was.level >= len(old) or now_at[was.level] == GONE:
                raise Refusal("dungeon.no_room", text=was.room)
            levels = lay_out(dungeon)
            addition = _moved(was, old[was.level], written[now_at[was.level]], placed)
            layout = levels[addition.level]
            if _is_in_the_file(addition, layout):
                continue
            if addition.is_new and any(addition.room in each.rooms for each in levels):
                addition = evolve(addition, room=_next_number(levels))
            if not _has_a_place(addition, layout):
                raise Refusal("dungeon.no_room", text=was.room)
            dungeon = _with(dungeon, addition).checked(table.book)
        except Refusal:
            table.notice(
                "places.addition_lost", text=was.name or str(was.hexes[0] if was.hexes else was.room)
            )
            continue
        if addition.room:
            placed[was.level, was.room] = addition.room
        kept.append(addition)
    table.emit(AdditionsNoted(name, tuple(kept)))
    if kept:
        table.emit(RowsLoaded.of(DUNGEONS, [dungeon]))
        table.notice("places.additions_kept")


def add_again(before: State, table: Table) -> None:
    """Give each dungeon that the command has loaded anew what had been added to it at the table."""
    if before.book is table.book:
        return
    loads = (e for e in table.events if isinstance(e, RowsLoaded) and e.chart == DUNGEONS.name)
    loaded = {row["name"] for event in loads for row in event.rows}
    loaded -= {event.dungeon for event in table.events if isinstance(event, AdditionsNoted)}
    for name, additions in table.state.part(Additions).by_dungeon.items():
        if additions and name in loaded and name in before.book[DUNGEONS]:
            _add_to_the_new_key(table, layouts_of(before.book, name), name)
