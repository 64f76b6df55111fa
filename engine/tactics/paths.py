"""Finding the way across a map, further than one move goes. The rules still judge each move along it."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from engine.board.areas import NOWHERE, Area
from engine.board.board import Board
from engine.board.hexes import Hex
from engine.board.routes import by_least_cost, way_to
from engine.core.state import Creature

MOST_HEXES = 2_000
"""A search gives up after so many, however large the map."""


_OPENING = 4
"""A way through a closed door counts as so many steps."""
_THROUGH_FIRE = 8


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
    fires: Container[Hex] = (),
) -> Path:
    """To a free hex from which the goal is in sight and within the span: round walls and foes.

    It may lead through those closed doors, and goes round those fires if it can.
    """

    def steps(at: Hex) -> list[tuple[Hex, int]]:
        """Towards the goal's row first, which keeps a walk straight."""
        price = _OPENING if doors and at in doors else _THROUGH_FIRE if at in fires else 1
        onward = [
            step
            for step in at.neighbours()
            if (board.is_floor(step) or step in doors) and (step not in others or others[step].side == side)
        ]
        return [(step, price) for step in sorted(onward, key=lambda step: (abs(step.row - goal.row), step))]

    came_from, nearest = dict[Hex, Hex](), start
    is_ringed = span[1] == 1 and not any(
        at not in others and (board.is_floor(at) or at in doors) for at in goal.neighbours()
    )
    for at in by_least_cost(start, steps, goal.distance, came_from):
        if at not in others:
            if at != goal and works_from(board, at, goal, span):
                return Path(tuple(way_to(at, came_from)[1:]), True)
            nearest = min(nearest, at, key=goal.distance)
        if len(came_from) >= MOST_HEXES or (is_ringed and at.distance(goal) <= 2):
            break
    return Path(tuple(way_to(nearest, came_from)[1:]), False)
