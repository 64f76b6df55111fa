"""Everything that the console shows, and every line that it submits, goes through its mode."""

from collections.abc import Collection
from typing import NamedTuple

from app.commands.completion import Completion, completions_of
from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import Asking, Outcome, Refused, Script, Show
from app.console.improvising import effect_question, improvised
from app.console.shorthand import completed, warnings, with_czech_monsters
from app.console.suggestions import Suggestion, all_monsters, closing_preview, suggestion_for
from app.console.ways_out import Lines, ways_out
from app.log.blocks import Blocks, EntryBlocks
from app.log.entries import line_of_entry
from app.session.session import Session
from app.subjects.command_lines import line_of
from app.subjects.tactics.closing import Finish
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line
from app.views.map import NOTHING_AIMED, Aimed, aimed_by, reachable_hexes, ways_to_move
from app.views.sections import sheet_lines
from app.views.table import TableView, TableViews
from engine.board.hexes import Hex
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Command
from engine.tactics.checks import tried


class Hint(NamedTuple):
    """How a half-typed line is understood."""

    text: str
    complete: bool = False
    problem: str = ""
    missing: str = ""
    """What the line goes on with, if it only ends too soon."""
    reading: Reading | None = None
    """Set where the odds may be shown."""
    state: State | None = None
    """Where that reading holds, if the console has put moves before it."""
    warning: str = ""
    catches: str = ""
    """Whom its area takes in, to follow its text."""
    aimed: Aimed = NOTHING_AIMED


class GmMode:
    """The GM's, which holds nothing back."""

    title = ""
    """Shown while a mode other than the GM's is in use."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._views = TableViews()
        self._log = EntryBlocks(session.history)
        self._suggested: tuple[State, Suggestion | None] | None = None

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
        session = self.session
        reading, state, shown = session.read(line), session.state, []
        if isinstance(reading.order, Finish):
            return self._closing_hint(reading, reading.order)
        if self._improvised(reading):
            return Hint(_("This is no command. Enter makes an improvised action of it."), complete=True)
        *moves, last = self._lines_for(reading) or [""]
        for move in moves:
            reading = read_line(move, state)
            assert isinstance(reading.order, Command)
            state = tried(state, reading.order) or state
            shown.append(reading.shown)
        reading = read_line(last, state) if last else reading
        hint, order = self.hint_for(reading), reading.values.get("inner", reading).order
        warning = " ".join(warnings(state, order)) if isinstance(order, Command) else ""
        aimed = aimed_by(state, order) if isinstance(order, Command) else NOTHING_AIMED
        names = ", ".join(state[who].label for who in aimed.creatures if aimed.area)
        return hint._replace(
            text="; ".join([*shown, hint.text]),
            state=state if moves else None,
            warning=warning,
            catches=" · " + _("catches {names}").format(names=names) if names else "",
            aimed=aimed,
        )

    def _improvised(self, reading: Reading) -> Show | None:
        """A slip of the finger is no new action."""
        is_a_slip = reading.refusal and reading.refusal.details.get("nearest")
        return None if is_a_slip else improvised(self.session.state, reading)

    def _lines_for(self, reading: Reading) -> list[str]:
        """What the console plays in the line's place, if it completes it. Its dice go with the last."""
        lines = [line_of(self.session.state, command) for command in completed(self.session.history, reading)]
        if in_czech := with_czech_monsters(self.session.state, reading):
            lines = [in_czech]
        return [*lines[:-1], reading.closing(lines[-1])] if lines else []

    def _closing_hint(self, reading: Reading, finish: Finish) -> Hint:
        try:
            text, warning = closing_preview(self.session, finish)
        except Refusal as refusal:
            return Hint(reading.shown, problem=explain(self.session.state, refusal))
        return Hint(f"{reading.shown}: {text}", complete=True, warning=warning)

    def suggestion(self) -> Suggestion | None:
        """What Enter does on an empty line."""
        if not self._suggested or self._suggested[0] is not self.session.state:
            self._suggested = self.session.state, suggestion_for(self.session)
        return self._suggested[1]

    def all_monsters(self) -> str:
        return all_monsters(self.session.state)

    def objection(self, hint: Hint) -> str:
        return self.session.objection(hint.reading) if hint.reading and not hint.state else ""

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
        """The lines that the command line's history starts with. Those from phones are kept in English."""
        history = self.session.history
        latest = list(enumerate(history.entries, 1))[-500:]
        return [line_of_entry(history, n) if e.seat else e.line for n, e in latest if not e.fixed]

    def submit(self, line: str) -> Outcome:
        reading = self.session.read(line)
        if reading.verb and reading.verb.form and not reading.force and reading.dice is None:
            form = reading.verb.form(self.session.state, reading.order)
            if isinstance(form, Show):
                return form
        if question := effect_question(self.session.state, reading) or self._improvised(reading):
            return question
        if lines := self._lines_for(reading):
            return self.session.play(line, Script(tuple(lines)), asks=True)
        return self.session.submit(line, asks=True)

    def submit_together(self, lines: Lines) -> Outcome:
        """As one entry, which is known by its last line."""
        return self.session.play(lines[-1], Script(lines), asks=True) if lines[1:] else self.submit(lines[0])

    def ways_out(self, line: str, refused: Refused) -> list[Lines]:
        return ways_out(self.session.state, line, refused)

    def answer(self, asking: Asking, text: str) -> Outcome:
        return self.session.answer(asking, text)

    def as_shown(self, outcome: Outcome) -> Outcome:
        """An outcome that did not come through this mode, as it may be shown in it."""
        return outcome

    def allows(self, screen: str) -> bool:
        return True
