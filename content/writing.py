"""Rows as a file that people can read and edit, and that `load` takes back."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import attrs
import tomli_w

from content.values import fields_of
from engine.board.hexes import Hex
from engine.core.charts import Chart, Row
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.sheets import Viability

_FIRST = ("name", "cs", "viability", "hp", "attacks", "routine", "defence", "str_bonus", "dex_bonus")
_LAST = ("notes", "text", "text_cs")


def _written(value: Any) -> Any:
    if isinstance(value, Viability | Dice | Fraction | Coins):
        return str(value)
    if isinstance(value, tuple) and value and isinstance(value[0], Hex):
        return " ".join(map(str, value))
    if isinstance(value, tuple):
        return list(map(_written, value))
    if isinstance(value, Mapping):
        return {key: _written(item) for key, item in value.items()}
    if not attrs.has(type(value)):
        return value
    table = {}
    for key, field in fields_of(type(value)).items():
        item, factory = getattr(value, field.name), getattr(field.default, "factory", None)
        if item != (factory() if factory else field.default) or key in ("viability", "defence"):
            table[key] = "" if item is None else _written(item)
    order = sorted(
        table, key=lambda key: (key not in _FIRST, key in _FIRST and _FIRST.index(key), key in _LAST)
    )
    return {key: table[key] for key in order}


def write_rows(chart: Chart[Any], rows: Sequence[Row]) -> str:
    return tomli_w.dumps({chart.name: list(map(_written, rows))})
