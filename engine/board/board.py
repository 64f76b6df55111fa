"""The map's size, walls, doors and tokens, and the GM's commands that set them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from attrs import evolve, field, frozen

from engine.board.areas import Area
from engine.board.doors import NO_DOORS, Doors, DoorState
from engine.board.hexes import LEANS, Hex
from engine.core import limits
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import leaving


class Token(NamedTuple):
    at: Hex
    facing: int


@frozen
class Board(Part):
    """With no columns, there is no map."""

    tag = "board"
    columns: int = 0
    rows: int = 0
    walls: frozenset[Hex] = frozenset()
    tokens: Mapping[int, Token] = field(factory=dict)
    floor: Area | None = None
    """A map that is cut out of rock has this in place of `walls`. Its doors stand on it."""
    doors: Doors = NO_DOORS

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.column < self.columns and 0 <= at.row < self.rows

    def is_floor(self, at: Hex) -> bool:
        """Whether it can be stepped on now."""
        return at in self and not self.blocks(at)

    def is_wall(self, at: Hex) -> bool:
        return at in self.walls if self.floor is None else at not in self.floor

    def blocks(self, at: Hex) -> bool:
        return self.is_wall(at) or (self.doors is not NO_DOORS and at in self.doors.closed)

    def in_sight(self, one: Hex, other: Hex) -> bool:
        return any(not any(map(self.blocks, one.line_to(other, lean))) for lean in LEANS)

    def clear_row(self, row: int) -> int:
        """On a map that is cut out of rock, the hexes of a row that block nothing, as bits."""
        assert self.floor is not None
        return self.floor.rows.get(row, 0) & ~self.doors.closed.rows.get(row, 0)


@frozen
class MapSized(Event):
    tag = "map"
    columns: int
    rows: int

    def apply(self, state: State) -> State:
        old, new = state.part(Board), Board(self.columns, self.rows)
        tokens = {who: token for who, token in old.tokens.items() if token.at in new}
        walls, outside = (
            frozenset(w for w in old.walls if w in new),
            [d for d in old.doors.states if d not in new],
        )
        doors = old.doors.changed(outside, None) if outside else old.doors
        return state.with_part(evolve(new, walls=walls, tokens=tokens, doors=doors))


@frozen
class WallsChanged(Event):
    tag = "walls"
    hexes: tuple[Hex, ...]
    built: bool = True

    def apply(self, state: State) -> State:
        board = state.part(Board)
        if board.doors != NO_DOORS:
            board = evolve(board, doors=board.doors.changed(self.hexes, None))
        if board.floor is not None:
            area = Area.of(self.hexes)
            return state.with_part(
                evolve(board, floor=board.floor - area if self.built else board.floor | area)
            )
        walls = board.walls.union(self.hexes) if self.built else board.walls.difference(self.hexes)
        return state.with_part(evolve(board, walls=walls))


@frozen
class DoorSet(Event):
    """Where there was no door, there is one now."""

    tag = "door"
    hexes: tuple[Hex, ...]
    state: DoorState
    who: Who = 0
    """Nobody is the GM's hand."""
    key: str = ""
    """The thing that unlocked it."""

    def apply(self, state: State) -> State:
        if any(map(state.part(Board).is_wall, self.hexes)):
            state = WallsChanged(self.hexes, built=False).apply(state)
        board = state.part(Board)
        return state.with_part(evolve(board, doors=board.doors.changed(self.hexes, self.state)))


@frozen
class TokenPut(Event):
    tag = "token"
    who: Who
    at: Hex
    facing: int

    def apply(self, state: State) -> State:
        board = state.part(Board)
        return state.with_part(evolve(board, tokens={**board.tokens, self.who: Token(self.at, self.facing)}))


@frozen
class TokenLifted(Event):
    tag = "token-lifted"
    who: Who

    def apply(self, state: State) -> State:
        board = state.part(Board)
        return state.with_part(evolve(board, tokens={w: t for w, t in board.tokens.items() if w != self.who}))


def token_of(state: State, who: int) -> Token | None:
    return state.part(Board).tokens.get(who)


def is_standing(creature: Creature) -> bool:
    return creature.status == "up" and creature.present


def standing(state: State, but: int = 0) -> dict[Hex, Creature]:
    """Who takes up which hex. The fallen can be stood over, and the hidden and prisoners give way."""
    creatures = state.creatures
    return {
        token.at: c
        for who, token in state.part(Board).tokens.items()
        if who != but
        and not (c := creatures[who]).hidden
        and c.status == "up"
        and c.present
        and not (c.effects and c.under(Does.BEATEN) and c.under(Does.PINNED))
    }


