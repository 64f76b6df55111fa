"""Whole rows and sheets: reading them, changing them, and the checks that span several fields."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any, TypeVar

from attrs import evolve

from content.values import build, placed, read_fields, row_name
from engine import limits
from engine.book import Book, Chart, Row
from engine.creatures.gear import Weapon
from engine.creatures.sheets import Character, Monster, Sheet
from engine.house.armour import check_layers
from engine.refusal import Refusal
from engine.ruleset import Setting
from engine.spelling import fold, nearest

R = TypeVar("R", bound=Row)


def read_row(cls: type[R], raw: object, book: Book) -> R:
    return _checked(build(cls, read_fields(cls, raw, book)), book)


def changed(row: R, raw: Mapping[str, object], book: Book) -> R:
    """The row with these keys written over."""
    return _checked(evolve(row, **read_fields(type(row), dict(raw), book)), book)


def read_override(chart: Chart[R], raw: object, book: Book, whole: bool) -> R:
    """A row from the GM's file. One that names a known row changes only the keys that it gives."""
    values = read_fields(chart.row, raw, book)
    if chart.names_from and "name" in values:
        with placed(key="name"):
            values["name"] = row_name(chart.names_from, values["name"], book)
    known = None if whole or issubclass(chart.row, Sheet) else book.find(chart, values.get("name", ""))
    if known is None:
        return _checked(build(chart.row, values), book)
    changes: dict[str, Any] = {"ours": False, **values, "name": known.name}
    return _checked(evolve(known, **changes), book)


def _checked(row: R, book: Book) -> R:
    if not fold(row.name) or len(row.name) > limits.NAME_LENGTH:
        raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
    tidied: R = tidy(row, book)
    return tidied


@singledispatch
def tidy(row: Any, book: Book) -> Any:
    """Refuse a row whose fields do not agree, and spell its inner references exactly."""
    return row


def _check_rising(figures: tuple[int, ...] | None, count: int, key: str) -> None:
    if figures and (len(figures) != count or list(figures) != sorted(figures) or figures[0] < 0):
        raise Refusal("content.not_rising", count=count, key=key)


@tidy.register
def _weapon(row: Weapon, book: Book) -> Weapon:
    _check_rising(row.ranges, 3, "ranges")
    _check_rising(row.length, 2, "length")
    if not row.ranges and (row.reload or not row.length):
        raise Refusal("content.missing_key", text="ranges" if row.reload else "length")
    return row


@tidy.register
def _setting(row: Setting, book: Book) -> Setting:
    if not row.low <= row.value <= row.high:
        raise Refusal("content.out_of_range", key="value", text=str(row.value), low=row.low, high=row.high)
    return row


@tidy.register
def _character(row: Character, book: Book) -> Character:
    with placed(key="pieces"):
        check_layers(book, row.pieces)
    return row


@tidy.register
def _monster(row: Monster, book: Book) -> Monster:
    for attack in row.attacks:
        _check_rising(attack.ranges, 3, "ranges")
    names = {fold(spelling): a.name for a in row.attacks for spelling in (a.name, a.cs) if spelling}
    for name in row.routine:
        if fold(name) not in names:
            raise Refusal(
                "content.unknown_value", key="routine", text=name, nearest=nearest(name, names.values())
            )
    return evolve(row, routine=tuple(names[fold(name)] for name in row.routine))
