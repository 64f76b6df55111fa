"""The answers that a roll can have, each with its chance."""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from math import ceil, log

from engine.core.answers import Question
from engine.core.refusal import Refusal

_MOST_TOTALS = 3_000

Branches = tuple[tuple[int, float], ...]


def branches(question: Question, negligible: float) -> Branches:
    """One total for each band that matters. Open dice are followed until the rest is negligible."""
    dice = question.dice
    throws = max(1, ceil(log(dice.count / negligible, dice.sides))) if dice.open else 0
    return _banded(dice.count, dice.sides, throws, question.bands)


def _one_die(sides: int, throws: int) -> dict[int, float]:
    if not throws:
        return dict.fromkeys(range(1, sides + 1), 1 / sides)
    return {n * sides + face: 1 / sides ** (n + 1) for n in range(throws) for face in range(1, sides)}


@lru_cache(maxsize=256)
def _banded(count: int, sides: int, throws: int, bands: tuple[int, ...]) -> Branches:
    die, totals = _one_die(sides, throws), {0: 1.0}
    if count * len(die) > _MOST_TOTALS:
        raise Refusal("odds.too_many")
    for _ in range(count):
        sums: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            for face, share in die.items():
                sums[total + face] += chance * share
        totals = sums
    found: dict[int, tuple[int, float]] = {}
    for total, chance in sorted(totals.items()):
        band = bisect_left(bands, total) if bands else total
        lowest, before = found.get(band, (total, 0.0))
        found[band] = lowest, before + chance
    return tuple(found.values())
