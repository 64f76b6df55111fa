"""The GM's console as an app, and what its screens may ask of it."""

from textual.screen import Screen

from app.commands.requests import Outcome
from app.console.controls import Controls
from app.console.gm_mode import GmMode
from app.session.session import Session
from app.widgets.base_app import BaseApp
from engine.core.table import Command


class Console(BaseApp[None]):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.main_screen = Controls(session)

    def get_default_screen(self) -> Screen[None]:
        return self.main_screen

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
