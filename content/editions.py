"""The built-in tables as written, and how a save keeps the figures that it was played with.

A save stores only how its tables differ from `tables/first_release.json`, which never changes.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from content.values import fields_of
from engine.core.charts import Band, Row
from engine.core.serialising import Stored
from engine.rules import CHARTS

FILES = """
    creatures conditions conditions.evening conditions.magic rules rules.evening gear gear.enchanted combat
    arms arms.enchanted classes gifts equipment journeys spells alchemy magic secrecy bestiary encounters
    guide tactics dungeons stunts
""".split()
"""In `tables/`. A chart's rows stand in this order."""

Tables = Mapping[str, Mapping[str, Stored]]
"""Each chart's rows by name, as they are written."""

_AS_IT_WAS: Tables = {"settings": {"neutrals-act": {"value": 1}}}
"""For a save that is older than one of these rows: the figures with which it plays as it did."""

_WORDING = frozenset(fields_of(Row))


def _text(name: str) -> str:
    return files("content").joinpath("tables", name).read_text(encoding="utf-8")


@cache
def today() -> Tables:
    tables: dict[str, dict[str, Stored]] = {chart: {} for chart in CHARTS}
    for name in FILES:
        for chart, rows in tomli.loads(_text(f"{name}.toml")).items():
            tables[chart] |= {row["name"]: row for row in rows}
    return tables


@cache
def _first_release() -> Mapping[str, Stored]:
    """Each chart's `keys`, and its `rows` by name."""
    charts: Stored = json.loads(_text("first_release.json"))
    return charts


def _figures(row: Stored) -> Stored:
    return {key: value for key, value in row.items() if key not in _WORDING}


def _is_of_bands(chart: str) -> bool:
    """One band more or less changes what the others mean, so such a chart is taken whole."""
    return issubclass(CHARTS[chart].row, Band)


def changes_to(tables: Tables) -> Stored:
    """For each chart unlike the first release's: its new `keys`, other `rows`, and those `gone`."""
    changes = {}
    for chart, rows in tables.items():
        first = _first_release().get(chart, {"keys": _WORDING, "rows": {}})
        old = {name: _figures(row) for name, row in first["rows"].items()}
        change = {
            "keys": [key for key in fields_of(CHARTS[chart].row) if key not in first["keys"]],
            "rows": [
                {"name": name, **_figures(row)}
                for name, row in rows.items()
                if old.get(name) != _figures(row)
            ],
            "gone": [name for name in old if name not in rows],
        }
        if any(change.values()):
            changes[chart] = {what: each for what, each in change.items() if each}
    return changes


def as_played(changes: Mapping[str, Any]) -> Tables:
    """The figures of then, with today's wording, and with the rows and keys that have been added since."""
    tables = {}
    for chart, now in today().items():
        first, change = _first_release().get(chart, {"keys": (), "rows": {}}), changes.get(chart, {})
        had = {*first["keys"], *change.get("keys", ())} - _WORDING
        then = {name: row for name, row in first["rows"].items() if name not in change.get("gone", ())}
        then |= {row["name"]: row for row in change.get("rows", ())}
        rows = {} if then and _is_of_bands(chart) else dict(now)
        rows |= {name: now[name] | was for name, was in _AS_IT_WAS.get(chart, {}).items()}
        for name, row in then.items():
            since = {key: value for key, value in now.get(name, row).items() if key not in had}
            rows[name] = {**since, "name": name, **_figures(row)}
        tables[chart] = rows
    return tables


def brought_up_to_date(kept: Tables) -> Tables:
    """Today's figures. A row that is gone stays, since a sheet may name it."""
    return {chart: now if _is_of_bands(chart) else {**kept[chart], **now} for chart, now in today().items()}
