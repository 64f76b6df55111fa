"""Rows as a file that people can read and edit, and that `load` takes back."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import attrs
import tomli_w

from content.effect_lines.writing import write_effect
from content.rows import overridden
from content.rulebook import RULEBOOK
from content.values import EFFECT, fields_of, read_whole
from engine.board.hexes import Hex
from engine.core.abilities import Ability
from engine.core.charts import Chart, Row
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Monster, Viability
from engine.magic.effect_lines import line_of_holder
from engine.magic.powers import Power
from engine.stunts.rows import Check

_FIRST = ("name", "cs", "viability", "hp", "attacks", "routine", "defence", "str_bonus", "dex_bonus")
_LAST = ("notes", "text", "text_cs")
_SAID_BY_A_LINE = "effects traits trap danger rebounds harm radius cone one_roll".split()


def default_of(field: "attrs.Attribute[Any]") -> Any:
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default


def _with_its_line(row: Power | Ability, table: dict[str, Any], known: Row | None) -> dict[str, Any]:
    """The key `effect` in place of those that it sets, where that reads back as the same row."""
    line = write_effect(line_of_holder(row), RULEBOOK)
    shorter = {key: item for key, item in table.items() if key not in _SAID_BY_A_LINE} | {EFFECT: line}
    with suppress(Refusal):
        if line and read_whole(type(row), shorter, RULEBOOK, over=known) == row:
            return shorter
    return table


def _written(value: Any, known: Row | None = None) -> Any:
    """A default is left out, unless the row will be read over a `known` one that has another value."""
    if isinstance(value, Viability | Dice | Fraction | Coins | Check):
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
    if isinstance(value, Power | Ability):
        table = _with_its_line(value, table, known)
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
