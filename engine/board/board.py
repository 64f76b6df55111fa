"""The map's size, walls and tokens, and the GM's commands that set them."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import evolve, field, frozen

from engine.board.hexes import Hex
from engine.core import limits
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.state import Creature, Part, State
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

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.column < self.columns and 0 <= at.row < self.rows

    def is_floor(self, at: Hex) -> bool:
        return at in self and at not in self.walls

    def in_sight(self, one: Hex, other: Hex) -> bool:
        return any(self.walls.isdisjoint(one.line_to(other, lean)) for lean in (1e-6, -1e-6))


@frozen
class MapSized(Event):
    tag = "map"
    columns: int
    rows: int

    def apply(self, state: State) -> State:
        old, new = state.part(Board), Board(self.columns, self.rows)
        tokens = {who: token for who, token in old.tokens.items() if token.at in new}
        return state.with_part(evolve(new, walls=frozenset(w for w in old.walls if w in new), tokens=tokens))


@frozen
class WallsChanged(Event):
    tag = "walls"
    hexes: tuple[Hex, ...]
    built: bool = True

    def apply(self, state: State) -> State:
        board = state.part(Board)
        walls = board.walls.union(self.hexes) if self.built else board.walls.difference(self.hexes)
        return state.with_part(evolve(board, walls=walls))


@frozen
class TokenPut(Event):
    tag = "token"
    who: int
    at: Hex
    facing: int

    def apply(self, state: State) -> State:
        board = state.part(Board)
        return state.with_part(evolve(board, tokens={**board.tokens, self.who: Token(self.at, self.facing)}))


@frozen
class TokenLifted(Event):
    tag = "token-lifted"
    who: int

    def apply(self, state: State) -> State:
        board = state.part(Board)
        return state.with_part(evolve(board, tokens={w: t for w, t in board.tokens.items() if w != self.who}))


def token_of(state: State, who: int) -> Token | None:
    return state.part(Board).tokens.get(who)


def standing(state: State, but: int = 0) -> dict[Hex, Creature]:
    """Who takes up which hex. The fallen can be stood over, and the hidden are in nobody's way."""
    tokens = ((token.at, state[who]) for who, token in state.part(Board).tokens.items() if who != but)
    return {at: c for at, c in tokens if c.present and c.status == "up" and not c.hidden}


def board_of(state: State, *hexes: Hex) -> Board:
    """The map, on which the hexes must lie."""
    board = state.part(Board)
    if not board.columns:
        raise Refusal("map.none")
    for at in hexes:
        if at not in board:
            raise Refusal("map.outside", text=str(at), last=str(Hex(board.columns - 1, board.rows - 1)))
    return board


def _spreading(board: Board, start: Hex) -> Iterator[Hex]:
    seen, queue = {start}, deque([start])
    while queue:
        yield (at := queue.popleft())
        fresh = [n for n in map(at.neighbour, range(6)) if board.is_floor(n) and n not in seen]
        seen.update(fresh)
        queue.extend(fresh)


@leaving.add()
def _lift(table: Table, who: int) -> None:
    if token_of(table.state, who):
        table.emit(TokenLifted(who))


@frozen
class SizeMap(Command):
    """0 by 0 puts the map away."""

    columns: int
    rows: int

    def run(self, table: Table) -> None:
        if self.columns > limits.MAP_COLUMNS or self.rows > limits.MAP_ROWS:
            raise Refusal("map.too_large", columns=limits.MAP_COLUMNS, rows=limits.MAP_ROWS)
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
        if self.at in board.walls:
            raise Refusal("map.wall", text=str(self.at))
        taken = {at: c for at, c in standing(table.state).items() if c.id not in self.targets}
        if self.at in taken and len(self.targets) == 1:
            table.object("map.taken", text=str(self.at), who=taken.pop(self.at).id)
        free = (at for at in _spreading(board, self.at) if at not in taken)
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
