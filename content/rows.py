"""Whole rows and sheets: reading them and changing them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import evolve

from content.values import build, placed, read_fields, row_name
from engine.core import limits
from engine.core.charts import Chart, Row, Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.spelling import fold
from engine.encounters.prepared import Encounter

R = TypeVar("R", bound=Row)


def read_row(cls: type[R], raw: object, book: Rulebook) -> R:
    return _checked(build(cls, read_fields(cls, raw, book)), book)


def changed(row: R, raw: Mapping[str, object], book: Rulebook) -> R:
    """The row with these keys written over."""
    return _checked(evolve(row, **read_fields(type(row), dict(raw), book)), book)


def read_override(chart: Chart[R], raw: object, book: Rulebook, whole: bool) -> R:
    """A row from the GM's file. One that names a known row changes only the keys that it gives."""
    values = read_fields(chart.row, raw, book)
    if chart.names_from and "name" in values:
        with placed(key="name"):
            values["name"] = row_name(chart.names_from, values["name"], book)
    known = (
        None
        if whole or issubclass(chart.row, Sheet | Encounter)
        else book.find(chart, values.get("name", ""))
    )
    if known is None:
        return _checked(build(chart.row, values), book)
    changes: dict[str, Any] = {"ours": False, **values, "name": known.name}
    return _checked(evolve(known, **changes), book)


def _checked(row: R, book: Rulebook) -> R:
    if not fold(row.name) or len(row.name) > limits.NAME_LENGTH:
        raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
    return row.checked(book)
