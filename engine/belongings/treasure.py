"""Treasure as a GM writes it, with its dice rolled."""

import re
from collections.abc import Iterator

from engine.belongings.lots import Lot, listed, written_lot
from engine.core.dice import Dice
from engine.core.money import GOLD, Coins
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.table import Table

TREASURE_ROLL = Purpose("treasure", "poklad")
MAGIC_WORTH = "mana in magic things"
_NOTHING = ("nic", "zadne", "zadny", "nothing", "none", "-", "0")
_PRINTED = re.compile(r"(\d{1,7}|\d{1,3}(?: \d{3}){1,2}) ?/ ?(\d{1,5})", re.ASCII)
_TERM = r"[\d(]{0,9}[kd][\d%]{1,4}|\d{1,9}"
_ROLLED = re.compile(
    rf"(?=[\d(]*[kd][\d%]|\d+-\d)((?:{_TERM})(?:\)? ?[-+x×*] ?(?:{_TERM})){{0,9}}\)?) (\D.*)", re.IGNORECASE
)


def begins_with_dice(text: str) -> bool:
    return bool(_ROLLED.fullmatch(text))


def written_treasure(table: Table, text: str) -> Iterator[Coins | Lot]:
    """Such as `2k6 zl, silver ring`, or `10/2` for gold and mana. The rest is kept in the GM's words."""
    for part in listed(text):
        if fold(part).rstrip(".") in _NOTHING:
            continue
        if printed := _PRINTED.fullmatch(part):
            yield from (Coins(int(printed[1].replace(" ", "")) * GOLD), Lot(MAGIC_WORTH, int(printed[2])))
            continue
        try:
            if rolled := _ROLLED.fullmatch(part):
                dice = Dice.parse(rolled[1])
                part = f"{table.amount(TREASURE_ROLL, dice)} {rolled[2]}"
            coins = Coins.read(part)
            yield written_lot(table.book, part) if coins is None else coins
        except Refusal as refusal:
            if refusal.code in ("dice.impossible", "dice.impossible_total"):
                raise
            table.notice("belongings.unread_treasure", text=part)
            yield Lot(part)