def board_of(state: State, *hexes: Hex) -> Board:
    """The map, on which the hexes must lie."""
    board = state.part(Board)
    if not board.columns:
        raise Refusal("map.none")
    for at in hexes:
        if at not in board and board.floor is not None:
            raise Refusal("map.wall", text=str(at))  # A dungeon's size is a secret.
        if at not in board:
            raise Refusal("map.outside", text=str(at), last=str(Hex(board.columns - 1, board.rows - 1)))
    return board


def refuse_blocked(board: Board, at: Hex) -> None:
    if board.blocks(at):
        raise Refusal("map.door" if board.doors.state(at) in ("shut", "locked") else "map.wall", text=str(at))


def spreading(start: Hex, passable: Callable[[Hex], bool]) -> Iterator[Hex]:
    """The hexes that can be reached, the nearest first."""
    seen, queue = {start}, deque([start])
    while queue:
        yield (at := queue.popleft())
        fresh = [n for n in at.neighbours() if n not in seen and passable(n)]
        seen.update(fresh)
        queue.extend(fresh)


@leaving.add()
def _lift(table: Table, who: int) -> None:
    if token_of(table.state, who):
        table.emit(TokenLifted(who))


@reaction
def before_new_map(table: Table) -> None:
    """The map is about to be resized, replaced or put away."""


@frozen
class SizeMap(Command):
    """0 by 0 puts the map away."""

    columns: int
    rows: int

    def run(self, table: Table) -> None:
        if self.columns > limits.MAP_COLUMNS or self.rows > limits.MAP_ROWS:
            raise Refusal("map.too_large", columns=limits.MAP_COLUMNS, rows=limits.MAP_ROWS)
        before_new_map(table)
        table.emit(MapSized(self.columns, self.rows) if self.columns and self.rows else MapSized(0, 0))


@frozen
class ChangeWalls(Command):
    hexes: tuple[Hex, ...]
    built: bool

    def run(self, table: Table) -> None:
        board = board_of(table.state, *self.hexes)
        for who, token in board.tokens.items():
            if self.built and token.at in self.hexes:
                raise Refusal("map.taken", text=str(token.at), who=who)
        table.emit(WallsChanged(self.hexes, self.built))


def set_door(table: Table, at: Hex, state: DoorState, who: int = 0, key: str = "") -> None:
    """The whole of a wide one. It closes on nobody."""
    board = board_of(table.state, at)
    hexes = board.doors.whole(at)
    for other, token in board.tokens.items() if state != "open" else ():
        if token.at in hexes and not table[other].under(Does.GONE):
            raise Refusal("map.taken", text=str(token.at), who=other)
    table.emit(DoorSet(hexes, state, who, key))


@frozen
class SetDoor(Command):
    """The GM's hand, which costs nothing."""

    at: Hex
    state: DoorState

    def run(self, table: Table) -> None:
        set_door(table, self.at, self.state)


@frozen
class PlaceTokens(Command):
    """The GM's hand, which costs nothing. Several spread out from the hex; with no hex they are lifted."""

    targets: tuple[int, ...]
    at: Hex | None
    facing: int | None = None

    def run(self, table: Table) -> None:
        board = board_of(table.state, *filter(None, [self.at]))
        if self.at is None:
            for who in self.targets:
                table.emit(TokenLifted(who))
            return
        refuse_blocked(board, self.at)
        taken = {at: c for at, c in standing(table.state).items() if c.id not in self.targets}
        if self.at in taken and len(self.targets) == 1:
            table.object("map.taken", text=str(self.at), who=taken.pop(self.at).id)
        free = (at for at in spreading(self.at, board.is_floor) if at not in taken)
        for who in self.targets:
            if (at := next(free, None)) is None:
                raise Refusal("map.no_room")
            table.emit(TokenPut(who, at, self._facing(board, who, self.at)))

    def _facing(self, board: Board, who: int, at: Hex) -> int:
        if self.facing is not None:
            return self.facing
        if who in board.tokens:
            return board.tokens[who].facing
        return 0 if at.column < board.columns / 2 else 3


@frozen
class Face(Command):
    """The GM's hand turns a token, which costs nothing."""

    targets: tuple[int, ...]
    facing: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            token = board_of(table.state).tokens.get(who)
            if not token:
                raise Refusal("map.no_token", who=who)
            table.emit(TokenPut(who, token.at, self.facing))
