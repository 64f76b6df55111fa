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
def _subject(name: str) -> list[dict[str, Any]]:
    """`gear.toml`, then any such as `gear.enchanted.toml`."""
    found = [
        file for file in files("content").joinpath("tables").iterdir() if file.name.startswith(f"{name}.")
    ]
    found.sort(key=lambda file: file.name.removesuffix(".toml"))
    return [tomli.loads(file.read_text(encoding="utf-8")) for file in found]


@cache
def _built_in(chart: Chart[Any]) -> Mapping[str, Any]:
    rows = {}
    for raw in (raw for file in _subject(chart.subject) for raw in file.get(chart.name, ())):
        with placed(file=f"{chart.subject}.toml", row=raw["name"]):
            rows[raw["name"]] = read_row(chart.row, raw, RULEBOOK)
    return rows


RULEBOOK = Book(_built_in)
