"""What many fights add up to, with 95 % confidence intervals."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from attrs import define, field

from engine.odds.fights import Result

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def chance(count: int, of: int) -> Estimate:
    """With Wilson's interval, which stays honest when a thing never or always happened."""
    middle = (count + _Z**2 / 2) / (of + _Z**2)
    spread = _Z * sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    return Estimate(count / of, middle - spread if count else 0.0, middle + spread if count < of else 1.0)


def mean(counts: Counter[int]) -> Estimate:
    """Of values that cannot be negative."""
    size, total = counts.total(), sum(value * n for value, n in counts.items())
    squares = sum(value * value * n for value, n in counts.items())
    spread = _Z * sqrt((size * squares - total * total) / max(1, size - 1)) / size
    return Estimate(total / size, max(0.0, total / size - spread), total / size + spread)


@define
class Fate:
    """Of one member of the party."""

    statuses: Counter[str] = field(factory=Counter)
    hp_lost: Counter[int] = field(factory=Counter)

    @property
    def down(self) -> Estimate:
        """Out or dead."""
        return chance(self.statuses["out"] + self.statuses["dead"], self.statuses.total())

    @property
    def dead(self) -> Estimate:
        return chance(self.statuses["dead"], self.statuses.total())


@define
class Figures:
    """Whole numbers only, so that the order in which fights come in changes nothing."""

    endings: Counter[str] = field(factory=Counter)
    rounds: Counter[int] = field(factory=Counter)
    hp_lost: Counter[int] = field(factory=Counter)
    deadly: int = 0
    """In how many fights somebody of the party died."""
    fates: list[Fate] = field(factory=list)

    @property
    def fights(self) -> int:
        return self.endings.total()

    def chance_of(self, ending: str) -> Estimate:
        return chance(self.endings[ending], self.fights)

    @property
    def death(self) -> Estimate:
        return chance(self.deadly, self.fights)

    def add(self, results: Iterable[Result]) -> None:
        for result in results:
            self.endings[result.ending] += 1
            self.rounds[result.rounds] += 1
            self.hp_lost[sum(result.hp_lost)] += 1
            self.deadly += "dead" in result.statuses
            self.fates = self.fates or [Fate() for _ in result.statuses]
            for fate, status, lost in zip(self.fates, result.statuses, result.hp_lost, strict=True):
                fate.statuses[status] += 1
                fate.hp_lost[lost] += 1
