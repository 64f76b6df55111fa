"""How many of a fight's monsters make it easy, fair or deadly. The three grades are ours."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from attrs import evolve

from engine.odds.fights import Matchup, play_out

Grade = Literal["easy", "fair", "deadly"]
MOST_ENEMIES = 30
_LIMITS: dict[Grade, tuple[float, float]] = {"easy": (0.05, 0.10), "fair": (0.25, 0.40)}
"""At most so many fights are not won, and in at most so many somebody of the party dies."""
_FEWEST_FIGHTS, _MOST_FIGHTS = 10, 50


class Advice(NamedTuple):
    enemies: int
    """How many there are."""
    easy: int
    fair: int
    """The most that are so, or gentler. 0 if even one is worse."""
    fights: int
    """For each number that was tried."""

    @property
    def deadly(self) -> int | None:
        """The fewest that are so. None if `MOST_ENEMIES` are not."""
        return self.fair + 1 if self.fair < MOST_ENEMIES else None


def grade(not_won: float, deaths: float) -> Grade:
    within = (name for name, most in _LIMITS.items() if not_won <= most[0] and deaths <= most[1])
    return next(within, "deadly")


def _most(holds: Callable[[int], bool], low: int, guess: int) -> int:
    """The greatest number for which it holds, given that it does for `low`."""
    high = MOST_ENEMIES + 1
    while high - low > 1:
        guess = max(low + 1, min(high - 1, guess))
        low, high = (guess, high) if holds(guess) else (low, guess)
        guess = low + low // 2 + 1 if high > MOST_ENEMIES else (low + high) // 2
    return low


def advise(plan: Matchup, forecast_fights: int, pulse: Callable[[], None] = lambda: None) -> Advice:
    """It takes more enemies never to make a fight easier, and so tries only a few numbers."""
    fights = min(forecast_fights, _MOST_FIGHTS, max(_FEWEST_FIGHTS, forecast_fights // 25))

    @cache
    def grade_of(enemies: int) -> Grade:
        not_won = deaths = 0
        for number in range(fights):
            result = play_out(evolve(plan, enemies=enemies), number, pulse)
            not_won, deaths = not_won + (result.ending != "won"), deaths + ("dead" in result.statuses)
            if grade(not_won / fights, deaths / fights) == "deadly":
                break
        return grade(not_won / fights, deaths / fights)

    enemies = plan.check()
    easy = _most(lambda count: grade_of(count) == "easy", 0, enemies)
    return Advice(enemies, easy, _most(lambda count: grade_of(count) != "deadly", easy, easy + 1), fights)
