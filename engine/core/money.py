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
    r"([1-9]\d{0,2}(?:[ .,']\d{3}){1,3}|\d{1,12})(?:[.,](\d{1,2}|-))? ?"
    rf"({'|'.join(_UNITS.values())})(?![a-z])\.?(?: (?:coins?|pieces?)\b)?"
)
"""A number and its coin, in folded text. Three digits after a point or a comma are thousands."""
_TIMES = re.compile(r"(\d{1,9}) ?[x×*] ?(\d.*)|(.+?) ?[x×*] ?(\d{1,9})", re.ASCII)
_MONEY_LIKE = re.compile(rf"[-+\d.,' x×*]*\d[.,' ]*(?:{'|'.join(_UNITS.values())})\.?", re.ASCII)
_SUMS = re.compile(rf"(?:{_SUM}(?: ?[,+] ?| (?:and|a) | ?))+", re.ASCII)


class Coins(int):
    """In coppers, written as people write money.

    >>> [int(Coins.parse(text)) for text in ("3 zl 5 st", "2gp, 7cp", "1,5 zlatých", "1.500 zl", "2 x 5 zl")]
    [350, 207, 150, 150000, 1000]
    """

    __slots__ = ()

    @classmethod
    def read(cls, text: str) -> "Coins | None":
        """None unless the whole text is money."""
        times, sums = 1, fold(text)
        if repeated := _TIMES.fullmatch(sums):
            times, sums = int(repeated[1] or repeated[4]), repeated[2] or repeated[3]
        if not _SUMS.fullmatch(sums):
            return None
        coppers = times * sum(
            Fraction(f"{re.sub('[^0-9]', '', whole)}.{part.strip('-') or 0}") * worth
            for whole, part, unit in re.findall(_SUM, sums)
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


def looks_like_money(text: str) -> bool:
    """Whether it is figures and a coin, and so no thing's name even if it cannot be read."""
    return bool(_MONEY_LIKE.fullmatch(fold(text)))


NO_COINS = Coins(0)

converter.register_unstructure_hook(Coins, lambda coppers: str(Coins(coppers)))
converter.register_structure_hook(Coins, lambda text, _: Coins.parse(text))
