"""Telling where one creature, spell or thing ends and the next begins, and what each is called."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from content.effect_lines.defining import kind_by_name
from content.importing.cells import MOST_CELLS, Cells
from content.importing.columns import column_names, count_columns, shares
from content.importing.draft import UNSHARED
from content.importing.effects import is_an_effect
from content.importing.entries import Entry, as_name, is_name, read_entries
from content.importing.gear import read_grip
from content.importing.identity import read_identity
from content.importing.kinds import gear_chart, other_game
from content.importing.labels import FIGHTING, LISTS, OF_A_SPELL, OTHER, SCORES
from content.importing.tables import fits_under, has_names, header_keys, is_row_of_labels, under, with_cells
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.creatures.gear import ARMOURS, WEAPONS

MOST_COLUMNS = 100
MOST_LINES_OF_ONE = 1_000
_NO_ROW = re.compile(r"#|(celkem|soucet|prumer|total):?$")
_REPEATABLE = {"", OTHER, "notes", "coins", "attributes", *LISTS}
_ONCE_ON_A_SHEET = {"name", "race", "class", "level", "viability", "hp", "con", "int", "cha"}
_NOT_OF_A_MONSTER = {*OF_A_SPELL, "str", "dex", "level", "length", "price", "height"}
_OF_MAGIC = {*OF_A_SPELL, "mana", "recipe"}
_OPENERS = {
    "viability": {"monster"},
    "casting": {"spell"},
    **{key: {"character"} for key in ("race", "class")},
    **{key: {"monster", "character"} for key in ("hp", "attack", "defence")},
}
"""Keys that tell what kinds of block they may be in."""


class Block(NamedTuple):
    line: int
    name: str
    """Empty while it is among the entries."""
    entries: list[Entry]
    columns: frozenset[str] = frozenset()
    """The keys of the table that it is a row of."""
    fault: str = ""
    """The code of the reason why it cannot be trusted."""


def _heading(entries: list[Entry]) -> int | None:
    """Which of these is the name: the last that could be, a capitalised and short one before others."""
    names = [n for n, entry in enumerate(entries) if is_name(entry) or _is_row_of_names(entry)]
    last = max(names, default=0)
    after = max((n for n, entry in enumerate(entries[:last]) if entry.key not in ("", OTHER)), default=-1)

    def merit(n: int) -> tuple[bool, ...]:
        text, first = entries[n].value, as_name(entries[n])[:1]
        is_capital = first.isupper() or first.isdigit()
        return entries[n].heads, is_capital, len(text.split()) <= 3, not text.startswith("# ")

    return max((n for n in reversed(names) if n > after), key=merit, default=None)


def _is_row_of_names(entry: Entry) -> bool:
    return not entry.key and len(entry.values) > 2 and not entry.values[0]


def _is_a_sheet(keys: set[str]) -> bool:
    return "viability" not in keys and bool(keys & {"race", "class"} or keys >= {"str", "dex", "cha"})


def _sheet_heading(entries: list[Entry], book: Rulebook) -> int | None:
    """A character's name may have its race and class on the line below."""
    for number in reversed(range(len(entries))):
        found = read_identity(entries[number].value[:200], book) if not entries[number].key else None
        if found and found.table.keys() >= {"race", "class"}:
            return number - (not found.rest and number > 0 and is_name(entries[number - 1]))
    return _heading(entries)


