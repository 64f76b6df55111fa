"""Whole rows and sheets: reading them and changing them."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve

from content.keys import spellings
from content.mistakes import placed
from content.naming import row_name
from content.values import read_whole
from engine.core import limits
from engine.core.charts import Chart, Row, Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import Sheet
from engine.core.spelling import fold, printable
from engine.dungeon.key import Dungeon
from engine.encounters.prepared import Encounter

R = TypeVar("R", bound=Row)


def read_row(cls: type[R], raw: object, book: Rulebook) -> R:
    return _named(read_whole(cls, raw, book))


def changed(row: R, raw: Mapping[str, object], book: Rulebook) -> R:
    """The row with these keys written over."""
    return _named(read_whole(type(row), dict(raw), book, over=row))


def written_name(raw: object) -> str:
    """Of a row that is yet to be read."""
    keys, table = set(map(fold, spellings("name"))), raw if isinstance(raw, dict) else {}
    return next((printable(str(v)) for key, v in table.items() if fold(key).strip("_- ") in keys), "")


def overridden(chart: Chart[R], name: str, book: Rulebook) -> R | None:
    """The row that a written one of this name changes key by key. Sheets, encounters and dungeons are not."""
    return None if issubclass(chart.row, Sheet | Encounter | Dungeon) else book.spelled(chart).get(fold(name))


def read_override(chart: Chart[R], raw: object, book: Rulebook, whole: bool) -> R:
    """A row from the GM's file. One that names a known row changes only the keys that it gives."""
    name = written_name(raw)
    if chart.names_from and name:
        with placed(key="name"):
            name = row_name(chart.names_from, name, book)
    known = None if whole else overridden(chart, name, book)
    row = read_whole(chart.row, raw, book, over=known and evolve(known, ours=False))
    return _named(evolve(row, name=known.name if known else name))


def _named(row: R) -> R:
    if not fold(row.name) or len(row.name) > limits.NAME_LENGTH:
        raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
    return row
