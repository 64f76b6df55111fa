"""Waiting for odds that take a while, such as those of a whole group."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.widgets import Static

from app.commands.requests import Refused
from app.subjects.odds.live import LiveOdds
from app.subjects.odds.wording import in_full
from app.subjects.odds.worker import Declined
from app.text.language import _
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from engine.core.refusal import Refusal
from engine.odds.attempts import Attempt
from engine.odds.exact import Odds

if TYPE_CHECKING:
    from app.console.console import Console


class WaitingForOdds(Dialog[None]):
    DEFAULT_CSS = "Reckoning > .frame { width: 56; height: auto; }"

    def __init__(self, console: "Console", attempt: Attempt, command: str) -> None:
        super().__init__()
        self.owner, self.attempt, self.command = console, attempt, command

    def compose(self) -> ComposeResult:
        with self.frame(_("Odds"), _("Esc stop")):
            yield Static(styled(_("Going through every way that the dice can fall…")))

    def on_mount(self) -> None:
        self.run_worker(self._wait())

    async def _wait(self) -> None:
        state, live = self.owner.session.state, LiveOdds()
        try:
            result = await live.work_out(state, self.attempt)
        finally:
            live.close()
        self.dismiss()
        if isinstance(result, Odds):
            self.owner.settle(in_full(state, self.attempt, result, self.command))
        elif isinstance(result, Declined):
            self.owner.settle(Refused(Refusal(result.code, **result.details), state))


def show(console: "Console", attempt: Attempt, command: str) -> None:
    console.push_screen(WaitingForOdds(console, attempt, command))
