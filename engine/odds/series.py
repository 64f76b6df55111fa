"""The odds of several blows, which are made one at a time from each position that the earlier ones lead to.

A position is the blows still to come and the two or three creatures that they concern. The ways of a blow are
enumerated once for all positions in which it asks for the same rolls. Where a way does no more than wound its
target, the rules are run once for each amount of hp that it can leave, however many ways lead there.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from engine.board.board import Board
from engine.combat.attacking import MakeAttack, Series
from engine.combat.blow import Struck
from engine.core.answers import Told
from engine.core.events import Rolled
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.creatures.health import Hurt
from engine.odds.attempts import Attempt
from engine.odds.merging import condition, matchup
from engine.odds.trial import Outcome, Trial
from engine.odds.ways import Ending, Reckoning, Shares, Trials, Way, fallen
from engine.tactics.checks import NoDice

_A_HIT = (17, *[1] * 50)
"""Totals with which a blow shows all its rolls and the sum of its damage."""
_RARER = 300
"""A step is left out when it is so many times less likely than a negligible roll."""


@frozen
class _NextBlow(Command):
    attack: MakeAttack
    series: Series

    def run(self, table: Table) -> None:
        self.attack.strike_next(table, self.series, [])


class _Pattern(NamedTuple):
    """A way, as it can be tried on a like blow."""

    totals: tuple[int, ...]
    outcome: Outcome
    chance: float
    wound: tuple[int, int] | None
    """The hp and the shadow damage, if the blow ends with that."""
    besides: Hashable


class _Scene(NamedTuple):
    """All that one blow hangs on, or that it leaves. The numbers are places in `_Versions`."""

    told: tuple[Told | None, ...]
    board: int
    attacker: int
    target: int


class _Position(NamedTuple):
    series: Series
    told: tuple[Told | None, ...]
    board: int
    targets: tuple[int, ...]
    attacker: int
    """The latest one, if it has more blows to make; or else -1."""


class _Versions:
    """Each creature and the map as the blows have left them, numbered so that like ones are one."""

    def __init__(self) -> None:
        self.creatures: list[Creature] = []
        self.boards: list[Board] = []
        self.rest: list[int] = []
        """For each creature, a number for all but its hp and its shadow damage."""
        self._numbers: dict[Hashable, int] = {}
        self._rests: dict[Hashable, int] = {}

    def of(self, creature: Creature) -> int:
        (hp, shadow, status), others = condition(creature)
        rest = self._rests.setdefault((creature.id, status, others), len(self._rests))
        number = self._numbers.setdefault((rest, hp, shadow), len(self.creatures))
        if number == len(self.creatures):
            self.creatures.append(creature)
            self.rest.append(rest)
        return number

    def with_health(self, like: int, hp: int, shadow: int) -> int:
        number = self._numbers.setdefault((self.rest[like], hp, shadow), len(self.creatures))
        if number == len(self.creatures):
            self.creatures.append(evolve(self.creatures[like], hp=hp, shadow=shadow))
            self.rest.append(self.rest[like])
        return number

    def of_board(self, board: Board) -> int:
        if board not in self.boards:
            self.boards.append(board)
        return self.boards.index(board)


def _pattern(way: Way, target: int) -> _Pattern:
    events, blow = way.trial.events, way.trial.landed[0].blow if way.trial.landed else None
    hurts = [(at, event) for at, event in enumerate(events) if isinstance(event, Hurt)]
    at, hurt = hurts[0] if hurts else (len(events), Hurt(target, 0))
    goes_on = hurts[1:] or any(isinstance(event, Rolled) for event in events[at:])
    simple = blow and not (goes_on or blow.flat or way.trial.landed[1:]) and hurt.who == target
    wound = (0, hurt.amount) if hurt.shadow else (hurt.amount, 0)
    notes = tuple(event.note for event in events if isinstance(event, Struck) and event.note)
    besides = way.outcome.hit, bool(wound[0]), notes and (notes, wound)
    return _Pattern(way.trial.totals, way.outcome, way.chance, wound if simple else None, besides)


@define
class _Patterns:
    """Those of one kind of blow, the likeliest first."""

    all: list[_Pattern]
    hp: int
    """The target's when they were found. One with more might outlive a blow, and meet further rolls."""
    reach: float

    def hold_for(self, target: Creature, reach: float) -> bool:
        ends_with_the_wound = all(each.wound for each in self.all) and any(
            each.wound and 0 < each.wound[0] < self.hp for each in self.all
        )
        return reach <= self.reach and (target.hp <= self.hp or ends_with_the_wound)


