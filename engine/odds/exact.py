"""Exact odds: the command is run for every way in which its dice can fall.

It is followed a blow at a time, and ways that lead to the same position go on as one.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from attrs import evolve

from engine.alchemy.using import UseItem
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.magic.casting import Cast, SpellCast
from engine.odds.attempts import Attempt
from engine.odds.branches import branches
from engine.odds.merging import condition, gist, matchup, unspent, wounded
from engine.odds.trial import Outcome, Trial

CHANCE_ERROR, DAMAGE_ERROR = 0.0005, 0.025
"""The most that leaving out the longest series of sixes may cost."""
_NEGLIGIBLE = 4e-6
_UNSEEN_DAMAGE = 1_000
"""What a hit is feared to do while none has been seen."""
_MOST_TRIALS = 30_000


class Odds(NamedTuple):
    """Of several blows or targets, a chance is that of at least one, and the damage is the sum."""

    hit: float
    mean_damage: float
    critical: float
    takedown: float
    """The target ends up out or dead."""
    kill: float


class _Way(NamedTuple):
    """A way for one blow to go, which stands for all with its outcome."""

    trial: Trial
    outcome: Outcome
    chance: float


class _Pattern(NamedTuple):
    """A way, as it can be tried on another blow."""

    totals: tuple[int, ...]
    rolls: Hashable
    outcome: Outcome
    chance: float


Shares = dict[tuple[bool, bool], float]
"""A position's chance, by whether there has been a hit and a critical on the way to it."""


def _rolls(trial: Trial, start: Trial) -> Hashable:
    return tuple((q.purpose, q.dice, q.terms, q.bands) for q in trial.asked[len(start.asked) :])


def _probe(state: State, attempt: Attempt) -> Trial:
    """The command with every roll at its lowest. A slow spell is taken as cast to its end, undisturbed."""
    command, probe = attempt.command, Trial(state, attempt, (1,) * _MOST_TRIALS)
    casts = [event for event in probe.events if isinstance(event, SpellCast)]
    if (isinstance(command, Cast) and not casts) or (isinstance(command, UseItem) and command.item.delay):
        raise Refusal("odds.later")
    return _probe(evolve(state, fight=None), attempt) if any(cast.begun for cast in casts) else probe


