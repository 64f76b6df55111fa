"""The GM's console as an app, and what its screens may ask of it."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from textual.screen import Screen

from app.commands.requests import Outcome, Refused
from app.console.controls import Controls
from app.console.gm_mode import GmMode
from app.console.phones import SeatsMaker
from app.session.opening import read_quietly
from app.session.session import Session
from app.widgets.base_app import BaseApp
from engine.core.history import History
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.table import Command
from saves.codec import Header

T = TypeVar("T")
Reviewer = Callable[[Path, Header, History, int], Screen[None]]
"""Makes the review of a save at an entry. The program brings it, since no face imports another."""


class Console(BaseApp[None]):
    def __init__(
        self, session: Session, reviewer: Reviewer | None = None, seats: SeatsMaker | None = None
    ) -> None:
        super().__init__()
        self.session, self._reviewer = session, reviewer
        self.main_screen = Controls(session, seats)
        self.begins_with: Callable[[], object] | None = None

    def get_default_screen(self) -> Screen[None]:
        return self.main_screen

    def on_mount(self) -> None:
        if self.begins_with:
            self.call_after_refresh(self.begins_with)
        if self.session.header.follows and not self.session.history:
            self.call_after_refresh(self.main_screen.action_open, "recap")

    async def on_unmount(self) -> None:
        await self.main_screen.stop_serving()

    async def in_background(self, during: str, work: Callable[..., T], *arguments: object) -> T | None:
        """In a thread, so that keys are still heard. A failure is told, and gives None."""
        try:
            return await asyncio.to_thread(work, *arguments)
        except Refusal as refusal:
            failure = Refused(refusal, self.session.state)
        except Exception:
            failure = self.session.mishap("command.crashed", during)
        self.notify(printable(failure.message), severity="error", markup=False)
        return None

    async def review(self, path: Path, entry: int) -> None:
        if self._reviewer and (save := await self.in_background("review", read_quietly, path)):
            self.push_screen(self._reviewer(path, *save, entry))

    @property
    def mode(self) -> GmMode:
        return self.main_screen.mode

    def submit(self, line: str) -> None:
        """As if the GM had typed it."""
        self.main_screen.submit(line)

    def perform(self, command: Command, line: str) -> None:
        """Carry out what a form has made; `line` describes it. May raise `Refusal`."""
        self.main_screen.settle(self.session.perform(command, line))

    def settle(self, outcome: Outcome) -> None:
        """Show the outcome of what a screen has had the session do."""
        self.main_screen.settle(outcome)
