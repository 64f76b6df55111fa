"""The built-in tables: today's, or with the figures that a session was played with."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from content import editions
from content.editions import Tables
from content.mistakes import placed
from content.rows import read_row
from engine.core.charts import Chart, Rulebook


class BuiltIn:
    """Each chart's rows are read when they are first needed."""

    def __init__(self, stored: str = "") -> None:
        self._stored = stored
        self._rows: dict[str, Mapping[str, Any]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _built_in, (self._stored,)

    @property
    def changes(self) -> Mapping[str, Any]:
        return json.loads(self._stored) if self._stored else editions.changes_to(editions.today())

    @property
    def tables(self) -> Tables:
        return _kept(self._stored) if self._stored else editions.today()

    def __call__(self, chart: Chart[Any]) -> Mapping[str, Any]:
        if chart.name not in self._rows:
            rows, book = dict[str, Any](), Rulebook(self)
            for name, raw in self.tables[chart.name].items():
                if "branch_of" in raw:  # It names a row above it.
                    book = Rulebook(self, {chart.name: dict(rows)})
                with placed(file=chart.name, row=name):
                    rows[name] = read_row(chart.row, raw, book)
            self._rows[chart.name] = rows
        return self._rows[chart.name]

    def other(self, changes: Mapping[str, Any]) -> "BuiltIn":
        return _built_in(json.dumps(changes))


@cache
def _kept(stored: str) -> Tables:
    return editions.as_played(json.loads(stored))


@cache
def _built_in(stored: str) -> BuiltIn:
    return BuiltIn(stored) if stored and _kept(stored) != editions.today() else _TODAY


def outdated(book: Rulebook) -> dict[str, list[str]]:
    """By chart, the rows whose figures this release has otherwise."""
    assert isinstance(book.built_in, BuiltIn)
    kept = book.built_in.tables
    differing = {
        chart: [name for name, row in rows.items() if kept[chart].get(name) != row]
        for chart, rows in editions.today().items()
    }
    return {chart: names for chart, names in differing.items() if names}


def newest(book: Rulebook) -> Mapping[str, Any]:
    """The changes that bring a session up to this release's figures."""
    assert isinstance(book.built_in, BuiltIn)
    return editions.changes_to(editions.brought_up_to_date(book.built_in.tables))


_TODAY = BuiltIn()
RULEBOOK = Rulebook(_TODAY)
