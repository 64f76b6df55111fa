"""The way from Enter or a key to the session, and from an outcome to the screen.

A line goes one way, down:

    enter, submit, build, open    hand it to the session's scheduler, which calls on when its turn has come
    _take                         tells an answer from a command
    _answer, _play                have the mode carry it out
    _show                         puts the outcome on the screen
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from textual import actions
from textual.screen import Screen

from app.commands.requests import Answered, Asking, Done, Outcome, Refused, Show, Working, writes
from app.console.builder import Builder
from app.console.guide import Guide, is_an_answer, start_worker
from app.console.ways_out import Lines
from app.session.questions import one_by_one, options_of
from app.session.scheduler import Running, Source, Ticket
from app.subjects.core.key_verbs import KEY
from app.text.language import _, either
from engine.core.spelling import printable

if TYPE_CHECKING:
    from engine.odds.attempts import Attempt

_TOO_LATE = 1.5
"""Seconds. A bare Enter so soon after a phone's answer was meant for the same question."""
_ASKED_ODDS = "asked odds"
"""The group of the worker that waits for the answer to `odds`."""


class Dispatcher:
    def __init__(self, screen: Screen[None], guide: Guide) -> None:
        self._screen, self._guide = screen, guide
        self._table, self._line = guide.table, guide.prompt.line
        self._session, self._scheduler = guide.session, guide.session.scheduler
        self.on_change: Callable[[], None] = lambda: None
        """Called when the game or the open question may have changed."""
        self._last_played = self._forceable = ""
        self._typing_ahead = False
        """A command has taken long or waited, so its question may come in the middle of another line."""
        self._phone_answer = "", -inf
        """Whose phone last answered a question, and when."""
        self._histories = {self._table.mode.title: self._table.mode.recall()}
        self._line.history = self._histories[self._table.mode.title]

    # What the GM sends

    def enter(self, line: str) -> None:
        """Take what stood on the command line at Enter: an answer, a command, or nothing."""
        self._line.clear()
        answers = one_by_one(asking, line) if (asking := self._guide.gm_question) else []
        if answers[1:]:
            for answer in answers:
                self.enter(answer)
            return

        def take() -> None:
            self._take(line, typed_ahead=ticket.waited)

        ticket = self._ticket(line, take, partial(self._passes_question, line))
        self._send(ticket)

    def submit(self, line: str) -> None:
        """Play the line that a key, a click or a dialog has made."""
        self.send(line, partial(self._play, line), only_reads=partial(self._only_reads, line))

    def submit_built(self, line: str | None) -> None:
        """Play the line with which a picker has closed, and keep it in the history."""
        if line:
            self._line.remember(line)
            self.submit(line)

    def choose(self, number: int) -> None:
        """Play the way out or the choice that has this number."""
        choices = self._guide.choices
        numbered = list(map(choices.lines, choices.courses[:number])) if choices else self._guide.ways_out
        if 0 < number <= len(numbered):
            self.submit_together(numbered[number - 1])

    def submit_together(self, lines: Lines) -> None:
        self.send(lines[-1], partial(self._play_together, lines))

    def force(self) -> None:
        if self._forceable:
            self.submit(f"{self._forceable} {either('force', 'vynuť')}")

    def build(self, line: str, quick: bool, first: str = "") -> None:
        """Have the GM finish a line in a picker."""
        self.send("", partial(self._build, line, quick, first), only_reads=lambda: True)

    def open(self, screen: str, **arguments: Any) -> None:
        """Open the screen in the module of that name in `app.console.screens`."""
        self.send("", partial(self._open, screen, **arguments), only_reads=lambda: True)

    def switch_mode(self) -> None:
        self.send("", self._switch_mode, only_reads=lambda: True)

    def send(
        self, line: str, play: Callable[[], object], only_reads: Callable[[], bool] = lambda: False
    ) -> None:
        """Do in its turn what a key has asked for. It cancels the question of the GM's own command."""
        self.drop_question()
        self._send(self._ticket(line, play, lambda: not self._guide.gm_question and only_reads()))

    def _ticket(self, line: str, play: Callable[[], object], passes_question: Callable[[], bool]) -> Ticket:
        def play_safely() -> None:
            with self._guide.reporting_errors(line):
                play()

        def hand_back() -> None:
            if line:
                self._line.remember(line)

        return Ticket(Source.GM, line, play_safely, hand_back, passes_question=passes_question)

    def _send(self, ticket: Ticket) -> None:
        if not self._scheduler.busy:
            self._typing_ahead = False
        with self._guide.reporting_errors(ticket.line):
            self._scheduler.send(ticket)
        if ticket.waited:
            self._typing_ahead = True
            self._say_what_waits()

    def _say_what_waits(self) -> None:
        if not self._scheduler.waiting(Source.GM):
            return
        if self._guide.gm_question:
            self._guide.say(_("Your command waits until this is answered."), "warning")
        elif self._guide.seat_question:
            self._guide.say(_("Your command waits for this roll. Enter lets the console roll it."), "warning")

    def _only_reads(self, line: str) -> bool:
        return not writes(self._session.read(line).order)

    def _answers(self, line: str) -> bool:
        """A question that came straight after its command takes any line for an answer."""
        if self._guide.gm_question and not self._typing_ahead:
            return True
        return bool(self._guide.question and is_an_answer(self._guide.question, line))

    def _passes_question(self, line: str) -> bool:
        return self._answers(line) or (not self._guide.gm_question and self._only_reads(line))

    # When its turn has come

    def _take(self, line: str, typed_ahead: bool) -> None:
        asking, (name, answered_at) = self._guide.question, self._phone_answer
        if not line and monotonic() - answered_at < _TOO_LATE:
            self._phone_answer = "", -inf
            self._guide.say(_("{who} has answered on the phone.").format(who=name), "dim")
        elif asking and self._answers(line):
            is_a_blind_choice = typed_ahead and not line and options_of(asking)
            if not is_a_blind_choice:
                self._answer(asking, line)
        elif line:
            self._line.remember(line)
            self._play(line, typed=True)
        elif suggestion := self._table.mode.suggestion():
            choices = suggestion.choices
            self._play_together(choices.lines(choices.highlighted) if choices else suggestion.lines)

    def _play_together(self, lines: Lines) -> None:
        self._last_played = lines[-1]
        self._show(self._table.mode.submit_together(lines))

    def _answer(self, asking: Asking, text: str) -> None:
        self._show(self._table.mode.answer(asking, text))

    def _play(self, line: str, typed: bool = False) -> None:
        """A line that ends too soon is finished in a picker. One that cannot be read stays to be mended."""
        hint = self._table.mode.read(line)
        if hint.missing:
            self._build(hint.text if self._session.read(line).is_a_sentence else line, quick=True)
            return
        if isinstance(order := self._session.read(line).order, Show) and order.screen == KEY:
            _namespace, action, arguments = actions.parse(order.arguments["action"])
            getattr(self._screen, f"action_{action}")(*arguments)
            return
        if typed and hint.problem and not self._line.value:
            self._guide.keep_refused(line)
        self._last_played = line
        self._show(self._table.mode.submit(line))

    def _build(self, line: str, quick: bool, first: str = "") -> None:
        self._screen.app.push_screen(Builder(self._table.mode, line, quick, first), self.submit_built)

    def _open(self, screen: str, **arguments: Any) -> None:
        if screen == "quit":
            self._screen.app.exit()
        elif not self._table.mode.allows(screen):
            self._guide.say(_("Not while the players are looking. F9 goes back to the GM's view."), "warning")
        elif screen == "odds":
            start_worker(self._screen, _ASKED_ODDS, partial(self._work_out_odds, **arguments))
        else:
            import_module(f"app.console.screens.{screen}").show(self._screen.app, **arguments)

    def _switch_mode(self) -> None:
        self._table.switch_mode()
        mode = self._table.mode
        self._line.history = self._histories.setdefault(mode.title, mode.recall())
        self._line.forget()
        self._forceable = ""
        self._guide.say("")
        self._screen.app.clear_notifications()
        if pending := self._session.pending:  # A player's, which the other mode may put differently.
            self._show(mode.as_shown(pending.asking))
        self.update()

    async def _work_out_odds(self, attempt: "Attempt", command: str) -> None:
        """Answer `odds` from another process, while the GM types on. A later command makes it stale."""
        from app.subjects.odds.live import odds_in_full  # The first paint need not wait for it.

        state = self._session.state
        with self._guide.reporting_errors(command):
            self._guide.say(_("Going through every way that the dice can fall…"), "dim")
            outcome = await odds_in_full(state, attempt, command)
            stale = self._session.state is not state or self._guide.gm_question or self._table.players_look
            if outcome and not stale:
                self.show(outcome)

    # Cancelling

    def escape(self) -> None:
        """Stop the nearest thing: a long command, a question, the typed line, or a long answer."""
        if self._scheduler.running:
            self._scheduler.hand_back(self._scheduler.waiting(Source.GM))
            self._cancel(_("Stopped. Nothing has changed."))
            return
        if self._guide.seat_question and not self._line.value:
            self._cancel("")
            return
        self._guide.say("")
        self._screen.workers.cancel_group(self._screen, _ASKED_ODDS)
        self._guide.suggest_soon()
        if self._guide.gm_question or self._line.value:
            self._line.clear()
            self.drop_question()
        elif self._table.answer:
            self._table.show_answer("", ())

    def drop_question(self) -> None:
        """Cancel the GM's own command, if it has asked a question."""
        if self._guide.gm_question:
            self._cancel(_("Cancelled."))

    def _cancel(self, if_nothing_stands: str) -> None:
        with self._one_step("cancel"):
            kept = self._session.cancel()
            self._show(kept)
            if isinstance(kept, Done):
                self._guide.say(_("Stopped. The turns before this one stand; ^Z takes them back."), "dim")
            elif not kept:
                self._guide.say(if_nothing_stands, "dim")

    # Outcomes

    @contextmanager
    def _one_step(self, during: str) -> Iterator[None]:
        """Let the waiting lines go on only when the block has shown its outcome."""
        with self._guide.reporting_errors(during), self._scheduler.uninterrupted():
            yield

    def update(self) -> None:
        """Show the state as it is now."""
        self._table.update()
        self._guide.refresh()
        self.on_change()

    def show(self, outcome: Outcome) -> None:
        """Show the outcome of what a dialog has had the session do."""
        self._last_played = self._last_played if isinstance(outcome, Answered) else ""
        with self._scheduler.uninterrupted():
            self._show(outcome)

    def _show(self, outcome: Outcome | None) -> None:
        self._follow(outcome)
        self._forceable = ""
        self._guide.say("")
        match outcome:
            case Done():
                self._table.answer = ()
                self._table.update()
                if self._line.value:
                    self._guide.show_reading()
            case Asking():
                self._line.focus()
                self._say_what_waits()
            case Refused():
                self._show_refusal(outcome)
            case Answered([only]):
                self._guide.say(only.text)
            case Answered(lines):
                self._table.show_answer(self._last_played, lines)
            case Show(screen, arguments):
                self._open(screen, **arguments)
        self._guide.refresh()
        self.on_change()

    def _show_refusal(self, refused: Refused) -> None:
        self._forceable = self._last_played if refused.forceable else ""
        message = refused.message + (" " + _("^F forces it.") if refused.forceable else "")
        is_the_lines = self._last_played and not self._scheduler.question
        self._guide.refuse(
            message, self._table.mode.ways_out(self._last_played, refused) if is_the_lines else []
        )
        if self._scheduler.waiting() and not self._scheduler.busy:  # The next line will take its place.
            told = printable(f"{self._last_played}: {refused.message}")
            self._screen.notify(told, severity="warning", markup=False)

    def _follow(self, outcome: Outcome | None) -> None:
        """Keep up with the command under way: note its question, or wait for its thread."""
        guide, under_way = self._guide, self._session.under_way
        seat = under_way.seat.name if under_way and under_way.seat else ""
        if isinstance(outcome, Asking):
            guide.gm_question, guide.seat_question = (None, outcome) if seat else (outcome, None)
        elif not self._scheduler.question:
            guide.gm_question = guide.seat_question = None
        if isinstance(outcome, Working) and self._scheduler.running:
            self._typing_ahead = True
            start_worker(self._screen, "long command", partial(self._finish, self._scheduler.running, seat))

    async def _finish(self, running: Running, seat: str) -> None:
        def show_progress(progress: str) -> None:
            if self._scheduler.running is running:
                self._guide.say(progress, "dim")

        await running.computation.wait(show_progress)
        if self._scheduler.running is not running:  # Esc has stopped it.
            return
        with self._one_step(running.line):
            self._guide.say("")
            if seat:
                self.show_from_seat(seat, self._session.finish())
            else:
                self._show(self._table.mode.as_shown(self._session.finish()))

    # What comes from the phones

    def show_from_seat(self, name: str, outcome: Outcome) -> None:
        """Show what a player's command or answer has come to, beside whatever the GM is typing."""
        answered = self._guide.question
        if answered:
            self._phone_answer = name, monotonic()
            if self._line.value and is_an_answer(answered, self._line.value):
                self._line.clear()  # It was meant for a question that is no longer asked.
        self.drop_stale_message()
        self._screen.app.call_later(self._after_the_phones_are_told, name, bool(answered))
        outcome = self._table.mode.as_shown(outcome)
        if self._guide.gm_question:
            self._show(outcome)
            return
        self._follow(outcome)
        if isinstance(outcome, Refused):
            refused = _("☎ The command of {who} is refused: {why}")
            self._guide.say(refused.format(who=name, why=outcome.message), "warning")

    def drop_stale_message(self) -> None:
        """Clear a message about what was before, which would hide what Enter does now."""
        gm_waits = self._guide.gm_question or self._scheduler.running or self._scheduler.waiting(Source.GM)
        if not (self._line.value or gm_waits):
            self._guide.say("")
            self._guide.suggest_soon()

    def _after_the_phones_are_told(self, name: str, answered: bool) -> None:
        with self._guide.reporting_errors("seats"):
            self.update()
            self._guide.show_reading()
            if answered and self._guide.prompt.is_silent and not self._line.value and self._session.pending:
                self._guide.say(_("{who} has answered on the phone.").format(who=name), "dim")
