"""Exact odds: the command is run for every way in which its dice can fall.

It is followed a blow or a wound at a time, and ways that lead to the same position go on as one.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from attrs import evolve

from engine.alchemy.using import UseItem
from engine.combat.attacking import MakeAttack
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Table
from engine.magic.casting import Cast, SpellCast
from engine.odds.attempts import Attempt
from engine.odds.merging import condition, gist, unspent, wounded
from engine.odds.series import follow_series
from engine.odds.trial import Outcome, Trial
from engine.odds.ways import MOST_TRIALS, Ending, Reckoning, Shares, Trials, fallen
from engine.tactics.checks import NoDice

CHANCE_ERROR, DAMAGE_ERROR = 0.0005, 0.025
"""The most that leaving out the longest series of sixes may cost."""
_NEGLIGIBLE = 4e-6
_UNSEEN_DAMAGE = 1_000
"""What a hit is feared to do while none has been seen."""


class Odds(NamedTuple):
    """Of several blows or targets, a chance is that of at least one, and the damage is the sum."""

    hit: float
    mean_damage: float
    critical: float
    takedown: float
    """The target ends up out or dead."""
    kill: float


def _probe(state: State, attempt: Attempt) -> Trial:
    """The command with every roll at its lowest. A slow spell is taken as cast to its end, undisturbed."""
    command, probe = attempt.command, Trial(state, attempt, (1,) * MOST_TRIALS)
    casts = [event for event in probe.events if isinstance(event, SpellCast)]
    if (isinstance(command, Cast) and not casts) or (isinstance(command, UseItem) and command.item.delay):
        raise Refusal("odds.later")
    return _probe(evolve(state, fight=None), attempt) if any(cast.begun for cast in casts) else probe


def _steps(
    start: Trial, trials: Trials, wounds_once: bool
) -> Iterator[tuple[Hashable, Trial, Outcome, float]]:
    """For each way of what comes next: the position that it leads to, a run of it, its outcome and chance."""
    attempt = start.attempt
    before = {who: condition(creature) for who, creature in start.state.creatures.items()}
    for trial, outcome, chance in trials.ways(start):
        position: list[Hashable] = [fallen(start.origin, attempt, trial.status_of)]
        if trial.question and not (wounds_once and attempt.magic):
            position += [
                before.get(who) if creature is start.state.creatures.get(who) else condition(creature)
                for who, creature in trial.state.creatures.items()
            ]
        if trial.question:
            position += [len(trial.landed), gist(trial, len(trial.events))]
            position += [wounded(trial), unspent(trial)] if attempt.magic else []
        yield tuple(position), trial, outcome, chance


def _follow_whole(probe: Trial, trials: Trials) -> Reckoning:
    """For a single blow, and for magic. Each run is of the whole command, from its start."""
    wounds_once = len(set(wounded(probe))) == len(wounded(probe))
    first = Trial(probe.origin, probe.attempt)
    outcome = first.outcome(0)
    damage, heaviest = float(outcome.damage), outcome.damage
    positions: list[tuple[Trial, Shares]] = [(first, {(outcome.hit, outcome.critical): 1.0})]
    endings: list[tuple[Ending, float]] = []
    while positions:
        following: dict[Hashable, tuple[Trial, Shares]] = {}
        steps = 0
        for start, shares in positions:
            if not start.question:
                down, dead = fallen(start.origin, start.attempt, start.status_of)
                endings += [(Ending(*flags, down, dead), share) for flags, share in shares.items()]
                continue
            for position, trial, outcome, chance in _steps(start, trials, wounds_once):
                steps += 1
                after = following.setdefault(position, (trial, defaultdict(float)))[1]
                for (hit, critical), share in shares.items():
                    after[hit or outcome.hit, critical or outcome.critical] += share * chance
                    damage += share * chance * outcome.damage
                heaviest = max(heaviest, outcome.damage)
        unfinished = sum(bool(trial.question) for trial, _ in following.values())
        trials.allow(unfinished * steps // len(positions) // 2)  # Give up early on what is hopeless.
        positions = list(following.values())
    return Reckoning(endings, damage, heaviest)


def _is_a_series(probe: Trial) -> bool:
    attack = probe.attempt.command
    return (
        isinstance(attack, MakeAttack) and len(attack.series(Table(probe.origin, NoDice(), True)).blows) > 1
    )


def exact_odds(state: State, attempt: Attempt, pulse: Callable[[], None] = lambda: None) -> Odds:
    """Raises the `Refusal` that the command would meet. `pulse` is called often, and may raise to stop."""
    probe = _probe(state, attempt)
    trials = Trials(pulse, _NEGLIGIBLE / max(1, len(probe.landed)))
    while True:
        found = follow_series(state, attempt, trials) if _is_a_series(probe) else _follow_whole(probe, trials)
        whole = sum(share for _ending, share in found.endings)
        excess = (1 - whole) * max(1 / CHANCE_ERROR, (found.heaviest or _UNSEEN_DAMAGE) / DAMAGE_ERROR)
        if excess <= 1:
            hit, critical, down, dead = (sum(s for e, s in found.endings if e[i]) / whole for i in range(4))
            return Odds(hit, found.damage / whole, critical, down, dead)
        trials.negligible /= 3 * excess
