"""Correcting an earlier entry: pick it, retype it, see what would differ, and confirm."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from app.commands.completion import complete
from app.commands.requests import Done, Reached
from app.console.command_line import CommandLine
from app.log.entries import line_as_read, line_of_step, tell_step
from app.session.amending import Proposal, propose, read_replacement, step_to_amend
from app.session.computation import Computation, entry_of
from app.session.difference import difference
from app.session.session import Prepared
from app.subjects.core.review_verbs import AMEND, CANCEL
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line
from app.widgets.panes.rows import LinesPane
from app.widgets.picker import Item, Picker
from app.widgets.reader import Reader
from app.widgets.styles import styled
from engine.core.history import Step
from engine.core.refusal import Objection, Refusal
from engine.core.spelling import fold, printable

if TYPE_CHECKING:
    from app.console.console import Console

_MOST_LISTED = 500
_Worked = tuple[Proposal, list[Line], Prepared]


class Amendment(Reader[LinesPane]):
    """The first Enter shows the difference; a second, with the line unchanged, makes the correction."""

    DEFAULT_CSS = "Amendment .remark { margin-bottom: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+x", "cancel_entry", priority=True),
        Binding("ctrl+f", "force", priority=True),
    ]

    def __init__(self, console: "Console", step: Step, replacement: str) -> None:
        super().__init__(LinesPane())
        self.console_app, self.step, self.first = console, step, replacement
        self.line = CommandLine(lambda line: complete(line, step.before), self._enter)
        self.remark = Static(classes="remark")
        self.proposal: Proposal | None = None
        self._prepared: Prepared
        self.tried: str | None = None
        self.forced = False
        self._entries = 0
        """How long the session was when the proposal was begun."""

    def compose(self) -> ComposeResult:
        title = _("Amend entry {number}").format(number=self.step.number)
        with self.frame(title, _("^X cancel the entry · ↑↓ scroll · Esc leave it as it is")):
            yield self.line
            yield self.remark
            yield self.sheet

    def on_mount(self) -> None:
        self.line.styles.width = "100%"
        _mark, first = next(self.step.parts())
        reading = read_replacement(first.command or first.line, self.step)
        self.line.put(self.first or ("" if self.step.fixed or reading.refusal else reading.shown + " "))
        if self.first:
            self.call_after_refresh(self._try)
        else:
            self._hint()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.line.value != self.tried:
            self._hint()

    def _enter(self, line: str) -> None:
        if self.proposal and (self.line.value, len(self.console_app.session.history)) == (
            self.tried,
            self._entries,
        ):
            self._land(self._prepared)
        elif line:
            self._try()

    def action_cancel_entry(self) -> None:
        self.line.put(CANCEL.said.shown)
        self._try()

    def action_force(self) -> None:
        if self.proposal and (self.forced or self.proposal.forceable):
            self.forced = not self.forced
            self._try()

    def _say(self, text: str, style: str) -> None:
        self.remark.update(styled(text, style))

    def _hint(self) -> None:
        self.workers.cancel_node(self)
        self.proposal, self.tried, self.forced = None, None, False
        self.sheet.show("", tell_step(self.step))
        line, reading = self.line.value, read_replacement(self.line.value, self.step)
        if reading.refusal and line.strip() and fold(line) not in CANCEL.folded:
            self._say(explain(self.step.before, reading.refusal), "warning")
        else:
            self._say(_("Type what it should have been. Enter shows what would differ."), "dim")

    def _try(self) -> None:
        session, number, forced = self.console_app.session, self.step.number, self.forced
        self.workers.cancel_node(self)
        self.proposal, self.tried, replacement = None, self.line.value, printable(self.line.value)
        line, history = f"{AMEND.said.shown} {number} {replacement}", session.history

        def work_out(reached: Reached) -> _Worked:
            def decided(entry: int) -> None:
                reached(entry_of(entry, len(history)))

            proposal = propose(history, number, replacement, line, session.answers().random, forced, decided)
            return proposal, difference(history, proposal), session.prepare(proposal.entry)

        self._entries = len(history)
        if (computation := Computation(work_out)).ends_at_once():
            self._show_proposal(computation)
        else:
            self.run_worker(self._wait_for(computation), exit_on_error=False)

    async def _wait_for(self, computation: Computation[_Worked]) -> None:
        await computation.wait(lambda progress: self._say(progress, "dim"))
        self._show_proposal(computation)

    def _show_proposal(self, computation: Computation[_Worked]) -> None:
        try:
            self.proposal, lines, self._prepared = computation.result()
        except Refusal as refusal:
            self.sheet.show("", tell_step(self.step))
            advice = _("End the line with “force” to overrule it.") if isinstance(refusal, Objection) else ""
            self._say(f"{explain(self.step.before, refusal)} {advice}", "bad")
            return
        except Exception:
            self._say(self.console_app.session.crash_refusal("command.crashed", "amend").message, "bad")
            return
        history = self.console_app.session.history
        self.sheet.show(line_as_read(history, self.proposal.entry, history.state), lines)
        advice = _("^F forces the later commands that a rule refuses.") if self.proposal.forceable else ""
        advice = _("Later commands are forced; ^F takes that back.") if self.forced else advice
        self._say(_("Enter makes this correction; it can be undone.") + f" {advice}", "key")

    def _land(self, prepared: Prepared) -> None:
        session = self.console_app.session
        try:
            done: Done = session.write(prepared)
        except Refusal as refusal:
            self._say(explain(session.state, refusal), "bad")
            return
        self.proposal = None
        self.dismiss()
        self.console_app.show(done)


def _item(step: Step) -> Item[int]:
    story = next((line.text for line in tell_step(step) if line.kind != "detail"), "")
    return Item(
        f"{step.number}  {printable(line_of_step(step))}", step.number, printable(story), (str(step.number),)
    )


def show(console: "Console", number: int | None = None, replacement: str = "") -> None:
    history = console.session.history
    if number is not None:
        console.push_screen(Amendment(console, step_to_amend(history, number), replacement))
    elif steps := history.steps()[: -_MOST_LISTED - 1 : -1]:
        picker = Picker(_("Which entry to amend"), list(map(_item, steps)))
        console.push_screen(picker, lambda picked: show(console, picked) if picked else None)
    else:
        raise Refusal("history.nothing_to_amend")
