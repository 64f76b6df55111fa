"""Where a move can take a token."""

from collections import deque
from typing import NamedTuple

from engine.board.board import Board, standing
from engine.board.hexes import Hex
from engine.core.state import State


class Route(NamedTuple):
    at: Hex
    facing: int
    fathoms: int
    turns: int = 0


def routes(state: State, who: int, fathoms: int, turns: int | None) -> dict[Hex, Route]:
    """The shortest way to each hex within reach, with so many 60° turns or with any number.

    Walls and foes block the way; a friend can be passed but not stood on.
    """
    board = state.part(Board)
    token, mover = board.tokens[who], state[who]
    others = standing(state, but=who)
    found: dict[Hex, Route] = {}
    queue = deque([Route(token.at, token.facing, 0)])
    seen: set[object] = set()
    while queue:
        route = queue.popleft()
        if route.at not in others:
            found.setdefault(route.at, route)
        if route.fathoms == fathoms:
            continue
        for bend in (0, 1, -1, 2, -2, 3) if turns is None else (0, 1, -1) if route.turns < turns else (0,):
            facing = (route.facing + bend) % 6
            at = route.at.neighbour(facing)
            step = Route(at, facing, route.fathoms + 1, route.turns + abs(bend))
            key = at if turns is None else (at, facing, step.turns)
            blocked = not board.is_floor(at) or (at in others and others[at].side != mover.side)
            if not blocked and key not in seen:
                seen.add(key)
                queue.append(step)
    return found
