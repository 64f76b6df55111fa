"""A stat block's other values. Each reader returns what the text says, and whether that is all it says."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.core.charts import Rulebook
from engine.core.sheets import Viability
from engine.core.spelling import fold
from engine.creatures.vulnerability import HARMS, read_vulnerability

COINS_IN_A_KILOGRAM = 20

_NUMBER = r"([+-]?(?:\d{1,3}(?:[ .]\d{3})+|\d{1,9}))(?!\d)(?:[.,]0{1,2}(?!\d))?(?![.,]\d|[kd]\d)"
_DECIMALS = {"0,5": "1/2", "0.5": "1/2", "0,25": "1/4", "0.25": "1/4"}
DATE = re.compile(r"\d{1,2}[.-] ?(\d{1,2}\.( ?\d{2,4})?|[^\W\d]{1,4}\.?)|\d{1,4}([/-]\d{1,4}){2}( [\d:]+)?")
"""What a spreadsheet makes of 1/2."""


class Figures(NamedTuple):
    table: dict[str, object]
    whole: bool = True


def _number(text: str) -> int:
    return int(re.sub("[ .]", "", text))


def _viability(key: str, text: str, book: Rulebook) -> Figures | None:
    text = re.sub(r"^0[.,]2?5(?!\d)", lambda match: _DECIMALS[match[0]], fold(text))
    match = re.match(
        r"(1/[24]|\d{1,3})(?:[.,]0+)?(?![\d/]|[.,]\d|[kd]\d)(?: ?([+-]) ?(\d{1,4})(?![\dkd]))?", text
    )
    if not match:
        return None
    if match[2] == "-" and match[1].isdigit() and int(match[3]) > int(match[1]):
        return Figures({key: match[1]}, whole=False)  # 3-5 is a range, where 1-1 is a die less one.
    viability, rest = "".join(filter(None, match.groups())), text[match.end() :].strip()
    dice = Viability.parse(viability).hp
    if hp := re.fullmatch(r"\((\d{1,6})(?: ?- ?(\d{1,6}))? ?(?:zivot\w*|zt|hp)\.?\)", rest):
        if not hp[2]:
            return Figures({key: viability, "hp": int(hp[1])})
        span = (dice.count + dice.bonus, dice.count * dice.sides + dice.bonus)
        return Figures({key: viability}, whole=(int(hp[1]), int(hp[2])) == span)
    return Figures({key: viability}, whole=not rest)


def _counted(unit: str) -> Callable[[str, str, Rulebook], Figures | None]:
    def read(key: str, text: str, book: Rulebook) -> Figures | None:
        match = re.match(_NUMBER + r"(?!/\d)", fold(text))
        rest = fold(text)[match.end() :].strip() if match else ""
        return (
            Figures({key: _number(match[1])}, bool(re.fullmatch(rf"({unit})?\.?", rest))) if match else None
        )

    return read


def _weight(key: str, text: str, book: Rulebook) -> Figures | None:
    match = re.fullmatch(rf"{_NUMBER}(?: ?- ?{_NUMBER})? ?(kg|mn|minci)?\.?", fold(text))
    if not match:
        return None
    ends = (_number(match[1]) + _number(match[2] or match[1])) * (
        COINS_IN_A_KILOGRAM if match[3] == "kg" else 1
    )
    return Figures({key: (ends + 1) // 2}, whole=not match[2])


def _size(key: str, text: str, book: Rulebook) -> Figures | None:
    match = re.match(r"(a0|[a-e])\b", fold(text))
    return Figures({key: match[1].upper()}, not fold(text)[match.end() :].strip(".")) if match else None


def _vulnerability(key: str, text: str, book: Rulebook) -> Figures:
    """`H+` is a kind of harm of its own in the full game, and must not pass for H."""
    known = re.sub(r"\b[A-Za-z]\+(?: ?\d[\d/]*)? ?(?:,|$) ?", "", text).strip(" ,")
    letters = read_vulnerability(book, known).factors
    return Figures({key: known}, known == text and all(letter in book[HARMS] for letter in letters))


READERS: dict[str, Callable[[str, str, Rulebook], Figures | None]] = {
    **dict.fromkeys(
        ("con", "int", "cha", "morale", "str_bonus", "dex_bonus", "damage", "parry"), _counted("")
    ),
    "viability": _viability,
    "hp": _counted(r"zivot\w*|zt|hp"),
    "mana": _counted(r"mag\w*"),
    "xp": _counted("zt|xp"),
    # The kind of mover that follows the figure matters only to the full game's tables of travel.
    "mobility": _counted(r"/ ?[a-z]+( [a-z]+)?"),
    "weight": _weight,
    "size": _size,
    "vulnerability": _vulnerability,
}
