"""Every way for one blow, or one stretch of a spell, to go."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.core.state import State
from engine.odds.attempts import Attempt
from engine.odds.branches import branches
from engine.odds.merging import gist, unspent
from engine.odds.trial import Outcome, Trial

MOST_TRIALS = 30_000


class Way(NamedTuple):
    """It stands for all with its outcome."""

    trial: Trial
    outcome: Outcome
    chance: float


class Ending(NamedTuple):
    hit: bool
    critical: bool
    down: bool
    dead: bool


class Reckoning(NamedTuple):
    """Where a command can end. The chances fall short of 1 by what was left out as negligible."""

    endings: list[tuple[Ending, float]]
    damage: float
    heaviest: int
    """The most that one blow did."""


Shares = dict[tuple[bool, bool], float]
"""A position's chance, by whether there has been a hit and a critical on the way to it."""


def fallen(start: State, attempt: Attempt, status: Callable[[int], str]) -> tuple[bool, bool]:
    """Whether a target is down, and whether one is dead. Of several, only those that stood count."""
    standing = [who for who in attempt.targets if start[who].status == "up"]
    statuses = set(map(status, standing or attempt.targets))
    return bool(statuses - {"up"}), "dead" in statuses


class Trials:
    """Runs them, up to a limit."""

    def __init__(self, pulse: Callable[[], None], negligible: float) -> None:
        self.pulse, self.negligible, self._count = pulse, negligible, 0

    def allow(self, more: int) -> None:
        if self._count + more > MOST_TRIALS:
            raise Refusal("odds.too_many")

    def run(self, state: State, attempt: Attempt, totals: tuple[int, ...]) -> Trial:
        self.pulse()
        self.allow(1)
        trial = Trial(state, attempt, totals)
        self._count += max(1, len(trial.landed))
        return trial

    def going_on(self, start: Trial, totals: tuple[int, ...]) -> Trial:
        """With these totals for the rolls that follow."""
        return self.run(start.origin, start.attempt, start.totals + totals)

    def ways(self, start: Trial, to_the_end: bool = False, reach: float = 1) -> list[Way]:
        """Every answer to every roll, until the blow or the command is over.

        The less likely it is to be reached, the sooner the longest series of sixes are left out.
        """
        since = 0 if to_the_end else len(start.events)
        if not start.question:
            return [Way(start, start.outcome(since), 1)]
        ways: dict[Hashable, Way] = {}
        waiting = [(start, 1.0)]
        while waiting:
            following: dict[Hashable, tuple[Trial, float]] = {}
            for before, so_far in waiting:
                assert before.question
                for natural, share in branches(before.question, self.negligible / so_far / reach):
                    trial, chance = self.going_on(before, (natural,)), so_far * share
                    if trial.question and trial.progress == start.progress:
                        trial, others = following.get(key := gist(trial, since), (trial, 0.0))
                        following[key] = trial, others + chance
                    elif trial.question and to_the_end:
                        key = trial.outcome(since), gist(trial, trial.landed[-1].end)
                        trial, others = following.get(key, (trial, 0.0))
                        following[key] = trial, others + chance
                    else:
                        outcome = trial.outcome(since)
                        key = outcome, unspent(trial) if trial.question and start.attempt.magic else None
                        way = ways.get(key) or Way(trial, outcome, 0.0)
                        ways[key] = Way(way.trial, outcome, way.chance + chance)
            waiting = list(following.values())
        return list(ways.values())
