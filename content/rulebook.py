"""The built-in tables. Each is read when it is first needed."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from content.rows import read_row
from content.values import placed
from engine.book import Book, Chart


@cache
def _subject(name: str) -> dict[str, Any]:
    return tomli.loads(files("content").joinpath("tables", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def _built_in(chart: Chart[Any]) -> Mapping[str, Any]:
    rows = {}
    for raw in _subject(chart.subject)[chart.name]:
        with placed(file=f"{chart.subject}.toml", row=raw["name"]):
            rows[raw["name"]] = read_row(chart.row, raw, RULEBOOK)
    return rows


RULEBOOK = Book(_built_in)
