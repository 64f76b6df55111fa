"""Dice against expectation."""

from math import sqrt

from attrs import define

from engine.core.dice import Dice


def mean_and_variance(die: Dice) -> tuple[float, float]:
    """Of one die. An open one is so many highest faces, and then one of the others.

    >>> [round(figure, 2) for figure in mean_and_variance(Dice(1, 6, open=True))]
    [4.2, 10.64]
    """
    sides = die.sides
    if not die.open:
        return (sides + 1) / 2, (sides**2 - 1) / 12
    others = sides - 1
    return sides / others + sides / 2, sides**3 / others**2 + (others**2 - 1) / 12


@define
class Luck:
    """All the dice of one kind that one roller threw."""

    die: Dice
    count: int = 0
    total: int = 0

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def expected(self) -> float:
        return mean_and_variance(self.die)[0]

    @property
    def deviation(self) -> float:
        """How far the total is from its expectation, in standard deviations."""
        mean, variance = mean_and_variance(self.die)
        return (self.total - self.count * mean) / sqrt(self.count * variance)