class _Enumeration:
    def __init__(self, state: State, attempt: Attempt, pulse: Callable[[], None]) -> None:
        probe = _probe(state, attempt)
        self._state, self._attempt, self._pulse = probe.origin, attempt, pulse
        self._trials = 0
        self._wounds_once = len(set(wounded(probe))) == len(wounded(probe))
        self._negligible = _NEGLIGIBLE / max(1, len(probe.landed)) ** 1.5
        self._patterns: dict[Hashable, list[list[_Pattern]]] = defaultdict(list)

    def odds(self) -> Odds:
        while True:
            odds, missing, heaviest = self._follow()
            excess = missing * max(1 / CHANCE_ERROR, (heaviest or _UNSEEN_DAMAGE) / DAMAGE_ERROR)
            if excess <= 1:
                return odds
            self._negligible /= 3 * excess
            self._patterns.clear()

    def _try(self, start: Trial, totals: tuple[int, ...]) -> Trial:
        """With these totals for the rolls that follow."""
        self._pulse()
        self._trials += 1 + len(start.landed)
        self._allow(0)
        return Trial(start.origin, start.attempt, start.totals + totals)

    def _allow(self, more: int) -> None:
        if self._trials + more > _MOST_TRIALS:
            raise Refusal("odds.too_many")

    def _follow(self) -> tuple[Odds, float, int]:
        """The odds, the chance that they leave out, and the most damage that one blow did."""
        first = Trial(self._state, self._attempt)
        outcome = first.outcome(0)
        damage, heaviest = float(outcome.damage), outcome.damage
        positions: list[tuple[Trial, Shares]] = [(first, {(outcome.hit, outcome.critical): 1.0})]
        results: list[tuple[tuple[bool, ...], float]] = []
        while positions:
            following: dict[Hashable, tuple[Trial, Shares]] = {}
            steps = 0
            for start, shares in positions:
                if not start.question:
                    results += [((*flags, *self._fallen(start)), share) for flags, share in shares.items()]
                    continue
                for position, totals, outcome, chance in self._steps(start, sum(shares.values())):
                    steps += 1
                    if position not in following:
                        following[position] = self._try(start, totals), defaultdict(float)
                    for (hit, critical), share in shares.items():
                        following[position][1][hit or outcome.hit, critical or outcome.critical] += (
                            share * chance
                        )
                        damage += share * chance * outcome.damage
                    heaviest = max(heaviest, outcome.damage)
            unfinished = sum(bool(trial.question) for trial, _ in following.values())
            self._allow(unfinished * steps // len(positions) // 2)  # Give up early on what is hopeless.
            positions = list(following.values())
        whole = sum(share for _, share in results)
        hits, criticals, down, dead = (sum(s for flags, s in results if flags[i]) / whole for i in range(4))
        return Odds(hits, damage / whole, criticals, down, dead), 1 - whole, heaviest

    def _steps(
        self, start: Trial, reach: float
    ) -> Iterator[tuple[Hashable, tuple[int, ...], Outcome, float]]:
        """For each way of the next blow: the position that it leads to, its totals, outcome and chance."""
        alone = start.alone()
        blows = [*(each.blow for each in start.landed), *filter(None, [start.blow])]
        pairs = tuple((blow.attacker.id, blow.target.id) for blow in blows)
        before = {who: condition(creature) for who, creature in start.state.creatures.items()}
        for trial, outcome, chance in self._ways(alone, self._negligible / 10 / reach):
            position: list[Hashable] = [pairs]
            if not (self._wounds_once and self._attempt.magic):
                position += [
                    before.get(who) if creature is start.state.creatures.get(who) else condition(creature)
                    for who, creature in trial.state.creatures.items()
                ]
            if trial.question:
                position.append(gist(trial, len(trial.events)))
                position.append((wounded(trial), unspent(trial)) if self._attempt.magic else matchup(trial))
            position.append(self._fallen(trial))
            yield tuple(position), trial.totals[len(alone.totals) :], outcome, chance

    def _fallen(self, trial: Trial) -> tuple[bool, bool]:
        """Whether a target is down, and whether one is dead. Of several, only those that stood count."""
        targets = self._attempt.targets
        standing = [who for who in targets if self._state[who].status == "up"]
        statuses = {trial[who].status for who in standing or targets}
        return bool(statuses - {"up"}), "dead" in statuses

    def _ways(self, start: Trial, least: float) -> list[_Way]:
        known = self._patterns[matchup(start)]
        for patterns in known:
            ways = self._repeated(start, [pattern for pattern in patterns if pattern.chance > least])
            if ways is not None:
                return ways
        ways = self._enumerated(start)
        skip = len(start.totals)
        known.append([_Pattern(w.trial.totals[skip:], _rolls(w.trial, start), *w[1:]) for w in ways])
        return ways

    def _repeated(self, start: Trial, patterns: list[_Pattern]) -> list[_Way] | None:
        """The ways of a like blow, if each of them asks for the same rolls here and does the same."""
        ways = []
        for totals, rolls, outcome, chance in patterns:
            trial = self._try(start, totals)
            if _rolls(trial, start) != rolls or trial.outcome(len(start.events)) != outcome:
                return None
            ways.append(_Way(trial, outcome, chance))
        return ways

    def _enumerated(self, start: Trial) -> list[_Way]:
        """Every answer to every roll, until the blow or the command is over."""
        since = len(start.events)
        ways: dict[Hashable, _Way] = {}
        waiting = [(start, 1.0)]
        while waiting:
            following: dict[Hashable, tuple[Trial, float]] = {}
            for before, reach in waiting:
                assert before.question
                for natural, share in branches(before.question, self._negligible / reach):
                    trial, chance = self._try(before, (natural,)), reach * share
                    if trial.question and trial.progress == start.progress:
                        trial, others = following.get(key := gist(trial, since), (trial, 0.0))
                        following[key] = trial, others + chance
                    else:
                        outcome = trial.outcome(since)
                        key = outcome, unspent(trial) if trial.question and self._attempt.magic else None
                        way = ways.get(key) or _Way(trial, outcome, 0.0)
                        ways[key] = _Way(way.trial, outcome, way.chance + chance)
            waiting = list(following.values())
        return list(ways.values())


def exact_odds(state: State, attempt: Attempt, pulse: Callable[[], None] = lambda: None) -> Odds:
    """Raises the `Refusal` that the command would meet. `pulse` is called often, and may raise to stop."""
    return _Enumeration(state, attempt, pulse).odds()
