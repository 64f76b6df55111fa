"""Files that people write: creatures, and rows that override the built-in tables."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, get_args
from zlib import crc32

import attrs
import tomli

from content.keys import known_key
from content.mistakes import noting, placed, refuse_all
from content.rows import overridden, read_override, written_name
from content.values import fields_of
from engine.core import limits
from engine.core.charts import CHARTS, Band, Chart, Row, Rulebook
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.schema import spec_of
from engine.core.sheets import CHARACTERS, MONSTERS, Sheet
from engine.core.spelling import fold
from engine.core.state import State
from engine.creatures.attributes import CLASSES

_REPLACE = "replace"


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("file.missing", path=str(path)) from None
    except OSError as error:
        raise Refusal("file.unreadable", path=str(path), cause=error.strerror or "") from None
    if len(data) > limits.FILE_BYTES:
        raise Refusal("file.too_large", path=str(path), limit=limits.FILE_BYTES // 1_000_000)
    return data


def decoded(path: Path, data: bytes) -> tuple[str, str]:
    """Its text, and which of UTF-8, UTF-16 and Windows-1250 it is in."""
    from charset_normalizer import from_bytes  # Slow to import, and most starts read no such file.

    # With no sample to judge, the first encoding that all the bytes are valid in wins, and UTF-8 is tried
    # before Windows-1250. How odd a text looks says little: a table of figures is odd.
    text = from_bytes(
        data,
        cp_isolation=["ascii", "utf_8", "utf_16", "cp1250"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if text is None:
        raise Refusal("file.not_text", path=str(path))
    return str(text), text.encoding


def read_text(path: Path) -> str:
    return decoded(path, read_bytes(path))[0]


def load_file(path: Path, state: State) -> list[RowsLoaded]:
    """The events that would bring the file's rows into this game. A refusal holds every mistake."""
    text = read_text(path)
    with placed(file=str(path)):
        return load_text(text, state)


def load_text(text: str, state: State) -> list[RowsLoaded]:
    try:
        written = tomli.loads(re.sub("\r\n?", "\n", text).replace("\xa0", " "))
    except tomli.TOMLDecodeError as error:
        raise Refusal("content.not_toml", line=error.lineno, cause=error.msg) from None
    except (RecursionError, ValueError) as error:
        raise Refusal("content.not_toml", line=1, cause=str(error)) from None
    found: list[Refusal] = []
    tables, whole = _tables(written, found)
    events, unread = [], set[str]()
    for chart in _in_order_of_need([CHARTS[name] for name in tables]):
        faults: list[Refusal] = []
        rows = list(_read_rows(chart, tables[chart.name], state, chart.name in whole, faults))
        found += [fault for fault in faults if not _only_names(fault, unread)]
        unread |= {fold(str(fault.details["row"])) for fault in faults}
        events.append(RowsLoaded.of(chart, rows, chart.name in whole and not faults))
        state = events[-1].apply(state)
    refuse_all(found)
    _check_nothing_in_use_is_gone(state, whole)
    return events


def _only_names(fault: Refusal, unread: Container[str]) -> bool:
    """A row that names one with a mistake has none of its own."""
    return fault.code == "content.unknown_value" and fold(str(fault.details["text"])) in unread


def _tables(written: Mapping[str, Any], found: list[Refusal]) -> tuple[dict[str, list[Any]], set[str]]:
    """Each chart's rows as they are written, and the charts that they replace whole."""
    tables: dict[str, list[Any]] = {}
    whole = set()
    for key, rows in written.items():
        with noting(found):
            name = known_key(key, [*CHARTS, _REPLACE])
            tables.setdefault(name, []).extend(rows if isinstance(rows, list) else [rows])
    replaced = tables.pop(_REPLACE, [])
    if not any(tables.values()) and not found:
        raise Refusal("content.empty")
    for each in replaced:
        with noting(found), placed(key=_REPLACE):
            name = known_key(str(each), CHARTS, "content.unknown_value")
            if not tables.get(name) or not (CHARTS[name].replaceable or issubclass(CHARTS[name].row, Band)):
                raise Refusal("content.cannot_replace", text=name)
            whole.add(name)
    return tables, whole


def _read_rows(
    chart: Chart[Any], written: list[Any], state: State, whole: bool, found: list[Refusal]
) -> Iterator[Row]:
    seen: dict[str, Row] = {}
    for number, raw in enumerate(written, 1):
        with noting(found), placed(row=written_name(raw) or f"{chart.name} {number}"):
            row = _read_after(seen.values(), chart, raw, state.book, whole)
            if fold(row.name) in seen:
                raise Refusal("content.row_twice")
            seen[fold(row.name)] = row
            yield row


def _read_after(earlier: Iterable[Row], chart: Chart[Any], raw: object, book: Rulebook, whole: bool) -> Row:
    """A class may branch from one that stands above it in the file."""
    if chart is CLASSES and not overridden(chart, written_name(raw), book):
        name = fold(written_name(raw))
        others = {row.name: row for row in earlier if name not in map(fold, row.spellings)}
        book = book.with_rows(chart, others)
    row: Row = read_override(chart, raw, book, whole)
    return row


def _charts_named_by(kind: Any) -> Iterator[str]:
    for inner in get_args(kind):
        yield from _charts_named_by(inner)
    if attrs.has(kind):
        for field in fields_of(kind).values():
            yield from f"{spec_of(field).of} {spec_of(field).keys_of}".split()
            yield from _charts_named_by(field.type)


def _in_order_of_need(charts: list[Chart[Any]]) -> list[Chart[Any]]:
    """A row may name one that stands later in the same file."""

    def depth(chart: Chart[Any], within: frozenset[str] = frozenset()) -> int:
        below = {*_charts_named_by(chart.row), chart.names_from} - within - {"", chart.name}
        return 1 + max((depth(CHARTS[name], within | {chart.name}) for name in below), default=0)

    return sorted(charts, key=depth)


def _check_nothing_in_use_is_gone(state: State, replaced: set[str]) -> None:
    if not replaced:
        return
    sheets: list[Sheet] = [creature.sheet for creature in state.creatures.values()]
    for sheet in (*sheets, *state.book[CHARACTERS].values(), *state.book[MONSTERS].values()):
        for field in fields_of(type(sheet)).values():
            value, chart = getattr(sheet, field.name), spec_of(field).of
            if chart in replaced:
                for name in value.values() if isinstance(value, Mapping) else value:
                    if name not in state.book[CHARTS[chart]]:
                        raise Refusal("content.in_use", row=sheet.name, text=name)


def checksum_of(path: Path) -> int:
    """0 if it cannot be read."""
    try:
        return crc32(read_bytes(path))
    except Refusal:
        return 0
