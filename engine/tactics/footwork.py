"""Where one creature can get to on the map, and by which move."""

from collections.abc import Iterator
from functools import cached_property

from engine.board.areas import Area
from engine.board.board import Board, Token, standing
from engine.board.hexes import Hex
from engine.board.routes import Route
from engine.combat.fire import burning_hexes
from engine.core.state import Creature, State
from engine.core.things import kit_of
from engine.dungeon.doors import doors_it_can_open
from engine.house.movement import Pace, takes_gait
from engine.tactics.checks import can_pay, price_of, ways_allowed
from engine.tactics.estimates import profile_of
from engine.tactics.options import GAITS
from engine.tactics.paths import Path, path_to, works_from
from engine.tactics.styles import style_of
from engine.turns.budget import Act, attacks_this_round, count, having_paid
from engine.turns.moves import Move, Way, reachable, stride, turns_allowed
from engine.turns.order import BEFORE_TURN

_ROOM_TO_SLOW_DOWN = 3
"""A gait too fast to attack at must end so many fathoms short."""


class Mobility:
    """The moves that a creature has left, wherever it stands."""

    def __init__(self, view: State, mover: Creature) -> None:
        allowed = ways_allowed(view, mover)
        self.strides = {way.name: stride(view, mover, way) for way in allowed}
        acts = {way.act for way in allowed}
        self.prices = {act: price_of(view, mover, act) for act in acts if can_pay(view, mover, act)}
        self.ways = [way for way in allowed if way.act in self.prices and not way.on_the_ground]
        """Those that it has the time for. Nobody crawls who can walk."""
        self.forward_ways = [way for way in self.ways if not (way.share and way.keeps_facing)]
        """Without those that are made backwards or sideways."""
        self.gaits = [way for way in allowed if way.name in GAITS and takes_gait(view, way.name)]
        """Those that can be part of an attack."""
        free = (way for way in self.ways if not self.prices[way.act])
        self.free_ways = sorted(free, key=lambda way: (-self.strides[way.name], -way.penalty))
        """Those that take nothing from its attack, the longest first."""
        self.free_stride = max((self.strides[way.name] for way in self.free_ways), default=0)
        self.charge = self.free_stride + max((self.strides[way.name] for way in self.gaits), default=0)
        """How far it can go and still strike."""
        rates = (self.strides[way.name] / (self.prices.get(way.act) or 1) for way in allowed)
        self.pace = max([1, *rates])
        """About how far it gets in a round of moving."""


def mobility_of(view: State, mover: Creature) -> Mobility:
    """Asking the rules takes as long as a whole attack, so the answer is kept for a like moment."""
    spent = frozenset(item for item in mover.tally.items() if not item[0].startswith(("foe ", BEFORE_TURN)))
    time = mover.place and mover.place.initiative
    key = (
        mover.part(Pace),
        spent,
        time,
        mover.status,
        attacks_this_round(view, mover),
        *(thing.count for thing in kit_of(mover).at("quiver")),
    )
    kept = profile_of(view, mover, intimate=True).kept
    if key not in kept:
        kept[key] = Mobility(view, mover)
    found: Mobility = kept[key]
    return found


class Footwork:
    """For one decision. Whatever is asked twice is worked out once."""

    def __init__(self, view: State, mover: Creature, token: Token) -> None:
        self.view, self.mover, self.at, self.board = view, mover, token.at, view.part(Board)
        self._reach: dict[str, dict[Hex, Route]] = {}
        self._paths: dict[tuple[Hex, tuple[int, int]], Path] = {}

    @cached_property
    def others(self) -> dict[Hex, Creature]:
        return standing(self.view, but=self.mover.id)

    @cached_property
    def fires(self) -> frozenset[Hex]:
        return frozenset(burning_hexes(self.view))

    @cached_property
    def can(self) -> Mobility:
        return mobility_of(self.view, self.mover)

    @cached_property
    def doors(self) -> Area:
        """The closed ones that it can open."""
        return doors_it_can_open(self.view, self.mover.id)

    def stride(self, way: Way) -> int:
        return self.can.strides[way.name]

    @property
    def has_moved(self) -> bool:
        return bool(count(self.mover.tally, Act.MOVE, Act.LONG_MOVE, Act.SIDESTEP))

    def leaves_time_for(self, way: Way, act: Act) -> bool:
        return can_pay(self.view, having_paid(self.mover, way.act), act)

    def reach(self, way: Way) -> dict[Hex, Route]:
        if way.name not in self._reach:
            routes = reachable(self.view, self.mover.id, way)
            is_wary = self.fires and style_of(self.view, self.mover) != "mindless"
            self._reach[way.name] = (
                {at: r for at, r in routes.items() if self.fires.isdisjoint(r.hexes)} if is_wary else routes
            )
        return self._reach[way.name]

    def spots(self, way: Way, goal: Hex, span: tuple[int, int]) -> list[Route]:
        """Where one such move brings the goal within the span, the nearest first."""
        if self.at.distance(goal) > self.stride(way) + span[1]:
            return []
        return [
            route
            for route in self.reach(way).values()
            if route.fathoms and route.at != goal and works_from(self.board, route.at, goal, span)
        ]

    def path(self, goal: Hex, span: tuple[int, int]) -> Path:
        if (goal, span) not in self._paths:
            self._paths[goal, span] = path_to(
                self.board, self.others, self.mover.side, self.at, goal, span, self.doors, self.fires
            )
        return self._paths[goal, span]

    def _landings(self, way: Way, hexes: tuple[Hex, ...]) -> list[tuple[float, Hex]]:
        """Where this move can end on the path or beside it, and how far along that is."""
        ahead = hexes[: self.stride(way)]
        if turns_allowed(self.view, self.mover, way) is None and not self.fires:
            return [(far, at) for far, at in enumerate(ahead, 1) if at not in self.others]
        reach = self.reach(way)
        on = [(float(far), at) for far, at in enumerate(ahead, 1) if at in reach]
        beside = [
            (far - 1.25, side)
            for far, at in enumerate(hexes[1 : len(ahead) + 1], 2)
            for side in at.neighbours()
            if side in reach and side != self.at and side not in hexes
        ]
        return on + beside

    def along(self, hexes: tuple[Hex, ...], ways: list[Way] | None = None) -> Iterator[Move]:
        """The moves that follow a path, the quickest first. Of equally quick ones, the gentlest."""
        ranked = []
        for way in self.can.forward_ways if ways is None else ways:
            if not way.share and way.fathoms > 4 and len(hexes) < self.stride(way) + _ROOM_TO_SLOW_DOWN:
                continue
            price = self.can.prices[way.act] or 1
            for far, at in sorted(self._landings(way, hexes), reverse=True)[:3]:
                rank = min(len(hexes), far / price), far, way.penalty, -price, not way.keeps_facing
                ranked.append((rank, way.name, at))
        for _rank, name, at in sorted(ranked, reverse=True):
            yield Move((self.mover.id,), name, at)

    def away_from(self, dangers: list[Hex]) -> Iterator[Move]:
        """The moves that widen the gap to the nearest of these, the widest first."""

        def gap(at: Hex) -> tuple[int, int]:
            distances = [at.distance(danger) for danger in dangers]
            return min(distances), sum(distances)

        now = gap(self.at)[0]
        best = [(max(self.reach(way), key=gap, default=self.at), way) for way in self.can.ways]
        for at, way in sorted(best, key=lambda each: (gap(each[0]), not each[1].keeps_facing), reverse=True):
            if gap(at)[0] > now:
                yield Move((self.mover.id,), way.name, at)
