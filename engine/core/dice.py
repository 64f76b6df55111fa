"""Dice and their notation."""

import re
from random import Random

from attrs import frozen

from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.spelling import fold

_DICE = re.compile(r"(\d{0,9})[kd](\d{1,9}|%)(\+(?=\+|$))?((?:(?:\+-|[+-])\d{1,9})*)", re.ASCII)
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})", re.ASCII)
_CONSTANT = re.compile(r"\d{1,9}", re.ASCII)


@frozen
class Dice:
    """Like dice plus a constant. An open die is rolled again and added on every highest face."""

    count: int = 0
    sides: int = 1
    bonus: int = 0
    open: bool = False

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read dice, a range or a plain number.

        >>> [str(Dice.parse(text)) for text in ("d6++2", "1k6+-1", "3-8", "K%", "7")]
        ['k6++2', 'k6-1', 'k6+2', 'k%', '7']
        """
        tidy = fold(text).replace(" ", "")
        if _CONSTANT.fullmatch(tidy):
            return cls(bonus=int(tidy))
        if match := _RANGE.fullmatch(tidy):
            dice = cls.spanning(int(match[1]), int(match[2]))
        elif match := _DICE.fullmatch(tidy):
            sides = 100 if match[2] == "%" else int(match[2])
            bonus = sum(map(int, re.findall(r"[+-]\d+", match[4])))
            dice = cls(int(match[1] or 1), sides, bonus, open=bool(match[3]))
            if dice.count < 1 or sides < 2:
                raise Refusal("dice.no_such_die", text=text)
        else:
            raise Refusal("dice.unreadable", text=text)
        if dice.count > limits.DICE or dice.sides > limits.SIDES:
            raise Refusal("dice.too_many", count=limits.DICE, sides=limits.SIDES)
        return dice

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
        count = self.count if self.count > 1 else ""
        sides = "%" if self.sides == 100 else self.sides
        bonus = f"{self.bonus:+}" if self.bonus else ""
        if self.open:
            bonus = "++" + bonus if self.bonus < 0 else "+" + bonus
        return f"{count}k{sides}{bonus}"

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


K6 = Dice(1, 6)
OPEN_K6 = Dice(1, 6, open=True)
K10 = Dice(1, 10)
K12 = Dice(1, 12)
K20 = Dice(1, 20)
PERCENT = Dice(1, 100)