def _cut(stretch: list[Entry], seen: dict[str, int], entry: Entry, book: Rulebook) -> int | None:
    """Where in the stretch the next block begins, if this entry belongs to one."""
    key, keys = entry.key, set(seen)
    if entry.heads and keys & {*FIGHTING, "casting"}:
        return len(stretch)
    if key in seen:
        is_sheet, is_first = _is_a_sheet(keys), key == next(iter(seen))
        if is_sheet and key not in _ONCE_ON_A_SHEET:
            return None
        if (
            key in _NOT_OF_A_MONSTER
            and keys & FIGHTING
            and "casting" not in keys
            and not (is_first or is_sheet)
        ):
            return None
        since = stretch[seen[key] + 1 :]
        heading = None if key == "name" else _sheet_heading(since, book) if is_sheet else _heading(since)
        if heading is not None:
            return seen[key] + 1 + heading
        return len(stretch) if key in ("name", "viability") or is_first else None
    if key == "name" and "viability" in seen and _heading(stretch[: seen["viability"]]) is not None:
        return len(stretch)
    kinds = _OPENERS.get(key, set())
    others = [at for each, at in seen.items() if kinds and kinds.isdisjoint(_OPENERS.get(each, kinds))]
    if key in ("race", "class") and keys >= {"hp", "attack", "defence"} and not _is_a_sheet(keys):
        others.append(seen["hp"])
    if others and len(seen) >= 3:
        start = 1 + max(
            others + [at for each, at in seen.items() if each in FIGHTING and key not in FIGHTING]
        )
        heading = _heading(stretch[start:])
        return None if heading is None else start + heading
    return None


def _opens_a_spell_or_item(stretch: list[Entry], keys: set[str], coming: list[Entry]) -> bool:
    """Spells and items share few labels, so among them a name after an empty line begins the next."""
    if len(stretch) < 2 or len(coming) < 2 or coming[0].line < stretch[-1].line + 2 or not is_name(coming[0]):
        return False
    if keys & {*FIGHTING, "race", "level"} or _is_a_sheet(keys - {"class"}):
        return False
    is_after_one = keys & _OF_MAGIC or kind_by_name(stretch[0].value) or any(map(is_an_effect, stretch[-20:]))
    return bool(
        is_after_one
        and (coming[1].key in _OF_MAGIC or is_an_effect(coming[1]) or kind_by_name(coming[0].value))
    )


def _stretches(entries: list[Entry], book: Rulebook) -> Iterator[list[Entry]]:
    """A label that comes again begins the next block, from its name on."""
    stretch: list[Entry] = []
    seen: dict[str, int] = {}
    for at, entry in enumerate(entries):
        is_next_thing = _opens_a_spell_or_item(stretch, set(seen), entries[at : at + 2])
        if cut := len(stretch) if is_next_thing else _cut(stretch, seen, entry, book):
            yield stretch[:cut]
            stretch = stretch[cut:]
            seen = {e.key: n for n, e in enumerate(stretch) if e.key not in _REPEATABLE}
        if entry.key not in _REPEATABLE:
            seen[entry.key] = len(stretch)
        stretch.append(entry)
    if stretch:
        yield stretch


def named(block: Block) -> Block:
    """With its name taken out of its entries."""
    entries = block.entries
    first = next(
        (n for n, entry in enumerate(entries) if entry.key not in ("", OTHER, "count")), len(entries)
    )
    at = next((n for n, entry in enumerate(entries) if entry.key == "name" and entry.value), None)
    at = _heading(entries[:first]) if at is None else at
    if at is None or block.name or block.columns:
        return block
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


def _blocks_of(stretch: list[Entry]) -> list[Block]:
    if len(stretch) > MOST_LINES_OF_ONE:
        raise Refusal("import.long_block", line=stretch[0].line, limit=MOST_LINES_OF_ONE)
    has_bonuses = any(
        entry.key in SCORES and re.fullmatch(r"\d+ \(?[+-]\d\)?", entry.value) for entry in stretch
    )
    count = 1 if has_bonuses or other_game(stretch) else count_columns(stretch)
    return _side_by_side(stretch, count) if count > 1 else [Block(stretch[0].line, "", stretch)]


