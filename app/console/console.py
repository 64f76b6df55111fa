"""The GM's console as an app, and what its screens may ask of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from textual.screen import Screen

from app.commands.requests import Outcome, Refused
from app.console.main_screen import MainScreen
from app.console.phones import SeatsMaker
from app.session.computation import computed
from app.session.opening import read_quietly
from app.session.session import Session
from app.text.lines import Line
from app.widgets.guided_app import GuidedApp
from engine.core.history import History
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.table import Command
from saves.codec import Header

Reviewer = Callable[[Path, Header, History, int], Screen[None]]
"""Makes the review of a save at an entry. The program passes it in, since no face imports another."""


class Console(GuidedApp[None]):
    def __init__(
        self, session: Session, reviewer: Reviewer | None = None, seats: SeatsMaker | None = None
    ) -> None:
        super().__init__()
        self.session, self._reviewer = session, reviewer
        self.main_screen = MainScreen(session, seats)
        self.dispatcher, self.phones = self.main_screen.dispatcher, self.main_screen.phones
        self.begins_with: Callable[[], object] | None = None
        self.unplayed: list[str] = []
        """Once it has quit, the lines that were still waiting."""

    def get_default_screen(self) -> Screen[None]:
        return self.main_screen

    def on_mount(self) -> None:
        if self.begins_with:
            self.call_after_refresh(self.begins_with)
        if self.session.header.follows and not self.session.history:
            self.call_after_refresh(self.dispatcher.open, "recap")

    async def on_unmount(self) -> None:
        self.unplayed = self.session.wind_up()
        await self.phones.stop_serving()

    def usual_topic(self) -> str:
        from app.console.help_pages import topic_of  # The first paint need not wait for it.

        return topic_of(self.main_screen)

    def keys_and_commands(self, typed: str) -> list[Line]:
        from app.console.help_pages import keys_and_commands

        return keys_and_commands(self.session.state.book, typed)

    @contextmanager
    def notifying_errors(self, during: str) -> Iterator[None]:
        """Tell a refusal or a crash in a notification, which is seen over a dialog too."""
        try:
            yield
            return
        except Refusal as refusal:
            failure = Refused(refusal, self.session.state)
        except Exception:
            failure = self.session.crash_refusal("command.crashed", during)
        self.notify(printable(failure.message), severity="error", markup=False)

    async def review(self, path: Path, entry: int) -> None:
        if self._reviewer:
            with self.notifying_errors("review"):
                header, history = await computed(partial(read_quietly, path))
                self.push_screen(self._reviewer(path, header, history, entry))

    def submit(self, line: str) -> None:
        """Play a line that a dialog has made."""
        self.dispatcher.submit(line)

    def perform(self, command: Command, line: str) -> None:
        """Carry out what a form has made; `line` describes it. May raise `Refusal`."""
        self.show(self.session.perform(command, line))

    def show(self, outcome: Outcome) -> None:
        """Show the outcome of what a dialog has had the session do."""
        self.dispatcher.show(outcome)
