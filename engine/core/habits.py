"""A creature's line of habits, such as `first magic shield; target Mira; below a third, hyperspace to room
7`.
"""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.core.spelling import fold

_ORDERS = {
    "fight": "fights?(?: to the (?:end|death))?|bojuje?(?: do konce| na smrt)?",
    "shoot": "shoots?|strilej|strili",
    "hold": "holds?|stuj|stoji",
    "flee": "flees?|runs? away|prchej|prcha|prchne|utec|utece|utika",
    "surrender": "surrenders?|vzdej se|vzda se|se vzda|vzdava se",
    "guard": "(?:guards?|chran|chrani) (?P<whom>.+)",
    "target": "(?:targets?|goes for|cil|cili na|jde po|utoci na) (?P<whom>.+)",
}
_SHARES = {
    Fraction(1, 2): r"half|polovin\w*|pul\w*",
    Fraction(1, 3): r"third|tretin\w*",
    Fraction(1, 4): r"quarter|ctvrtin\w*",
}
_FIRST = re.compile(
    r"(?:first|opens? with|nejdriv|nejdrive|nejprve|na zacatku|zacne|zacina)\b[,: ]*(?P<rest>.+)"
)
_BELOW = re.compile(
    r"(?:below|under|pod) (?:an? |one )?(?P<limit>\d{1,4} ?%|[1-9]/[1-9]|\w+)"
    r"(?: (?:of )?(?:his |her |its )?(?:hp|zivot\w*))?[,: ]+(?P<rest>.+)"
)
_DEED = re.compile(
    r"(?:(?:casts?|uses?|drinks?|sesle|pouzije|vypije) )?(?P<deed>.+?)"
    r"(?: (?:to|do) (?:room |mistnosti )?(?P<room>\d{1,4})| (?:on|at|na) (?P<whom>.+))?"
)


class Habit(NamedTuple):
    """It has an order or a deed. Its words are folded."""

    text: str
    """As it was written."""
    first: bool = False
    share: Fraction = Fraction(0)
    hp: int = 0
    """It holds below this share of the creature's hp, or below so many."""
    order: str = ""
    deed: str = ""
    """The name of a spell, an ability, a thing, a weapon or a stunt."""
    whom: str = ""
    room: int = 0


def _limit(text: str, limit: str) -> Habit:
    if limit.isdigit():
        return Habit(text, hp=int(limit))
    if limit[0].isdigit() and (limit.endswith("%") or "/" in limit):
        return Habit(text, share=Fraction(limit.replace("%", "/100").replace(" ", "")))
    for share, words in _SHARES.items():
        if re.fullmatch(words, limit):
            return Habit(text, share=share)
    raise Refusal("tactics.unread_habit", key="habits", text=text)


def _habit(text: str) -> Habit:
    habit, rest = Habit(text), fold(text).rstrip(".")
    if first := _FIRST.fullmatch(rest):
        habit, rest = Habit(text, first=True), first["rest"]
    elif below := _BELOW.fullmatch(rest):
        habit, rest = _limit(text, below["limit"]), below["rest"]
    for order, words in _ORDERS.items():
        if match := re.fullmatch(words, rest):
            return habit._replace(order=order, whom=match.groupdict().get("whom", ""))
    if not (first or habit.share or habit.hp) or not (deed := _DEED.fullmatch(rest)):
        raise Refusal("tactics.unread_habit", key="habits", text=text)
    return habit._replace(deed=deed["deed"], whom=deed["whom"] or "", room=int(deed["room"] or 0))


@lru_cache(maxsize=256)
def read_habits(line: str) -> tuple[Habit, ...]:
    """They are parted by semicolons or full stops."""
    return tuple(_habit(text.strip()) for text in re.split(r";|\.(?: |$)", line) if text.strip())
