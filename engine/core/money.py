"""Sums of money, counted in coppers."""

import re
from fractions import Fraction

from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.serialising import converter
from engine.core.spelling import fold

GOLD, SILVER, COPPER = 100, 10, 1

_UNITS = {
    GOLD: "gp|g|gold|zl|zlat(?:y|e|ych|ak|aky|aku)",
    SILVER: "sp|silver|st|stribrn(?:y|e|ych|ak|aky|aku)",
    COPPER: "cp|coppers?|md|mk|med(?:ak|aky|aku|eny|ene|enych)",
}
_SUM = (
    r"(\d{1,3}(?: \d{3}){1,3}|\d{1,12})(?:[.,](\d{1,2}))? ?"
    rf"({'|'.join(_UNITS.values())})(?![a-z])\.?(?: (?:coins?|pieces?)\b)?"
)
"""A number and its coin, in folded text."""
_SUMS = re.compile(rf"(?:{_SUM}(?: ?[,+] ?| (?:and|a) | ?))+", re.ASCII)


class Coins(int):
    """In coppers, written as people write money.

    >>> [int(Coins.parse(text)) for text in ("3 zl 5 st", "2gp, 7cp", "1,5 zlatých")]
    [350, 207, 150]
    """

    __slots__ = ()

    @classmethod
    def read(cls, text: str) -> "Coins | None":
        """None unless the whole text is money."""
        if not _SUMS.fullmatch(fold(text)):
            return None
        coppers = sum(
            Fraction(f"{whole.replace(' ', '')}.{part or 0}") * worth
            for whole, part, unit in re.findall(_SUM, fold(text))
            for worth, spellings in _UNITS.items()
            if re.fullmatch(spellings, unit)
        )
        if coppers.denominator != 1 or coppers > limits.NUMBER:
            raise Refusal("belongings.not_money", text=text)
        return cls(coppers)

    @classmethod
    def parse(cls, text: str) -> "Coins":
        """A bare number is gold."""
        coins = cls.read(text)
        if coins is None and (coins := cls.read(f"{text or 0} zl")) is None:
            raise Refusal("belongings.not_money", text=text)
        return coins

    def spelled(self, gold: str, silver: str, copper: str) -> str:
        counts = {gold: self // GOLD, silver: self % GOLD // SILVER, copper: self % SILVER}
        return " ".join(f"{count} {unit}" for unit, count in counts.items() if count) or f"0 {gold}"

    def __str__(self) -> str:
        return self.spelled("zl", "st", "md")


NO_COINS = Coins(0)

converter.register_unstructure_hook(Coins, lambda coppers: str(Coins(coppers)))
converter.register_structure_hook(Coins, lambda text, _: Coins.parse(text))
