"""Finding the way across a map, further than one move goes. The rules still judge each move along it."""

from collections.abc import Mapping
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


def sees(board: Board, at: Hex, goal: Hex) -> bool:
    """Over open floor, either end may be a door that is yet to be opened."""
    return all(map(board.is_floor, at.line_to(goal)[1:-1])) or board.in_sight(at, goal)


def works_from(board: Board, at: Hex, goal: Hex, span: tuple[int, int]) -> bool:
    return span[0] <= at.distance(goal) <= span[1] and sees(board, at, goal)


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
    came_from, steps, nearest = {start: start}, {start: 0}, (start.distance(goal), start)
    queue = [(0, nearest[0], 0, start)]
    ringed = span[1] == 1 and not any(
        at not in others and (board.is_floor(at) or at in doors) for at in goal.neighbours()
    )
    while queue and len(steps) < MOST_HEXES:
        _least, left, _rows, at = heappop(queue)
        if at not in others:
            if at != goal and works_from(board, at, goal, span):
                return Path(_back_from(at, came_from), True)
            if left < nearest[0]:
                nearest = left, at
        if ringed and left <= 2:
            break
        further = steps[at] + (_OPENING if doors and at in doors else 1)
        for step in at.neighbours():
            if further < steps.get(step, MOST_HEXES) and (board.is_floor(step) or step in doors):
                if step in others and others[step].side != side:
                    continue
                steps[step], came_from[step] = further, at
                left = step.distance(goal)
                heappush(queue, (further + left, left, abs(step.row - goal.row), step))
    return Path(_back_from(nearest[1], came_from), False)


def _back_from(at: Hex, came_from: Mapping[Hex, Hex]) -> tuple[Hex, ...]:
    hexes = []
    while came_from[at] != at:
        hexes.append(at)
        at = came_from[at]
    return tuple(reversed(hexes))
