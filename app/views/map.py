"""The map as plain values."""

import re
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from engine.board.board import Board, token_of
from engine.board.hexes import Hex
from engine.core.answers import TableAnswers
from engine.core.refusal import Refusal
from engine.core.state import Does, Side, State
from engine.core.table import Table
from engine.turns.moves import WAYS, before_move, reachable


class TokenView(NamedTuple):
    id: int
    at: Hex
    facing: int
    tag: str
    """Two characters."""
    side: Side
    down: bool = False
    hidden: bool = False


class MapView(NamedTuple):
    columns: int
    rows: int
    walls: frozenset[Hex]
    tokens: tuple[TokenView, ...]


def tags(labels: Iterable[str]) -> dict[str, str]:
    """Two characters for each label, different as far as its letters allow."""
    given: dict[str, str] = {}
    for label in labels:
        twin = re.search(r" (\d+|[A-Z])$", label)
        letters = [c for c in label[: twin.start() if twin else None] if c.isalnum() and ord(c) < 0x1100] or [
            "?"
        ]
        if twin:
            candidates = [(letter.upper() + twin[1])[-2:] for letter in letters]
        else:
            candidates = [letters[0] + letter for letter in letters[1:]] or [letters[0] + " "]
        given[label] = next((tag for tag in candidates if tag not in given.values()), candidates[0])
    return given


def map_view(state: State) -> MapView | None:
    board = state.part(Board)
    if not board.columns:
        return None
    placed = [state[who] for who in board.tokens if not state[who].under(Does.GONE)]
    tag_of = tags(creature.label for creature in sorted(placed, key=lambda c: (c.hidden, c.id)))
    tokens = (
        TokenView(c.id, *board.tokens[c.id], tag_of[c.label], c.side, c.status != "up", c.hidden)
        for c in placed
    )
    return MapView(board.columns, board.rows, board.walls, tuple(tokens))


def ways_to_move(state: State) -> list[str]:
    ways = state.book[WAYS].values()
    return [way.name for way in ways if way.name != "turn" and (not way.needs or way.needs in state.rules)]


def reachable_hexes(state: State, who: int, way: str) -> frozenset[Hex]:
    """Nothing if a rule forbids the move itself, such as a run with no run-up."""
    if not state.fight or not token_of(state, who):
        return frozenset()
    row = state.book[WAYS][way]
    try:
        before_move(Table(state, TableAnswers(Random())), who, row)
    except Refusal:
        return frozenset()
    return frozenset(reachable(state, who, row))
