"""While a command is worked out in a thread, the GM types on. Esc stops it, and other commands wait."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import work

from app.commands.requests import Outcome, Working
from app.console.main_screen import MainScreen
from app.session.session import Session
from app.text.language import _


class WithLongCommands(MainScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._deferred: list[Callable[[], object]] = []

    def on_mount(self) -> None:
        self.session.uses_threads = True

    def on_unmount(self) -> None:
        self.session.uses_threads = False

    def as_shown(self, outcome: Outcome) -> Outcome:
        if self.mode is self.gm_mode:
            return outcome
        from app.audience.questions import for_players  # Only F9 needs it.

        return for_players(self.session, outcome)

    def takes_long(self, outcome: Outcome, then: Callable[[Outcome], None]) -> bool:
        """If it does, `then` gets the outcome in the end."""
        if isinstance(outcome, Working):
            self._see_through(then)
        return isinstance(outcome, Working)

    @work(group="long", exit_on_error=False)
    async def _see_through(self, then: Callable[[Outcome], None]) -> None:
        if unfinished := self.session.unfinished:
            await unfinished.job.finish(lambda progress: self.prompt.say(progress, "dim"))
            self.prompt.say("")
            with self._surviving(unfinished.line):
                then(self.as_shown(self.session.finish()))
            while self._deferred and not self.session.unfinished:
                self._deferred.pop(0)()

    def stop_long_command(self) -> bool:
        if not self.session.unfinished:
            return False
        self.workers.cancel_group(self, "long")
        self._deferred.clear()
        self.cancel_command(_("Stopped. Nothing has changed."))
        return True

    def defers(self, action: Callable[..., object], *arguments: Any, **keywords: Any) -> bool:
        if self.session.unfinished:
            self._deferred.append(partial(action, *arguments, **keywords))
        return bool(self.session.unfinished)

    def _take_earlier(self, line: str) -> None:
        """What has been typed since stays on the line."""
        since = self.prompt.line.value
        self.prompt.line.put(line)
        self.enter(line)
        if since:
            self.prompt.line.put(since)

    def enter(self, line: str) -> None:
        if self.defers(self._take_earlier, line):
            self.prompt.line.clear()
        else:
            super().enter(line)

    def submit(self, line: str, typed: bool = False) -> None:
        if not self.defers(self.submit, line):
            super().submit(line, typed)

    def build(self, line: str, quick: bool, first: str = "") -> None:
        if not self.defers(self.build, line, quick, first):
            super().build(line, quick, first)

    def action_open(self, screen: str, **arguments: Any) -> None:
        if not self.defers(self.action_open, screen, **arguments):
            super().action_open(screen, **arguments)

    def settle(self, outcome: Outcome) -> None:
        if self.takes_long(outcome, self.settle):
            self.asking = None
            self._show_idle_prompt()
        else:
            super().settle(outcome)

    def _show_offer(self) -> None:
        if not self.session.unfinished:
            super()._show_offer()

    def _show_reading(self, line: str) -> None:
        if not self.session.unfinished:
            super()._show_reading(line)