class _Table:
    """One that has something on each row."""

    def __init__(self, header: Cells) -> None:
        if len(header.cells) > MOST_CELLS:
            raise Refusal("import.too_wide", limit=MOST_CELLS)
        self.header, keys = header, header_keys(header.cells)
        self.keys = frozenset(keys) - {""}
        self.chart = gear_chart(set(self.keys))
        self.names = keys.index("name") if "name" in keys else 0
        self.grips: dict[str, Entry] = {}
        """The lines such as `těžké` that head the rows below them."""

    def takes_grip(self, entry: Entry) -> bool:
        grip = read_grip(entry.value) if self.chart is WEAPONS else None
        if grip and grip.whole:
            self.grips |= dict.fromkeys(grip.table, entry._replace(key="grip"))
        return bool(grip and grip.whole)

    def block(self, row: Cells) -> Block:
        name = "".join(row.cells[self.names : self.names + 1])
        name = name if "name" in self.keys or re.match(r"(\d+ ?[x×]? )?[^\W\d]", name) else ""
        cells = tuple("" if name and n == self.names else cell for n, cell in enumerate(row.cells))
        fault = (
            "import.uneven"
            if row.uneven
            else "import.shifted"
            if any(cells[len(self.header.cells) :])
            else ""
        )
        entries = [*self.grips.values(), *under(self.header, row._replace(cells=cells))]
        return Block(row.line, name, entries, self.keys, fault)

    def as_gear(self, row: Cells) -> Entry:
        """A table of weapons in a character's sheet lists what it has."""
        block = self.block(row)
        key = "weapons" if self.chart is WEAPONS else "armour" if self.chart is ARMOURS else "items"
        figures = f" ({', '.join(map(str, block.entries))})" if block.entries else ""
        counts = [
            entry.value
            for entry in block.entries
            if fold(entry.label) in ("pocet", "ks", "count", "quantity")
        ]
        return Entry(row.line, (" ".join([*counts[:1], block.name]) + figures,), key=key)


class _Reader:
    """Takes a text's rows from top to bottom."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.blocks: list[Block] = []
        self.stray: list[Entry] = []
        self.rows: list[Cells] = []
        """Those outside tables that are not yet entries."""
        self.entries: list[Entry] = []
        """Those that are not yet in blocks."""
        self.keys: set[str] = set()
        """Of those entries."""

    def add(self, entries: list[Entry]) -> None:
        entries = read_entries(self.rows) + entries
        self.entries += entries
        self.keys |= {entry.key for entry in entries}
        self.rows = []

    def close(self, beside_a_table: bool) -> None:
        self.add([])
        for stretch in _stretches(self.entries, self.book):
            if beside_a_table and not any(entry.key in (*FIGHTING, "casting", "lasts") for entry in stretch):
                self.stray += stretch
            else:
                self.blocks += _blocks_of(stretch)
        self.entries, self.keys = [], set()

    def read(self, rows: list[Cells]) -> None:
        table, labels, in_sheet, has_table = None, None, False, False
        for number, row in enumerate(rows):
            filled = [cell for cell in row.cells if cell]
            if has_names(row.cells):
                self.add([])
                table, labels = _Table(row), None
                if not (in_sheet := _is_a_sheet(self.keys) and table.chart is not None):
                    self.close(has_table := True)
            elif (
                is_row_of_labels(row.cells)
                and number + 1 < len(rows)
                and fits_under(row, rows[number + 1], True)
            ):
                table, labels = None, row
            elif labels and fits_under(labels, row, rows[number - 1] is labels):
                self.add(under(labels, row))
            elif table and _NO_ROW.match(fold(row.cells[0])):
                self.stray.append(Entry(row.line, row.cells))
            elif table and len(filled) > 1 and not (in_sheet and re.search(": ", filled[0] + " ")):
                self.add([table.as_gear(row)]) if in_sheet else self.blocks.append(table.block(row))
            elif not (table and table.takes_grip(Entry(row.line, row.cells))):
                labels = None
                if table and (
                    in_sheet
                    or any(e.key not in ("", OTHER, "notes") and e.value for e in read_entries([row]))
                ):
                    table = None
                self.rows.append(row)
        self.close(has_table)


def read_blocks(rows: list[Cells], book: Rulebook) -> tuple[list[Block], list[Entry]]:
    """The blocks, and the lines around a table that belong to none, such as its title."""
    reader = _Reader(book)
    reader.read(list(with_cells(rows)))
    return reader.blocks, sorted(reader.stray, key=lambda entry: entry.line)
