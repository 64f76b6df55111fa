"""Viability and hit points, which authors give under either label, and often both at once."""

import re
from typing import NamedTuple

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.figures import left_of_most
from content.importing.words import COUNT, HP, NUMBER, number, plain
from engine.core.sheets import Viability

_DECIMALS = {"0,5": "1/2", "0.5": "1/2", "0,25": "1/4", "0.25": "1/4"}
_VIABILITY = re.compile(
    r"(1/[24]|\d{1,3})(?:[.,]0+)?(?: ?[kd]8)?(?![\d]|/\d{1,2}$|[.,]\d|[kd]\d| \d{3})"
    r"(?: ?([+-]) ?(\d{1,4})(?![\dkd]))?"
)
_HP = re.compile(
    rf"(?P<first>{NUMBER}|{COUNT}\b)(?:[.,]0{{1,2}}(?!\d))?(?![.,]\d|[kd]\d)"
    rf"(?: ?(?P<link>-|az|to|nebo|ci|or|a|and|/|ze?|of) ?(?P<second>{NUMBER}|{COUNT}\b))?(?P<unit> ?{HP})?"
)
_LABELLED_VIABILITY = re.compile(r"\(?(?:zvt|zs|zivotaschopnost|viability)\.?:? ?([^()]+)\)?")
_LABELLED_HP = re.compile(rf"(?:{HP}):? ?({NUMBER})")
_SEVERAL = re.compile(rf"(\d{{1,3}})(?:, \d{{1,3}}){{1,20}} (?:a|and|nebo|or) \d{{1,3}} ?{HP}")
_WITH_MAXIMUM = re.compile(
    rf"(?:(?P<now>{NUMBER})[ ,;/(]+)?(?:z )?(?:max(?:imum|imalne)?|celkem)[.: ]*(?P<most>{NUMBER})\)?"
)
_SPANS = {(1, 2): "1/4", (1, 4): "1/2", (1, 8): "1"}


class _Life(NamedTuple):
    table: dict[str, object]
    whole: bool = True


def _hit_points(match: re.Match[str]) -> _Life:
    """`21/25` is what is left and the maximum. Of a range or a choice, the first is taken."""
    first, second = number(match["first"]), number(match["second"] or match["first"])
    if match["link"] in ("-", "az", "to") and (first, second) in _SPANS:
        return _Life({"viability": _SPANS[first, second]})
    if match["link"] in ("/", "z", "ze", "of"):
        return _Life(left_of_most("hp", first, second))
    return _Life({"hp": first}, first == second)


def _viability(text: str) -> _Life | None:
    text = re.sub(r"^0[.,]2?5(?!\d)", lambda match: _DECIMALS[match[0]], text)
    match = _VIABILITY.match(text)
    if not match:
        return None
    if match[2] == "-" and match[1].isdigit() and int(match[3]) > int(match[1]) and "8" not in match[0][1:3]:
        return _Life({"viability": match[1]}, whole=False)  # 3-5 is a range, where 1-1 is a die less one.
    viability, rest = "".join(filter(None, match.groups())), text[match.end() :].strip(" ()=/,;.")
    dice, hp = Viability.parse(viability).hp, _HP.fullmatch(rest)
    if given := _LABELLED_HP.fullmatch(rest):
        return _Life({"viability": viability, "hp": number(given[1])})
    if hp and hp["unit"] and not hp["second"]:
        return _Life({"viability": viability, "hp": number(hp["first"])})
    if hp and hp["unit"]:
        span = dice.span
        return _Life({"viability": viability}, (number(hp["first"]), number(hp["second"])) == span)
    return _Life({"viability": viability}, whole=not rest or bool(match[2] and re.fullmatch(HP, rest)))


def _life(key: str, text: str) -> _Life | None:
    if about := re.match(r"(?:cca\.?|asi|kolem|about|~) ?(?=\d)", text):
        life = _life(key, text[about.end() :])
        return life and life._replace(whole=False)
    if several := _SEVERAL.fullmatch(text):
        return _Life({"hp": int(several[1])}, whole=False)
    if die := re.fullmatch(rf"1?[kd]([24])(?: ?{HP})?", text):
        return _Life({"viability": _SPANS[1, int(die[1])]})
    if key == "hp" and (most := _WITH_MAXIMUM.fullmatch(text)):
        return _Life(left_of_most("hp", number(most["now"] or most["most"]), number(most["most"])))
    hp = _HP.match(text)
    is_dice = re.match(r"1/[24]\b|\d+ ?\+ ?\d|\d+[kd]8\b", text)
    both = hp and hp["link"] == "/" and key == "viability"
    if not hp or both or not (hp["unit"] or (key == "hp" and not is_dice)):
        return _viability(text) if key == "viability" or is_dice else None
    life, rest = _hit_points(hp), text[hp.end() :].strip(" ,;.")
    given = _LABELLED_VIABILITY.fullmatch(rest) or re.fullmatch(r"\((\d+[kd]8[\d +-]*)\)", rest)
    if given and (viability := _viability(given[1])):
        return _Life(viability.table | life.table, viability.whole and life.whole)
    return life._replace(whole=life.whole and not rest)


def read_life(draft: Draft, entry: Entry) -> None:
    life = _life(entry.key, plain(entry.value))
    if life is None or any(draft.table.get(key, value) != value for key, value in life.table.items()):
        draft.keep(entry, "import.unread" if life is None else "import.again")
    elif not draft.put(life.table):
        draft.keep(entry, "import.unread")
    elif entry.key not in life.table or not life.whole:
        key = entry.key if entry.key in life.table else next(iter(life.table))
        if not life.whole:
            draft.keep(
                entry, "import.part_as_hp" if key == "hp" else "import.partly", value=str(life.table[key])
            )
        elif entry.key == "hp":
            draft.remark(entry, "import.as_viability", value=str(life.table[key]))
