"""Where a move can take a token, and the shortest way across a large map."""

from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple, TypeVar

from engine.board.board import Board, standing
from engine.board.hexes import Hex, turn_between
from engine.core.state import State

N = TypeVar("N", bound=Hashable)

NEARBY = 1_600
"""So many hexes are looked at when a move has no limit. It is more than a 26 × 60 map has."""


class Route(NamedTuple):
    at: Hex
    facing: int
    fathoms: int
    turns: int = 0
    before: "Route | None" = None
    """The same route, a step shorter."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """Those stepped on, in order."""
        route, backwards = self, []
        while route.before:
            backwards.append(route.at)
            route = route.before
        return tuple(reversed(backwards))


def routes(
    state: State,
    who: int,
    fathoms: int | None,
    turns: int | None,
    until: Hex | None = None,
    avoiding: Container[Hex] = (),
) -> dict[Hex, Route]:
    """The shortest way to each hex within reach, with so many 60° turns or with any number.

    Walls, shut doors and foes block the way; a friend can be passed but not stood on.
    With no limit in fathoms, these are the `NEARBY` hexes.
    """
    board = state.part(Board)
    token, mover = board.tokens[who], state[who]
    others = standing(state, but=who)
    found: dict[Hex, Route] = {}
    queue = deque([Route(token.at, token.facing, 0)])
    seen: set[object] = set()
    while queue and until not in found and (fathoms is not None or len(found) < NEARBY):
        route = queue.popleft()
        if route.at not in others:
            found.setdefault(route.at, route)
        if route.fathoms == fathoms:
            continue
        around = route.at.neighbours()
        for bend in (0, 1, -1, 2, -2, 3) if turns is None else (0, 1, -1) if route.turns < turns else (0,):
            facing = (route.facing + bend) % 6
            at, turned = around[facing], route.turns + abs(bend)
            key = at if turns is None else (at, facing, turned)
            if at in avoiding:
                continue
            if key not in seen and board.is_floor(at) and (at not in others or others[at].side == mover.side):
                seen.add(key)
                queue.append(Route(at, facing, route.fathoms + 1, turned, route))
    return found


def by_least_cost(
    start: N,
    steps: Callable[[N], Iterable[tuple[N, int]]],
    estimate: Callable[[N], int],
    came_from: dict[N, N],
) -> Iterator[N]:
    """A*: yield the nodes in the order of the cheapest way through each, and fill in `came_from`.

    `steps` gives a node's neighbours with their costs. Of equal ways, the one nearer the goal is first.
    """
    costs, order = {start: 0}, count()
    queue = [(0, 0, next(order), 0, start)]
    while queue:
        *_, cost, node = heappop(queue)
        if cost > costs[node]:
            continue
        yield node
        for onto, price in steps(node):
            if onto not in costs or cost + price < costs[onto]:
                costs[onto], came_from[onto], left = cost + price, node, estimate(onto)
                heappush(queue, (cost + price + left, left, next(order), cost + price, onto))


def way_to(node: N, came_from: Mapping[N, N]) -> list[N]:
    """From the start, which it includes."""
    way = [node]
    while way[-1] in came_from:
        way.append(came_from[way[-1]])
    return way[::-1]


def cheapest_way(
    start: N,
    steps: Callable[[N], Iterable[tuple[N, int]]],
    is_goal: Callable[[N], bool],
    estimate: Callable[[N], int],
) -> list[N] | None:
    """The way includes its start."""
    came_from: dict[N, N] = {}
    goal = next(filter(is_goal, by_least_cost(start, steps, estimate, came_from)), None)
    return None if goal is None else way_to(goal, came_from)


def way_between(start: Hex, goal: Hex, passable: Callable[[Hex], bool]) -> list[Hex] | None:
    def steps(at: Hex) -> list[tuple[Hex, int]]:
        return [(onto, 1) for onto in at.neighbours() if passable(onto)]

    return cheapest_way(start, steps, goal.__eq__, goal.distance)


def unhurried_route(state: State, who: int, to: Hex, avoiding: Container[Hex] = ()) -> Route | None:
    """However far it is. Nearby, it goes round those hexes if it can."""
    board, others = state.part(Board), standing(state, but=who)
    if to in others:
        return None
    if avoiding and (route := routes(state, who, None, None, to, avoiding).get(to)):
        return route
    if route := routes(state, who, None, None, until=to).get(to):
        return route
    foes, token = {at for at, c in others.items() if c.side != state[who].side}, board.tokens[who]
    way = way_between(token.at, to, lambda at: board.is_floor(at) and at not in foes)
    route = Route(token.at, token.facing, 0)
    for here, onto in pairwise(way or ()):
        facing = here.direction_to(onto)
        route = Route(
            onto, facing, route.fathoms + 1, route.turns + turn_between(route.facing, facing), route
        )
    return route if way else None
