"""A text as rows of the tables: monsters, characters, spells and gear."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from content.ammunition import with_ammo_unpacked
from content.importing.blocks import Block, named, read_blocks
from content.importing.cells import read_cells
from content.importing.characters import read_character
from content.importing.draft import Draft, Remark, shortened
from content.importing.entries import Entry
from content.importing.gear import read_gear
from content.importing.kinds import chart_of
from content.importing.levels import LevelTable, level_tables
from content.importing.monsters import read_monster
from content.importing.spells import read_item, read_spell
from content.rows import overridden, read_override
from content.values import as_text
from engine.core import limits
from engine.core.charts import Chart, Row, Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.core.sheets import CHARACTERS, MONSTERS, Sheet
from engine.core.spelling import fold, printable
from engine.creatures.levels import LEVELS
from engine.magic.powers import ALCHEMY, SPELLS, Item

MOST_BLOCKS = 2_000

_READERS: dict[Chart[Any], Callable[[Draft, list[Entry]], None]] = {
    MONSTERS: read_monster,
    CHARACTERS: read_character,
    SPELLS: read_spell,
    ALCHEMY: read_item,
}


class Imported(NamedTuple):
    """One block: its row, or else None and a last remark that says why."""

    name: str
    row: Row | None
    remarks: list[Remark]
    chart: Chart[Any] = MONSTERS
    number: int = 1
    """How many of the monster the text speaks of."""
    given: Mapping[str, object] = {}
    """The keys that the text gave. A known piece of gear or spell keeps its others."""
    own_items: tuple[Item, ...] = ()
    """New rows for the magic things on a character's sheet."""
    dice: Dice | None = None
    """In place of `number`."""

    @property
    def how_many(self) -> str:
        """Its count as it is written before its name. Empty for one."""
        return str(self.dice or self.number) if self.dice or self.number > 1 else ""

    @property
    def of_a_group(self) -> Stored:
        """The keys of a group that say how many there are."""
        return {"dice": str(self.dice)} if self.dice else {"count": self.number}


class Harvest(NamedTuple):
    blocks: list[Imported]
    stray: list[Remark]
    """On the lines around a table that belong to no row."""

    @property
    def rows(self) -> list[Row]:
        return [block.row for block in self.blocks if block.row]

    @property
    def by_chart(self) -> dict[Chart[Any], list[Row]]:
        charts: dict[Chart[Any], list[Row]] = {}
        for block in self.blocks:
            for item in block.own_items:
                if all(other.name != item.name for other in charts.get(ALCHEMY, ())):
                    charts = {ALCHEMY: [*charts.pop(ALCHEMY, ()), item], **charts}
            if block.row:
                charts.setdefault(block.chart, []).append(block.row)
        return charts


class _Names:
    """No two rows of a chart get one name."""

    def __init__(self, earlier: Iterable[Imported]) -> None:
        self.taken = {(block.chart, fold(block.row.name)) for block in earlier if block.row}
        self.repeats = Counter[tuple[Chart[Any], str]]()

    def free(self, draft: Draft, name: str) -> str:
        known = overridden(draft.chart, name, draft.book)
        if (
            len(name) <= limits.NAME_LENGTH
            and (draft.chart, fold(known.name if known else name)) not in self.taken
        ):
            return name
        stem = name[: limits.NAME_LENGTH - 7].strip()
        key, free = (draft.chart, fold(stem)), stem
        while (draft.chart, fold(free)) in self.taken or free == name:
            self.repeats[key] += 1
            free = f"{stem} ({self.repeats[key] + 1})"
        return free


