"""A monster in the course of being read, with the remarks on how it was."""

from typing import Any, NamedTuple

from attrs import define, field

from content.importing.entries import Entry
from engine.core.charts import Rulebook
from engine.core.refusal import Details


class Remark(NamedTuple):
    """A warning about a line, in the form of a refusal's code and details."""

    line: int
    code: str
    details: Details


@define
class Draft:
    book: Rulebook
    unnamed_attack: str
    table: dict[str, Any] = field(factory=dict)
    """As a creature file would give it."""
    notes: list[str] = field(factory=list)
    remarks: list[Remark] = field(factory=list)

    def remark(self, entry: Entry, code: str, **details: int | str) -> None:
        text = str(entry) if len(str(entry)) <= 100 else str(entry)[:99] + "…"
        self.remarks.append(Remark(entry.line, code, {"text": text, **details}))

    def keep(self, entry: Entry, code: str, **details: int | str) -> None:
        """Keep the whole line as a note, and say why."""
        if str(entry) not in self.notes:
            self.notes.append(str(entry))
        self.remark(entry, code, **details)
