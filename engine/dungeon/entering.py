"""Going into a dungeon, from level to level, and out again."""

from collections.abc import Sequence
from typing import Literal

from attrs import evolve, field, frozen
from attrs.validators import min_len

from engine.adventuring.carry_over import evening_ends
from engine.adventuring.journeys import moving_on, set_out
from engine.board.areas import NOWHERE, Area
from engine.board.board import Board, Token, before_new_map, spreading, standing, token_of
from engine.board.doors import NO_DOORS, Doors
from engine.board.hexes import Hex
from engine.combat.fire import clear_patches
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import State
from engine.core.table import Command, Table
from engine.dungeon.formation import in_marching_order
from engine.dungeon.key import DUNGEONS
from engine.dungeon.layout import Layout, layouts_of
from engine.dungeon.memory import (
    Delving,
    RoomChanged,
    Site,
    is_mapped,
    layout_if_any,
    layout_of,
    memory_of,
    site_of,
    with_delving,
    with_memory,
    with_site,
)
from engine.dungeon.plan import DOORWAY
from engine.dungeon.residents import leave_behind
from engine.turns.prisoners import is_prisoner

Way = Literal["in", "up", "down"]


@frozen
class LevelEntered(Event):
    """Its board is as it was left, with no tokens."""

    tag = "level-entered"
    dungeon: str
    level: int = 0
    way: Way = "in"
    czech: bool = False

    def apply(self, state: State) -> State:
        state = with_delving(state, inside=self.dungeon, place="", scouts=())
        site = site_of(state)
        checked = state.clock if self.way == "in" else site.checked
        state = with_site(state, level=self.level, room=0, latest_room=0, czech=self.czech, checked=checked)
        board = memory_of(state).board
        return with_memory(state.with_part(evolve(board, tokens={})), board=None) if board else state


@frozen
class LevelLeft(Event):
    tag = "level-left"
    for_good: bool = False
    """The party is out of the dungeon."""

    def apply(self, state: State) -> State:
        if is_mapped(state):
            state = with_memory(state, board=state.part(Board)).with_part(Board())
        return with_delving(state, inside="", visible=NOWHERE, unlit=NOWHERE)


@frozen
class LevelCut(Event):
    """The board is cut from a plan: once, unless the plan changes. With no columns, it has none any more."""

    tag = "level-cut"
    checksum: int = 0
    columns: int = 0
    rows: int = 0
    floor: Area = NOWHERE
    doors: Doors = NO_DOORS

    def apply(self, state: State) -> State:
        board = (
            Board(self.columns, self.rows, floor=self.floor, doors=self.doors) if self.columns else Board()
        )
        old = state.part(Board).tokens if is_mapped(state) else {}
        tokens = {who: token for who, token in old.items() if board.is_floor(token.at)}
        return with_memory(state.with_part(evolve(board, tokens=tokens)), checksum=self.checksum)


@frozen
class Stepped(Event):
    """These stand here now."""

    tag = "stepped"
    who: tuple[Who, ...] = field(validator=min_len(1))
    at: tuple[Hex, ...]
    facing: tuple[int, ...]

    def apply(self, state: State) -> State:
        board, tokens = state.part(Board), zip(self.who, map(Token, self.at, self.facing), strict=True)
        return state.with_part(evolve(board, tokens={**board.tokens, **dict(tokens)}))


def cut_level(table: Table) -> None:
    """If the GM has changed the plan since, the doors that the party has worked stay as they are."""
    plan, memory = layout_of(table.state).plan, memory_of(table.state)
    if not plan:
        if memory.checksum:
            table.emit(LevelCut())
    elif plan.checksum != memory.checksum:
        doors, old = (
            layout_of(table.state).drawn_doors,
            table.state.part(Board).doors if memory.checksum else NO_DOORS,
        )
        for at in doors.closed & memory.players_map.seen:
            if (known := old.state(at)) and known != "secret":
                doors = doors.changed([at], known)
        table.emit(LevelCut(plan.checksum, plan.columns, plan.rows, plan.floor, doors))


def put_around(table: Table, whos: Sequence[int], at: Hex, facing: int = 0) -> None:
    """The first on the hex, and the rest as near as there is room; in its room, if they fit."""
    board, layout, taken = table.state.part(Board), layout_of(table.state), standing(table.state)
    free: list[Hex] = []
    for within in (layout.area_of(layout.room_at(at)), board):
        for each in spreading(at, lambda n, within=within: n in within and board.is_floor(n)):  # type: ignore[misc]
            if len(free) == len(whos):
                break
            free += [each] if each not in free and (each not in taken or taken[each].id in whos) else []
    hexes = [*free, *[at] * len(whos)][: len(whos)]
    if whos:
        table.emit(Stepped(tuple(whos), tuple(hexes), (facing,) * len(whos)))