def _finished(draft: Draft, names: _Names, unnamed: str) -> Imported:
    name = names.free(draft, draft.name if fold(draft.name) else printable(unnamed))
    if name != draft.name:
        draft.remark_on_all("import.renamed" if fold(draft.name) else "import.no_name", text=name)
    is_sheet = issubclass(draft.chart.row, Sheet)
    known = overridden(draft.chart, name, draft.book)
    if known:
        draft.remark_on_all("import.known", item=known.name)
    notes = (" " if draft.chart in (SPELLS, ALCHEMY) else " · ").join(draft.notes)
    keys = ["notes"] if is_sheet else ["text", "text_cs"] if known else ["text"]
    given = {"name": name, **draft.table, **dict.fromkeys(keys if notes else (), notes)}
    row = read_override(draft.chart, given, draft.book, whole=False)
    row = with_ammo_unpacked(draft.book, row) if isinstance(row, Sheet) else row
    names.taken.add((draft.chart, fold(row.name)))
    remarks = sorted(draft.remarks, key=lambda remark: remark.line)
    return Imported(name, row, remarks, draft.chart, draft.count, given, tuple(draft.own_items), draft.dice)


def _read_block(block: Block, book: Rulebook, names: _Names, unnamed: str, unnamed_attack: str) -> Imported:
    headed = named(block)
    draft = Draft(book, MONSTERS, headed.line, unnamed_attack, headed.name)
    try:
        if block.fault:
            raise Refusal(block.fault)
        draft.chart = chart_of(headed.name, headed.entries, set(block.columns), book)
        if draft.chart is CHARACTERS:
            draft.name, headed = block.name, block  # Its heading holds more than a name.
        _READERS.get(draft.chart, read_gear)(draft, headed.entries)
        return _finished(draft, names, unnamed)
    except Refusal as refusal:
        unread = [remark for remark in draft.remarks if remark.code in ("import.unread", "import.date")]
        why = Remark(draft.line, refusal.code, refusal.details)
        return Imported(shortened(draft.name or printable(unnamed)), None, [*unread, why], draft.chart)


def _levels(tables: list[LevelTable], book: Rulebook) -> Iterator[Imported]:
    """A row for each class. The levels that it has already stay, unless a table gives them anew."""
    for profession, group in groupby(sorted(tables, key=lambda t: t.profession), lambda t: t.profession):
        own, given, remarks = book[LEVELS].get(profession), dict[str, Any](), list[Remark]()
        for table in group:
            remarks += [Remark(table.line, "import.level_column", {"text": text}) for text in table.unread]
            for key, figures in table.figures.items():
                known = {level: as_text(figure) for level, figure in getattr(own, key, {}).items()}
                given[key] = known | given.get(key, {}) | figures
        try:
            if not profession:
                raise Refusal("import.whose_levels")
            row = read_override(LEVELS, {"name": profession, **given}, book, whole=False)
            yield Imported(profession, row, remarks, LEVELS, given={"name": profession, **given})
        except Refusal as refusal:
            yield Imported(
                profession or "?", None, [Remark(table.line, refusal.code, refusal.details)], LEVELS
            )


def read_rows(
    text: str, book: Rulebook, unnamed: str, unnamed_attack: str, earlier: Iterable[Imported] = ()
) -> Harvest:
    """`unnamed` is the name for a block that has none. No row gets the name of an `earlier` one."""
    rows = read_cells(text)
    tables = list(level_tables(rows, book, unnamed))
    rows = [row for row in rows if not any(row.line in table.lines for table in tables)]
    blocks, stray = read_blocks(rows, book) if rows or not tables else ([], [])
    if not blocks and not tables:
        raise Refusal("import.empty")
    if len(blocks) > MOST_BLOCKS:
        raise Refusal("import.too_many", limit=MOST_BLOCKS)
    names = _Names(earlier)
    return Harvest(
        [
            *_levels(tables, book),
            *(_read_block(block, book, names, unnamed, unnamed_attack) for block in blocks),
        ],
        [Remark(entry.line, "import.stray", {"text": str(entry)}) for entry in stray],
    )


def read_stat_line(text: str, book: Rulebook, unnamed: str, unnamed_attack: str) -> Imported:
    """One line such as `5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)`: a monster, and its count as `number`.

    Anything else is refused with the cause.
    """
    first, *others = read_rows(printable(text), book, unnamed, unnamed_attack).blocks
    if first.row is None:
        raise Refusal(first.remarks[-1].code, **first.remarks[-1].details)
    if others or first.chart is not MONSTERS:
        raise Refusal("import.not_one_monster", text=shortened(printable(text)))
    return first
