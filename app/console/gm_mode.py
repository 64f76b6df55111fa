"""Everything that the console shows, and every line that it submits, goes through its mode."""

from collections.abc import Collection
from typing import NamedTuple

from app.commands.completion import Completion, completions_of
from app.commands.parser import Reading
from app.commands.requests import Asking, Outcome
from app.log.blocks import Blocks, EntryBlocks
from app.session.session import Session
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line
from app.views.map import reachable_hexes, ways_to_move
from app.views.sections import sheet_lines
from app.views.table import TableView, TableViews
from engine.board.hexes import Hex


class Hint(NamedTuple):
    """How a half-typed line is understood."""

    text: str
    complete: bool = False
    problem: str = ""
    missing: str = ""
    """What the line goes on with, if it only ends too soon."""
    reading: Reading | None = None
    """Set where the odds may be shown."""


class GmMode:
    """The GM's, which holds nothing back."""

    title = ""
    """Shown while a mode other than the GM's is in use."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._views = TableViews()
        self._log = EntryBlocks(session.history)

    def view(self) -> TableView:
        return self._views(self.session.state)

    def log(self) -> Blocks:
        return self._log

    def sheet(self, who: int) -> list[Line]:
        return sheet_lines(self.session.state, self.session.state[who])

    def ways(self) -> list[str]:
        return ways_to_move(self.session.state)

    def reach(self, who: int, way: str) -> Collection[Hex]:
        return reachable_hexes(self.session.state, who, way)

    def read(self, line: str) -> Hint:
        return self.hint_for(self.session.read(line))

    def objection(self, hint: Hint) -> str:
        return self.session.objection(hint.reading) if hint.reading else ""

    def hint_for(self, reading: Reading) -> Hint:
        if reading.missing:
            return Hint(reading.shown, missing=_(reading.missing.label))
        if reading.refusal:
            return Hint(reading.shown, problem=explain(self.session.state, reading.refusal))
        dice = " ".join(reading.dice_said)
        return Hint(reading.shown + (f" ✎ {dice}" if dice else ""), complete=True, reading=reading)

    def complete(self, line: str) -> list[Completion]:
        return completions_of(self.session.read(line))

    def recall(self) -> list[str]:
        """The lines that the command line's history starts with."""
        return [entry.line for entry in self.session.history.entries[-500:] if not entry.fixed]

    def submit(self, line: str) -> Outcome:
        return self.session.submit(line, asks=True)

    def answer(self, asking: Asking, text: str) -> Outcome:
        return self.session.answer(asking, text)

    def allows(self, screen: str) -> bool:
        return True
