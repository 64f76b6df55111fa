"""Finding the way across a map, further than one move goes. The rules still judge each move along it."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board
from engine.board.hexes import Hex
from engine.core.state import Creature

MOST_HEXES = 2_000
"""A search gives up after so many, however large the map."""


_OPENING = 4
"""A way through a closed door counts as so many steps."""


class Path(NamedTuple):
    hexes: tuple[Hex, ...]
    """Without the one where it starts."""
    arrives: bool
    """Otherwise it only leads as near as it can."""


@lru_cache(maxsize=8_192)
def around(at: Hex) -> tuple[Hex, ...]:
    return at.neighbours()


@lru_cache(maxsize=65_536)
def apart(one: Hex, other: Hex) -> int:
    return one.distance(other)


@lru_cache(maxsize=16_384)
def _between(one: Hex, other: Hex) -> tuple[Hex, ...]:
    return tuple(one.line_to(other)[1:-1])


def sees(board: Board, at: Hex, goal: Hex) -> bool:
    """Open floor all the way is quick to tell, and the usual case."""
    return all(map(board.is_floor, _between(at, goal))) or board.in_sight(at, goal)


def works_from(board: Board, at: Hex, goal: Hex, span: tuple[int, int]) -> bool:
    distance = apart(at, goal)
    return span[0] <= distance <= span[1] and sees(board, at, goal)


def path_to(
    board: Board,
    others: Mapping[Hex, Creature],
    side: str,
    start: Hex,
    goal: Hex,
    span: tuple[int, int],
    doors: Area = NOWHERE,
) -> Path:
    """To a free hex from which the goal is in sight and within the span: round walls and foes.

    It may lead through those closed doors.
    """
    came_from: dict[Hex, Hex] = {start: start}
    steps = {start: 0}
    nearest, queue = start, [(0, 0, 0, start)]
    ringed = span[1] == 1 and not any(
        at not in others and (board.is_floor(at) or at in doors) for at in around(goal)
    )
    while queue and len(steps) < MOST_HEXES:
        *_rank, at = heappop(queue)
        if at not in others:
            if at != goal and works_from(board, at, goal, span):
                return Path(_back_from(at, came_from), True)
            nearest = min(nearest, at, key=lambda each: apart(each, goal))
        if ringed and apart(at, goal) <= 2:
            break
        further = steps[at] + (_OPENING if doors and at in doors else 1)
        for step in around(at):
            if further < steps.get(step, MOST_HEXES) and (board.is_floor(step) or step in doors):
                if step in others and others[step].side != side:
                    continue
                steps[step], came_from[step] = further, at
                left = apart(step, goal)
                heappush(queue, (further + left, left, abs(step.row - goal.row), step))
    return Path(_back_from(nearest, came_from), False)


def _back_from(at: Hex, came_from: Mapping[Hex, Hex]) -> tuple[Hex, ...]:
    hexes = []
    while came_from[at] != at:
        hexes.append(at)
        at = came_from[at]
    return tuple(reversed(hexes))
