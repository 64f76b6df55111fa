"""Rows as a file that people can read and edit, and that `load` takes back."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import attrs
import tomli_w

from content.rows import overridden
from content.rulebook import RULEBOOK
from content.values import fields_of
from engine.board.hexes import Hex
from engine.core.charts import Chart, Row
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.sheets import Monster, Viability

_FIRST = ("name", "cs", "viability", "hp", "attacks", "routine", "defence", "str_bonus", "dex_bonus")
_LAST = ("notes", "text", "text_cs")


def default_of(field: "attrs.Attribute[Any]") -> Any:
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default


def _written(value: Any, known: Row | None = None) -> Any:
    """A default is left out, unless the row will be read over a `known` one that has another value."""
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
        item = getattr(value, field.name)
        always = isinstance(value, Monster) and key in ("viability", "defence")
        if always or item != default_of(field) or item != getattr(known, field.name, item):
            table[key] = "" if item is None else _written(item)
    order = sorted(
        table, key=lambda key: (key not in _FIRST, key in _FIRST and _FIRST.index(key), key in _LAST)
    )
    return {key: table[key] for key in order}


def write_file(rows: Iterable[tuple[Chart[Any], Row]]) -> str:
    tables: dict[str, list[Any]] = {}
    for chart, row in rows:
        tables.setdefault(chart.name, []).append(_written(row, overridden(chart, row.name, RULEBOOK)))
    return tomli_w.dumps(tables)


def write_rows(chart: Chart[Any], rows: Sequence[Row]) -> str:
    return write_file((chart, row) for row in rows)