def bring_prisoners(table: Table, party: Sequence[int]) -> None:
    """Put them by the last of the party, and never in a doorway."""
    state = table.state
    board, rear = state.part(Board), token_of(state, party[-1])
    prisoners = [c.id for c in state.creatures.values() if c.side != "party" and is_prisoner(c)]
    if prisoners and rear:
        taken = {
            token.at for who, token in board.tokens.items() if who not in prisoners and state[who].present
        }
        doorways = layout_of(state).sign(DOORWAY) | board.doors.open
        free = (at for at in spreading(rear.at, board.is_floor) if at not in taken and at not in doorways)
        for who, at in zip(prisoners, free, strict=False):
            table.emit(Stepped((who,), (at,), (rear.facing,)))


def leave_level(table: Table, for_good: bool = False) -> None:
    clear_patches(table)
    if layout_if_any(table.state):
        leave_behind(table, everybody=True)
    table.emit(LevelLeft(for_good))


def change_level(table: Table, level: int, way: Way) -> None:
    name, czech = table.state.part(Delving).inside, site_of(table.state).czech
    leave_level(table)
    table.emit(LevelEntered(name, level, way, czech))
    cut_level(table)


def arrive_in(table: Table, party: Sequence[int], room: int) -> None:
    """With no walk. Room 0 is the way in."""
    layout = layout_of(table.state)
    if layout.plan and layout.entrance:
        put_around(table, party, layout.plan.numbers.get(room, layout.entrance))
    elif (room := room or next(iter(layout.rooms))) != site_of(table.state).room:
        leave_behind(table, everybody=True)
        table.emit(RoomChanged(room))


def level_with(layouts: Sequence[Layout], here: int, room: int) -> int:
    """Rooms on different levels may share a number: the nearest level's is meant."""
    found = [layout.index for layout in layouts if room in layout.rooms]
    if not found:
        raise Refusal("dungeon.no_room", text=room)
    return min(found, key=lambda index: (abs(index - here), -index))


@frozen
class Enter(Command):
    """Back to where the party left it, unless a room is named."""

    name: str
    room: int = 0
    czech: bool = False

    def run(self, table: Table) -> None:
        if self.name not in table.book[DUNGEONS]:
            raise Refusal("content.unknown_value", text=self.name)
        party, delving = in_marching_order(table.state, set_out(table, ())), table.state.part(Delving)
        if delving.inside == self.name and not self.room:
            raise Refusal("dungeon.inside", item=self.name)
        if delving.inside:
            leave_level(table, for_good=delving.inside != self.name)
        else:
            moving_on(table)
        layouts, site = (
            layouts_of(table.book, self.name),
            table.state.part(Delving).sites.get(self.name, Site()),
        )
        level = min(site.level, len(layouts) - 1)
        level = level_with(layouts, level, self.room) if self.room else level
        table.emit(LevelEntered(self.name, level, "in", self.czech))
        cut_level(table)
        as_left = (
            site.memory.board.tokens if site.memory.board and level == site.level and not self.room else {}
        )
        board = table.state.part(Board)
        if back := [who for who in party if who in as_left and board.is_floor(as_left[who].at)]:
            table.emit(Stepped(tuple(back), *map(tuple, zip(*(as_left[who] for who in back), strict=True))))
            gather_the_unplaced(table, party)
        else:
            arrive_in(table, party, self.room or (site.room if site.room in layouts[level].rooms else 0))
        bring_prisoners(table, party)


def gather_the_unplaced(table: Table, party: Sequence[int]) -> None:
    tokens = [token_of(table.state, who) for who in party]
    near = next((token.at for token in tokens if token), layout_of(table.state).entrance)
    if near and (unplaced := [who for who, token in zip(party, tokens, strict=True) if not token]):
        put_around(table, unplaced, near)


@frozen
class Leave(Command):
    def run(self, table: Table) -> None:
        layout_of(table.state)
        if table.state.fight:
            raise Refusal("journeys.in_fight")
        leave_level(table, for_good=True)


@before_new_map.add()
def _make_way_for_another_map(table: Table) -> None:
    if is_mapped(table.state):
        Leave().run(table)


@evening_ends.add()
def _put_everybody_back(table: Table, stay: set[int]) -> None:
    if layout_if_any(table.state):
        leave_behind(table, everybody=True, but=stay)
