"""Dice and their notation."""

import re
from random import Random

from attrs import evolve, frozen

from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.spelling import fold

_MOST_TIMES = 1_000_000
_TERM = re.compile(
    r"(?P<sign>\+-|[+-])(?:(?:(?P<before>\d{1,9})x)?(?P<count>\d{0,9})[kd](?P<sides>\d{1,9}|%)"
    r"(?P<open>\+(?=[+x]|$))?(?:x(?P<after>\d{1,9}))?|(?P<constant>\d{1,9}))(?=[+-]|$)",
    re.ASCII,
)
_MULTIPLIED = re.compile(r"(?:\(([^()]+)\)|(\d{1,9}-\d{1,9}))x(\d{1,9})|(\d{1,9})x\(([^()]+)\)", re.ASCII)
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})", re.ASCII)
_CONSTANT = re.compile(r"\d{1,9}", re.ASCII)
_TWO_NUMBERS = re.compile(r"[\d%] (?!\d{3}(?!\d))\d", re.ASCII)


@frozen
class Dice:
    """Like dice, so many `times` over, plus a constant, `plus` any other dice.

    An open die is rolled again and added on every highest face.
    """

    count: int = 0
    sides: int = 1
    bonus: int = 0
    open: bool = False
    times: int = 1
    """Negative for dice that are subtracted."""
    plus: tuple["Dice", ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read dice, a range or a plain number.

        >>> [str(Dice.parse(text)) for text in ("d6++2", "1k6+-1", "3-8", "K%", "(k6+2) × 10", "k6-d4")]
        ['k6++2', 'k6-1', 'k6+2', 'k%', 'k6x10+20', 'k6-k4']
        """
        tidy, times = fold(text).replace(" ", "").replace("×", "x").replace("*", "x"), 1
        if _TWO_NUMBERS.search(fold(text)):
            raise Refusal("dice.unreadable", text=text)
        if match := _MULTIPLIED.fullmatch(tidy):
            tidy, times = match[1] or match[2] or match[5], int(match[3] or match[4])
        if _CONSTANT.fullmatch(tidy):
            dice = cls(bonus=int(tidy))
        elif match := _RANGE.fullmatch(tidy):
            dice = cls.spanning(int(match[1]), int(match[2]))
        else:
            dice = cls._sum(tidy, text)
        groups = dice._multiplied(times).groups
        if sum(d.count for d in groups) > limits.DICE or max(d.sides for d in groups) > limits.SIDES:
            raise Refusal("dice.too_many", count=limits.DICE, sides=limits.SIDES)
        if (
            any(d.count and not 0 < abs(d.times) <= _MOST_TIMES for d in groups)
            or abs(groups[-1].bonus) > limits.NUMBER
        ):
            raise Refusal("dice.multiplier", limit=_MOST_TIMES)
        return dice._multiplied(times)

    @classmethod
    def _sum(cls, tidy: str, text: str) -> "Dice":
        groups, bonus, at, signed = [], 0, 0, tidy if tidy.startswith("-") else "+" + tidy
        while match := _TERM.match(signed, at):
            at, sign = match.end(), -1 if match["sign"].endswith("-") else 1
            if match["constant"]:
                bonus += sign * int(match["constant"])
                continue
            count, sides = int(match["count"] or 1), 100 if match["sides"] == "%" else int(match["sides"])
            if count < 1 or sides < 2:
                raise Refusal("dice.no_such_die", text=text)
            times = sign * int(match["before"] or 1) * int(match["after"] or 1)
            groups.append(cls(count, sides, open=bool(match["open"]), times=times))
        if at < len(signed) or not groups:
            raise Refusal("dice.unreadable", text=text)
        return evolve(groups[0], bonus=bonus, plus=tuple(groups[1:]))

    def _multiplied(self, by: int) -> "Dice":
        plus = tuple(dice._multiplied(by) for dice in self.plus)
        return evolve(self, bonus=self.bonus * by, times=self.times * by if self.count else 1, plus=plus)

    def repeated(self, number: int) -> "Dice":
        """Rolled so many times, as far as the limit on dice allows."""
        plus = tuple(dice.repeated(number) for dice in self.plus)
        return evolve(self, count=min(limits.DICE, self.count * number), bonus=self.bonus * number, plus=plus)

    @property
    def groups(self) -> tuple["Dice", ...]:
        """Each kind of die by itself, as it is rolled. The constant goes with the last."""
        if not self.plus:
            return (self,)
        return evolve(self, bonus=0, plus=()), *self.plus[:-1], evolve(self.plus[-1], bonus=self.bonus)

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most, with no die rolled again."""
        ends = [sorted((d.count * d.times, d.count * d.sides * d.times)) for d in self.groups]
        return self.bonus + sum(low for low, _ in ends), self.bonus + sum(high for _, high in ends)

    @classmethod
    def spanning(cls, low: int, high: int) -> "Dice":
        """The dice that the rulebook means by `low-high`."""
        span = high - low
        if span < 0:
            raise Refusal("dice.unreadable", text=f"{low}-{high}")
        if span == 0:
            return cls(bonus=low)
        for sides in (6, 10):
            if high == low * sides:
                return cls(low, sides)
        for sides in (6, 10):
            count, rest = divmod(span, sides - 1)
            if not rest:
                return cls(count, sides, low - count)
        return cls(1, span + 1, low - 1)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        text = ""
        for dice in (self, *self.plus):
            text += _signed(text, dice.times) + str(dice.count if dice.count > 1 else "")
            text += f"k{'%' if dice.sides == 100 else dice.sides}{'+' * dice.open}"
            text += f"x{abs(dice.times)}" if abs(dice.times) != 1 else ""
        return (text + (f"{_signed(text, self.bonus)}{abs(self.bonus)}" if self.bonus else "")).removeprefix(
            "+"
        )

    def can_show(self, natural: int) -> bool:
        """Whether the faces can add up to this."""
        if not self.open:
            return self.count <= natural <= self.count * self.sides
        if self.count > 1 and self.sides == 2:
            return natural >= self.count and (natural - self.count) % 2 == 0
        return natural >= self.count and (self.count > 1 or natural % self.sides != 0)

    def faces_of(self, natural: int) -> tuple[int, ...]:
        """The faces behind a sum, which only a single die gives away."""
        if self.count != 1:
            return ()
        if self.open:
            again, last = divmod(natural, self.sides)
            return (self.sides,) * again + (last,)
        return (natural,)

    def throw(self, random: Random) -> tuple[int, ...]:
        faces = []
        for _ in range(self.count):
            # Of Random's methods, only `random` is promised to give the same numbers in every Python.
            while (face := 1 + int(random.random() * self.sides)) == self.sides and self.open:
                faces.append(face)
            faces.append(face)
        return tuple(faces)


def _signed(before: str, number: int) -> str:
    """After an open die's plus, a minus needs a plus of its own."""
    return "+" if number > 0 else "+-" if before.endswith("+") else "-"


K6 = Dice(1, 6)
OPEN_K6 = Dice(1, 6, open=True)
K10 = Dice(1, 10)
K12 = Dice(1, 12)
K20 = Dice(1, 20)
PERCENT = Dice(1, 100)
