"""Checks that a row makes of its parts, made on each part as it is read.

A row's own check needs it whole, and stops at the first fault. This way each is found, with its key.
"""

from engine.core.charts import Rulebook
from engine.core.outcomes import Outcome
from engine.core.refusal import Refusal
from engine.core.sheets import Attack, Monster, Sheet
from engine.magic.durations import read_duration
from engine.magic.powers import Power

_TIMES = ("lasts", "lucky_lasts", "casting", "making", "pause", "delay", "keeps")

RESTS_ON = {
    "routine": {"attacks"},
    "follows": {"attacks"},
    "trap": {"trap"},
    "danger": {"danger"},
    "mana": {"mana", "more", "per_viability", "scores"},
    "ranges": {"ranges"},
    "length": {"length", "ranges"},
}
"""A fault that a row's check finds under such a key stands, unless one of these could not be read."""


def _check_within(holder: Monster | Power, key: str, book: Rulebook) -> None:
    try:
        holder.checked(book)
    except Refusal as refusal:
        details = {name: value for name, value in refusal.details.items() if (name, value) != ("key", key)}
        raise Refusal(refusal.code, **details) from None


def check_field(cls: type, key: str, value: object, book: Rulebook) -> None:
    if key in _TIMES and issubclass(cls, Power | Outcome) and (value or key == "casting"):
        read_duration(str(value))
    elif key in ("items", "coins") and issubclass(cls, Sheet):
        _check_within(Monster(name=key, **{key: value}), key, book)  # type: ignore[arg-type]


def check_part(part: object, book: Rulebook) -> None:
    if isinstance(part, Outcome):
        _check_within(Power(name="effects", effects=(part,)), "effects", book)
    elif isinstance(part, Attack) and part.ranges:
        _check_within(Monster(name="attacks", attacks=(part,)), "attacks", book)
