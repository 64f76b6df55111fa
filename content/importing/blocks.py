"""Telling where one creature ends and the next begins, and what each is called."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from content.importing.cells import Cells, is_header
from content.importing.columns import column_names, count_columns, shares
from content.importing.entries import Entry, as_name, is_name, labelled, read_entries
from content.importing.labels import OTHER, label_of
from engine.core.refusal import Refusal
from engine.core.spelling import fold

MOST_COLUMNS = 100
MOST_LINES_OF_ONE = 1_000
UNSHARED = "unshared"
"""Stands for the key of a line whose values do not match the columns."""
_NO_CREATURE = re.compile(r"#|(celkem|soucet|prumer|total):?$")


class Block(NamedTuple):
    line: int
    name: str
    entries: list[Entry]
    fault: str = ""
    """The code of the reason why it cannot be trusted."""


def _heading(entries: list[Entry]) -> int | None:
    """Which of these is the name: the last that could be, a capitalised and short one before others."""
    names = [n for n, entry in enumerate(entries) if is_name(entry) or _is_row_of_names(entry)]
    last = max(names, default=0)
    after = max((n for n, entry in enumerate(entries[:last]) if entry.key not in ("", OTHER)), default=-1)

    def merit(n: int) -> tuple[bool, ...]:
        text = entries[n].value
        return as_name(entries[n])[:1].isupper(), len(text.split()) <= 3, not text.startswith("# ")

    return max((n for n in reversed(names) if n > after), key=merit, default=None)


def _is_row_of_names(entry: Entry) -> bool:
    return not entry.key and len(entry.values) > 2 and not entry.values[0]


def _stretches(entries: list[Entry]) -> Iterator[list[Entry]]:
    """A label that comes again begins the next creature, from its name on."""
    stretch: list[Entry] = []
    seen: dict[str, int] = {}
    for entry in entries:
        cut = None
        if entry.key in seen:
            since = seen[entry.key] + 1
            heading = None if entry.key == "name" else _heading(stretch[since:])
            if heading is not None:
                cut = since + heading
            elif entry.key in ("name", "viability", next(iter(seen))):
                cut = len(stretch)
        elif (
            entry.key == "name" and "viability" in seen and _heading(stretch[: seen["viability"]]) is not None
        ):
            cut = len(stretch)
        if cut is not None:
            yield stretch[:cut]
            stretch = stretch[cut:]
            seen = {e.key: n for n, e in enumerate(stretch) if e.key not in ("", OTHER, "notes")}
        if entry.key not in ("", OTHER, "notes"):
            seen[entry.key] = len(stretch)
        stretch.append(entry)
    if stretch:
        yield stretch


def _single(entries: list[Entry]) -> Block:
    first = next((n for n, entry in enumerate(entries) if entry.key not in ("", OTHER)), len(entries))
    named = next((n for n, entry in enumerate(entries) if entry.key == "name" and entry.value), None)
    at = _heading(entries[:first]) if named is None else named
    if at is None:
        return Block(entries[0].line, "", entries)
    return Block(entries[at].line, as_name(entries[at]), entries[:at] + entries[at + 1 :])


def _side_by_side(entries: list[Entry], count: int) -> list[Block]:
    if count > MOST_COLUMNS:
        raise Refusal("import.too_wide", limit=MOST_COLUMNS)
    names, used = column_names(entries, count)
    blocks = [Block(entries[0].line, name, []) for name in names]
    for entry in entries:
        if entry not in used:
            whole = entry._replace(key=UNSHARED) if entry.key else entry
            for block, share in zip(blocks, shares(entry, count) or [whole] * count, strict=True):
                block.entries.append(share)
    return blocks


def _record(header: Cells, row: Cells) -> Block:
    entries = []
    for written, cell in zip_longest(header.cells, row.cells, fillvalue=""):
        label = label_of(written)
        if cell:
            entries.append(
                labelled(row.line, written, label, cell) if label else Entry(row.line, (cell,), written)
            )
    named = [entry for entry in entries if entry.key == "name"]
    if not named and row.cells[0] and not label_of(header.cells[0]) and is_name(entries[0]):
        named = entries[:1]
    fault = "import.shifted" if any(row.cells[len(header.cells) :]) else ""
    rest = [entry for entry in entries if entry not in named[:1]]
    return Block(row.line, named[0].value if named else "", rest, fault)


def read_blocks(rows: list[Cells]) -> tuple[list[Block], list[Entry]]:
    """The creatures, and the lines of a table that belong to none, such as its title."""
    first = next((n for n, row in enumerate(rows) if is_header(row.cells)), len(rows))
    blocks: list[Block] = []
    stray: list[Entry] = []
    for stretch in _stretches(read_entries(rows[:first])):
        if first < len(rows) and not any(entry.key in ("viability", "attack") for entry in stretch):
            stray += stretch
        else:
            if len(stretch) > MOST_LINES_OF_ONE:
                raise Refusal("import.long_block", line=stretch[0].line, limit=MOST_LINES_OF_ONE)
            count = count_columns(stretch)
            blocks += _side_by_side(stretch, count) if count > 1 else [_single(stretch)]
    for row in rows[first:]:
        if is_header(row.cells):
            header = row
            if len(header.cells) > 10 * MOST_COLUMNS:
                raise Refusal("import.too_wide", limit=10 * MOST_COLUMNS)
        elif len(list(filter(None, row.cells))) < 2 or _NO_CREATURE.match(fold(row.cells[0])):
            stray.append(Entry(*row))
        else:
            blocks.append(_record(header, row))
    return blocks, stray
