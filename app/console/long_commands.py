"""While a command is worked out in a thread, the GM types on. Esc stops it, and other commands wait."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import work

from app.commands.grammar import tokenize
from app.commands.names import as_digits
from app.commands.requests import Asking, Outcome, Working
from app.commands.verb_table import verb_for
from app.console.main_screen import MainScreen
from app.session.questions import options_of, read_choice
from app.session.session import Session
from app.text.language import _
from engine.core.answers import Choice
from engine.core.refusal import Refusal


def is_an_answer(asking: Asking, line: str) -> bool:
    """Rather than a command, which the GM may have begun before the question came."""
    if not (words := tokenize(line)):
        return True
    if isinstance(asking.question, Choice):
        with suppress(Refusal):
            return bool(read_choice(asking.question, options_of(asking), line))
    return not (verb_for(words[0].word) or as_digits(words[0].text)[1:].isalpha())


class WithLongCommands(MainScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._deferred: list[str | Callable[[], object]] = []
        """The lines that were entered meanwhile, and what keys have asked for."""
        self._asked_late = False
        """The open question came from a long command, and so perhaps in the middle of a line."""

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
            self._asked_late = bool(self.asking)
            self._take_what_waited()

    def _take_what_waited(self) -> None:
        """Only an answer gets past a question. A bare Enter makes no choice that the GM has not seen."""
        while self._deferred and not self.session.unfinished:
            first = self._deferred[0]
            if self.asking and not (isinstance(first, str) and is_an_answer(self.asking, first)):
                self._say_it_waits()
                return
            del self._deferred[0]
            if not isinstance(first, str):
                first()
            elif first.strip() or not (self.session.pending and options_of(self.session.pending.asking)):
                self._take_earlier(first)

    def _say_it_waits(self) -> None:
        self._hinting = False
        self.prompt.say(_("Your command waits until this is answered."), "warning")

    def _after_a_question(self) -> None:
        self._asked_late = self._asked_late and bool(self.asking)
        if self._deferred:
            self.call_later(self._take_what_waited)

    def stop_long_command(self) -> bool:
        if not self.session.unfinished:
            return False
        self.workers.cancel_group(self, "long")
        for line in self._deferred:
            if isinstance(line, str) and line:
                self.prompt.line.remember(line)
        self._deferred.clear()
        self.cancel_command(_("Stopped. Nothing has changed."))
        return True

    def cancel_command(self, if_nothing_stands: str) -> None:
        super().cancel_command(if_nothing_stands)
        self._after_a_question()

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
        behind_a_question = self._asked_late and self.asking and not is_an_answer(self.asking, line)
        if not (self.session.unfinished or behind_a_question):
            super().enter(line)
            return
        self._deferred.append(line)
        self.prompt.line.clear()
        if behind_a_question:
            self._say_it_waits()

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
            self._after_a_question()

    def _show_offer(self) -> None:
        if not self.session.unfinished:
            super()._show_offer()

    def _show_reading(self, line: str) -> None:
        if not self.session.unfinished:
            super()._show_reading(line)
