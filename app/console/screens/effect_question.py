"""The one question that a spell or a thing with no effect gets: what does it do?"""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.widgets import Input, Static

from app.commands.kinds import said_in_quotes
from app.commands.plain_lines import Reading
from app.subjects.magic.kinds import MANA
from app.subjects.stunts.describing import power_in_words
from app.text.glossary import explain, name_of, row_name
from app.text.language import _
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from engine.core.limits import LINE_LENGTH
from engine.core.spelling import stems
from engine.core.table import Command
from engine.magic.powers import SPELLS
from engine.stunts.improvising import SetEffect
from engine.tactics.checks import refusal_of

if TYPE_CHECKING:
    from app.console.console import Console


class EffectQuestion(Dialog[None]):
    """It asks of the first of `names`, then of the others, and at last plays the line that waits."""

    DEFAULT_CSS = """
    EffectQuestion { align: center bottom; }
    EffectQuestion > .frame { width: 100; height: auto; margin-bottom: 3; }
    EffectQuestion .remark { min-height: 2; }
    """

    def __init__(self, console: "Console", names: list[str], line: str) -> None:
        super().__init__()
        self.owner, self.names, self.line = console, names, line
        example = _("such as: dex 7 half/2k6 fire, range 20, 5 mana · defence +1 · str 21 · a spell's name")
        self.answer = Input(self._spell_in_its_name(), example, max_length=LINE_LENGTH)
        self.remark = Static(classes="remark")

    def _spell_in_its_name(self) -> str:
        """`svitek ohnivé koule` is likely to do what that spell does."""
        book, rest = self.owner.session.state.book, stems(self.names[0])[1:]
        meant = (row for row in book[SPELLS].values() if row.effects and rest in map(stems, row.spellings))
        return next(map(row_name, meant), "")

    def compose(self) -> ComposeResult:
        name = name_of(self.owner.session.state.book, self.names[0])
        keys = _("Enter takes it · Enter alone leaves it to you for good · Esc not now")
        with self.frame(_("What does this do: {name}?").format(name=name), keys):
            yield self.answer
            yield self.remark

    def on_mount(self) -> None:
        self._show_reading()

    def _reading(self) -> Reading:
        name = said_in_quotes(self.names[0]).english
        return self.owner.session.read(f"effect {name} {self.answer.value.strip() or 'gm'}")

    def _show_reading(self) -> None:
        reading, state = self._reading(), self.owner.session.state
        if reading.refusal:
            self.remark.update(styled(explain(state, reading.refusal), "warning"))
        elif isinstance(reading.order, SetEffect) and not reading.order.row.no_effect:
            self.remark.update(styled(power_in_words(state.book, reading.order.row), "good"))
        else:
            self.remark.update(styled(_("With no answer it is only logged, and you judge it."), "dim"))

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._show_reading()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if not (reading := self._reading()).refusal:
            self.dismiss()
            self.owner.submit(reading.line)
            if self.names[1:]:
                show(self.owner, self.names[1:], self.line)
            elif self.line:
                self.owner.dispatcher.send(self.line, self._go_on)

    def _go_on(self) -> None:
        """A thing that works by being worn needs no using. A spell of unknown cost waits for its mana."""
        session = self.owner.session
        order = session.read(self.line).order
        refusal = refusal_of(session.state, order) if isinstance(order, Command) else None
        if refusal and refusal.code == "magic.needs_mana":
            self.owner.main_screen.prompt.line.put(f"{self.line} {MANA.said.shown} ")
        elif not (refusal and refusal.code == "alchemy.worn"):
            self.owner.submit(self.line)


def show(console: "Console", names: list[str], line: str = "") -> None:
    console.push_screen(EffectQuestion(console, names, line))
