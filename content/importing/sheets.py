"""Blocks as monsters."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from content.importing.blocks import UNSHARED, Block, read_blocks
from content.importing.cells import read_cells
from content.importing.draft import Draft, Remark
from content.importing.entries import Entry
from content.importing.fighting import arm, read_attacks, read_defence
from content.importing.figures import DATE, READERS, Figures
from content.importing.labels import OTHER
from content.rows import read_row
from content.values import read_fields
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import Attack, Monster
from engine.core.spelling import fold, printable
from engine.creatures.vulnerability import read_vulnerability

MOST_CREATURES = 2_000

_OF_THE_ATTACK = ("weapon", "damage", "parry")
_WHY_KEPT = {"": "import.loose", OTHER: "import.no_key", UNSHARED: "import.columns"}


class Imported(NamedTuple):
    """One block: its monster, or else None and a last remark that says why."""

    name: str
    sheet: Monster | None
    remarks: list[Remark]


class Harvest(NamedTuple):
    blocks: list[Imported]
    stray: list[Remark]
    """On the lines of a table that belong to no creature."""

    @property
    def sheets(self) -> list[Monster]:
        return [block.sheet for block in self.blocks if block.sheet]


def _read_figures(draft: Draft, entry: Entry) -> None:
    key, value = entry.key, entry.value
    try:
        figures = READERS[key](key, value, draft.book) if key in READERS else Figures({key: value})
        if figures is None or (key in _OF_THE_ATTACK and "attacks" not in draft.table):
            raise Refusal("import.unread")
        if key == "weapon" and "routine" not in draft.table:
            draft.table["attacks"][0]["name"] = value
            arm(draft, entry, draft.table["attacks"][0])
            return
        read_fields(Attack if key in _OF_THE_ATTACK else Monster, figures.table, draft.book)
        if key == "routine":
            read_row(Monster, {**draft.table, **figures.table}, draft.book)
    except Refusal:
        draft.keep(entry, "import.unread")
        return
    (draft.table["attacks"][0] if key in _OF_THE_ATTACK else draft.table).update(figures.table)
    if key == "vulnerability" and not read_vulnerability(draft.book, value).understood:
        draft.keep(entry, "import.vulnerability")
    elif key == "vulnerability" and not figures.whole:
        draft.keep(entry, "import.letters")
    elif not figures.whole:
        draft.keep(entry, "import.partly", value=str(figures.table[key]))


def _read_entry(draft: Draft, entry: Entry, again: bool) -> None:
    if entry.meant and entry.key != OTHER:
        draft.remark(entry, "import.misspelt", value=entry.meant)
    if not entry.value.strip("- "):
        return
    if entry.key == "notes":
        draft.notes.append(entry.value)
    elif entry.key in _WHY_KEPT:
        draft.keep(entry, _WHY_KEPT[entry.key])
    elif len(entry.value) > limits.LINE_LENGTH:
        draft.keep(entry, "import.unread")
    elif entry.key in ("viability", "attack") and DATE.fullmatch(entry.value):
        draft.keep(entry, "import.date")
    elif entry.key == "attack":
        read_attacks(draft, entry)
    elif again or entry.key == "name":
        draft.keep(entry, "import.again")
    elif entry.key == "defence":
        read_defence(draft, entry)
    else:
        _read_figures(draft, entry)


def _read_block(block: Block, name: str, draft: Draft) -> Imported:
    draft.table["name"], seen = name, set()
    for entry in sorted(block.entries, key=lambda entry: entry.key in (*_OF_THE_ATTACK, "routine")):
        _read_entry(draft, entry, entry.key in seen)
        seen.add(entry.key)
    lacking = [
        code
        for code, keys in (
            ("import.no_viability", {"viability", "hp"}),
            ("import.no_attack", {"attacks"}),
            ("import.no_defence", {"defence"}),
        )
        if not keys & draft.table.keys()
    ]
    if block.fault or len(lacking) == 3:
        return Imported(name, None, [Remark(block.line, block.fault or "import.no_numbers", {})])
    if name != block.name:
        draft.remarks.append(
            Remark(block.line, "import.renamed" if block.name else "import.no_name", {"text": name})
        )
    draft.remarks += [Remark(block.line, code, {}) for code in lacking]
    sheet = read_row(Monster, {**draft.table, "notes": " · ".join(draft.notes)}, draft.book)
    return Imported(name, sheet, sorted(draft.remarks, key=lambda remark: remark.line))


def _free_name(name: str, taken: set[str]) -> str:
    name = (
        name[: limits.NAME_LENGTH - 6].strip()
        if len(name) > limits.NAME_LENGTH or fold(name) in taken
        else name
    )
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def read_creatures(
    text: str, book: Rulebook, unnamed: str, unnamed_attack: str, taken: Iterable[str] = ()
) -> Harvest:
    """`unnamed` is the name for a block that has none. No monster gets one of the `taken` names."""
    blocks, stray = read_blocks(read_cells(text))
    if not blocks:
        raise Refusal("import.empty")
    if len(blocks) > MOST_CREATURES:
        raise Refusal("import.too_many", limit=MOST_CREATURES)
    imported, names = [], set(map(fold, taken))
    for block in blocks:
        name = _free_name(block.name if fold(block.name) else printable(unnamed), names)
        imported.append(_read_block(block, name, Draft(book, unnamed_attack)))
        if imported[-1].sheet:
            names.add(fold(name))
    return Harvest(imported, [Remark(e.line, "import.stray", {"text": str(e)}) for e in stray])
