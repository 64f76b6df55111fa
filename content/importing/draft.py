"""A row in the course of being read, with the remarks on how it was."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NamedTuple

from attrs import define, field

from content.importing.entries import Entry
from content.importing.labels import OTHER, is_among
from content.values import read_fields
from engine.core import limits
from engine.core.charts import Chart, Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Details, Refusal
from engine.magic.powers import Item

UNSHARED = "unshared"
"""Stands for the key of a line whose values do not match the columns."""
_WHY_KEPT = {"": "import.loose", UNSHARED: "import.columns"}


class Remark(NamedTuple):
    """A warning about a line, in the form of a refusal's code and details."""

    line: int
    code: str
    details: Details


def shortened(text: str) -> str:
    return text if len(text) <= 100 else text[:99] + "…"


def is_blank(entry: Entry) -> bool:
    return not entry.value.strip("- ")


@define
class Draft:
    book: Rulebook
    chart: Chart[Any]
    line: int
    unnamed_attack: str
    name: str = ""
    count: int = 1
    dice: Dice | None = None
    """In place of a count."""
    table: dict[str, Any] = field(factory=dict)
    """As a content file would give it."""
    notes: dict[str, None] = field(factory=dict)
    """In order, each once."""
    remarks: list[Remark] = field(factory=list)
    own_items: list[Item] = field(factory=list)
    """New rows for the magic things on a sheet. `book` has them too."""

    def remark(self, entry: Entry, code: str, **details: int | str) -> None:
        self.remarks.append(Remark(entry.line, code, {"text": shortened(str(entry)), **details}))

    def remark_on_all(self, code: str, **details: int | str) -> None:
        self.remarks.append(Remark(self.line, code, details))

    def keep(self, entry: Entry, code: str, **details: int | str) -> None:
        """Keep the whole line as a note, and say why."""
        self.notes[str(entry)] = None
        self.remark(entry, code, **details)

    def put(self, table: Mapping[str, object]) -> bool:
        """Take these keys, unless the row cannot hold their values."""
        try:
            read_fields(self.chart.row, dict(table), self.book)
        except Refusal:
            return False
        self.table.update(table)
        return True

    def read(
        self, entries: Iterable[Entry], readers: Mapping[str, "Reader"], many: Container[str] = ()
    ) -> None:
        """Each entry goes to the reader of its key, or into the notes. Only the keys in `many` may repeat."""
        entries, seen = list(entries), set[str]()
        firm = {entry.key for entry in entries if not is_among("weak", entry.label) and not is_blank(entry)}
        for entry in entries:
            if entry.meant and entry.key != OTHER:
                self.remark(entry, "import.misspelt", value=entry.meant)
            if is_blank(entry):
                continue
            if entry.key == "notes":
                self.notes[entry.value] = None
            elif entry.key not in readers:
                self.keep(
                    entry,
                    _WHY_KEPT.get(entry.key, "import.again" if entry.key == "name" else "import.no_key"),
                )
            elif len(entry.value) > limits.LINE_LENGTH:
                self.keep(entry, "import.unread")
            elif entry.key not in many and (
                entry.key in seen or (entry.key in firm and is_among("weak", entry.label))
            ):
                self.keep(entry, "import.again")
            else:
                seen.add(entry.key)
                readers[entry.key](self, entry)


Reader = Callable[[Draft, Entry], None]
