"""Lengths of time as the rulebook prints them: `3 rounds`, `1-5 směn`."""

import re
from typing import NamedTuple

from engine.core import limits
from engine.core.dice import Dice
from engine.core.purposes import DURATION_ROLL
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import DAY, HOUR, MINUTE, ROUND, SHIFT
from engine.core.table import Table

_UNITS = {
    "rounds?|kol[oa]?": ROUND,
    "min(?:utes?|ut[ay]?)?": MINUTE,
    "shifts?|smen[ayu]?": SHIFT,
    "h|hours?|hod(?:in[ay]?)?": HOUR,
    "days?|den|dn[iyu]": DAY,
    "weeks?|tyden|tydn[yu]": 7 * DAY,
    "months?|mesic[eu]?": 365 * DAY // 12,
    "years?|roky?|let": 365 * DAY,
}


class Duration(NamedTuple):
    count_of: Dice
    unit: int

    @property
    def longest(self) -> int:
        return self.count_of.span[1] * self.unit


def read_duration(text: str) -> Duration:
    """
    >>> span("2-7 kol").longest
    70
    """
    amount, _, word = fold(text).rpartition(" ")
    unit = next((seconds for words, seconds in _UNITS.items() if re.fullmatch(words, word)), 0)
    if not amount or not unit:
        raise Refusal("magic.not_a_time", text=text)
    found = Duration(Dice.parse(amount), unit)
    if not 0 < found.longest <= limits.WAIT_DAYS * DAY:
        raise Refusal("magic.not_a_time", text=text)
    return found


def roll_duration(table: Table, text: str, who: int = 0) -> int:
    """In seconds."""
    dice, unit = read_duration(text)
    return max(1, table.amount(DURATION_ROLL, dice, who)) * unit
