"""A trap's roll in the words of the `trap` command: `dex 7 -/k6`, `int+roz 6 1-6/2-12 by fire level 3`."""

import re

from engine.adventuring.traps import POISON
from engine.core.refusal import Refusal
from engine.core.spelling import fold

_ROLL = re.compile(
    r"(?P<tests>[a-z]+(?:\+[a-z]+)*)[ ~-]+(?P<danger>\d{1,3})"
    r"(?:(?: [~-] | ?~ ?| )(?:(?P<lucky>[^/ ]*)/)?(?P<unlucky>[\dkd%+-]+|nic|none))?"
    r"(?P<rest>(?: .+)?)"
)
_LEVEL = re.compile(r" (?:level|uroven) (\d+)")
_HARM = re.compile(r" (?:by|cim|druh) (.+)")


def trap_table(text: str) -> dict[str, object]:
    """What tests CON is a poison, unless another harm is named.

    >>> trap_table("odl 7 1-6/2-12")["harm"], trap_table("Obr ~ 7 ~ nic/k6")["lucky"]
    ('H', '0')
    """
    match = _ROLL.fullmatch(re.sub(r" ?([+/]) ?", r"\1", fold(text)))
    level = _LEVEL.search(match["rest"]) if match else None
    harm = _HARM.fullmatch(rest := _LEVEL.sub("", match["rest"])) if match else None
    if not match or (rest and not harm):
        raise Refusal("dungeon.not_a_roll", text=text)
    tests = match["tests"].split("+")
    poison = not harm and not {"con", "odl", "odolnost", "constitution"}.isdisjoint(tests)
    lucky, unlucky = (
        "0" if dice in (None, "", "-", "nic", "none") else dice for dice in match.group("lucky", "unlucky")
    )
    return {
        "tests": tests,
        "danger": match["danger"],
        "lucky": lucky,
        "unlucky": unlucky,
        "harm": harm[1] if harm else POISON * poison,
        "name": "poison" if poison else "trap",
        "level": level[1] if level else 0,
    }