@define
class _Blow:
    """One blow in one scene."""

    series: Series
    scene: _Scene
    shares: list[tuple[_Position, Shares]] = field(factory=list)
    """The positions in which it is made."""


class _Follower:
    def __init__(self, state: State, attempt: Attempt, trials: Trials) -> None:
        assert isinstance(attempt.command, MakeAttack)
        self._state, self._attempt, self._attack, self._trials = state, attempt, attempt.command, trials
        self._versions = _Versions()
        self._places = {who: place for place, who in enumerate(attempt.targets)}
        self._unchanged = {who: self._versions.of(state[who]) for who in attempt.actors}
        self._patterns: dict[Hashable, _Patterns] = {}
        self._results: dict[Hashable, tuple[bool, _Scene]] = {}
        self._statuses: dict[Hashable, str] = {}
        self._endings: list[tuple[Ending, float]] = []
        self._damage, self._heaviest = 0.0, 0

    def follow(self) -> Reckoning:
        state, versions = self._state, self._versions
        series = self._attack.series(Table(state, NoDice(), self._attempt.force))
        targets = tuple(versions.of(state[who]) for who in self._places)
        first = _Position(series, self._attempt.told, versions.of_board(state.part(Board)), targets, -1)
        positions: dict[_Position, Shares] = {first: {(False, False): 1.0}}
        while positions:
            self._trials.allow(len(positions))
            blows, positions = self._blows_from(positions), defaultdict(lambda: defaultdict(float))
            self._results.clear()
            for kind, alike in self._by_kind(blows).items():
                patterns = self._patterns_of(kind, alike)
                for blow in alike:
                    self._make(blow, patterns, positions)
        return Reckoning(self._endings, self._damage, self._heaviest)

    def _blows_from(self, positions: dict[_Position, Shares]) -> list[_Blow]:
        """Positions in which no blow is left are noted as endings."""
        blows: dict[Hashable, _Blow] = {}
        creatures, places = self._versions.creatures, self._places
        for position, shares in positions.items():
            statuses = {who: creatures[position.targets[place]].status for who, place in places.items()}
            series = position.series.aimed({who: s == "up" for who, s in statuses.items()}.__getitem__)
            if not series:
                down, dead = fallen(self._state, self._attempt, statuses.__getitem__)
                self._endings += [(Ending(*flags, down, dead), share) for flags, share in shares.items()]
                continue
            who = series.blows[0][0]
            attacker = self._unchanged[who] if position.attacker < 0 else position.attacker
            attacker = position.targets[places[who]] if who in places else attacker
            scene = _Scene(
                position.told, position.board, attacker, position.targets[places[series.targets[0]]]
            )
            blows.setdefault((series, scene), _Blow(series, scene)).shares.append((position, shares))
        return list(blows.values())

    def _run(self, blow: _Blow, totals: tuple[int, ...]) -> Trial:
        scene, versions = blow.scene, self._versions
        changed = {c.id: c for c in (versions.creatures[scene.attacker], versions.creatures[scene.target])}
        parts = {**self._state.parts, Board: versions.boards[scene.board]}
        state = evolve(self._state, creatures={**self._state.creatures, **changed}, parts=parts)
        attempt = evolve(self._attempt, command=_NextBlow(self._attack, blow.series), told=scene.told)
        return self._trials.run(state, attempt, totals)

    def _by_kind(self, blows: list[_Blow]) -> dict[Hashable, list[_Blow]]:
        """In each kind, the target with the most hp comes first. Shadow damage changes no roll."""
        versions, kinds, probed = self._versions, defaultdict(list), dict[Hashable, Hashable]()
        for blow in sorted(blows, key=lambda blow: -versions.creatures[blow.scene.target].hp):
            target = blow.scene.target
            key = blow.series, blow.scene[:3], versions.rest[target], versions.creatures[target].hp
            if key not in probed:
                probed[key] = _kind_of(self._run(blow, _A_HIT))
            kinds[probed[key]].append(blow)
        return kinds

    def _patterns_of(self, kind: Hashable, alike: list[_Blow]) -> list[_Pattern]:
        """They are found with the first of these blows, whose target has the most hp."""
        blow, target = alike[0], self._versions.creatures[alike[0].scene.target]
        reach = sum(sum(shares.values()) for each in alike for _, shares in each.shares)
        known = self._patterns.get(kind)
        if not (known and known.hold_for(target, reach)):
            reach = min(1, 30 * reach) if len(blow.series.blows) > 1 else reach
            ways = self._trials.ways(self._run(blow, ()), to_the_end=True, reach=reach)
            found = sorted((_pattern(way, target.id) for way in ways), key=lambda each: -each.chance)
            known = self._patterns[kind] = _Patterns(found, target.hp, reach if reach < 1 else 2)
        return known.all

    def _played(self, blow: _Blow, pattern: _Pattern) -> tuple[bool, _Scene]:
        """Whether the blow is made, and the scene that it leaves."""
        versions, trial = self._versions, self._run(blow, (*pattern.totals, *_A_HIT[1:]))
        attacker, target = (
            versions.of(trial[who]) for who in (blow.series.blows[0][0], blow.series.targets[0])
        )
        board = versions.of_board(trial.state.part(Board))
        return bool(trial.landed), _Scene(blow.scene.told[len(trial.asked) :], board, attacker, target)

    def _result(self, blow: _Blow, pattern: _Pattern) -> tuple[bool, _Scene]:
        """The same, taken from a like blow if the rules have already shown what such a wound leads to."""
        scene, versions = blow.scene, self._versions
        if not pattern.wound or scene.told:
            return self._played(blow, pattern)
        target = versions.creatures[scene.target]
        hp = max(0, target.hp - pattern.wound[0])
        shadow = min(hp + 1, target.shadow + pattern.wound[1])
        health = target.id, target.status, hp, shadow > hp
        rest = blow.series, scene[:3], versions.rest[scene.target], pattern.besides, shadow > hp
        known = self._results.get((rest, self._statuses.get(health)))
        if not known:
            known = self._played(blow, pattern)
            status = self._statuses[health] = versions.creatures[known[1].target].status
            self._results[rest, status] = known
        made, left = known
        if not blow.series.blows[1:]:  # After the last blow, all that matters is whether the target stands.
            return known
        return made, _Scene(*left[:3], versions.with_health(left.target, hp, shadow))

    def _make(self, blow: _Blow, patterns: list[_Pattern], following: dict[_Position, Shares]) -> None:
        """Add where it leads to the positions that follow."""
        self._trials.pulse()
        series, places = blow.series, self._places
        who, place = series.blows[0][0], places[series.targets[0]]
        goes_on = len(series.blows) > 1 and series.blows[1][0] == who
        reach = sum(sum(shares.values()) for _position, shares in blow.shares)
        steps: dict[tuple[bool, _Scene, bool, bool], float] = defaultdict(float)
        for pattern in patterns:
            if reach * pattern.chance * _RARER < self._trials.negligible:
                break
            outcome = pattern.outcome
            steps[*self._result(blow, pattern), outcome.hit, outcome.critical] += pattern.chance
            self._damage += reach * pattern.chance * outcome.damage
            self._heaviest = max(self._heaviest, outcome.damage)
        rest = {made: series.following(made) for made in (False, True)}
        for (made, (told, board, attacker, target), hit, critical), chance in steps.items():
            for position, shares in blow.shares:
                targets = [*position.targets]
                if who in places:
                    targets[places[who]] = attacker
                targets[place] = target
                after = following[
                    _Position(rest[made], told, board, tuple(targets), attacker if goes_on else -1)
                ]
                for (hit_before, critical_before), share in shares.items():
                    after[hit_before or hit, critical_before or critical] += share * chance


def _kind_of(probe: Trial) -> Hashable:
    """Equal for blows whose dice have the same consequences."""
    rolls = tuple((q.purpose, q.dice, q.terms, q.bands) for q in probe.asked)
    sums = tuple((e.terms, e.factors, e.part, e.note) for e in probe.events if isinstance(e, Struck))
    return tuple(matchup(each.blow) for each in probe.landed), probe.attempt.told, rolls, sums


def follow_series(state: State, attempt: Attempt, trials: Trials) -> Reckoning:
    return _Follower(state, attempt, trials).follow()
