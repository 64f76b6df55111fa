"""The console's side of the players' phones: what they do comes in beside the GM's work, never across it."""

from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic

from rich.text import Text
from textual.message import Message

from app.audience.hosting import Host, Served
from app.commands.requests import Asking, Done, Outcome, Refused, Request
from app.console import keys
from app.console.long_commands import WithLongCommands, is_an_answer
from app.session.questions import options_of, prompt_of
from app.session.session import Session
from app.subjects.seats.answers import confirmation
from app.text.language import _
from app.widgets.key_bar import Remark
from app.widgets.styles import paragraphs, styled
from engine.core.refusal import Refusal
from engine.core.table import Command

SeatsMaker = Callable[[Host], Served]
"""The program brings it, since no face imports another."""

_TOO_LATE = 1.5
"""Seconds. A bare Enter so soon after a phone's answer was meant for the same question."""
_ONLY_READ = ("help", "seats", "pages")
"""The modules of the screens behind which play may go on. Any other holds players' commands back."""


class PhonesChanged(Message, bubble=False):
    """For the screen that lists them."""


class PhoneBar(Remark):
    DEFAULT_CSS = "PhoneBar { height: auto; max-height: 6; padding: 0 1; background: $panel; }"


class WithPhones(WithLongCommands):
    def __init__(self, session: Session, make_seats: SeatsMaker | None = None) -> None:
        super().__init__(session)
        self._make_seats = make_seats
        self._seats: Served | None = None
        self._bar = PhoneBar()
        self._players_question: Asking | None = None
        """One that a player's command asks. Unlike the GM's own, it leaves the line free for commands."""
        self._held: list[str] = []
        """The GM's lines that wait until it is answered."""
        self._waiting: list[tuple[str, str]] = []
        self._last_answer = "", -inf
        """Whose phone gave it, and when."""
        self._telling = False

    @property
    def seats(self) -> Served:
        if not self._seats:
            if not self._make_seats:
                raise Refusal("seats.not_serving")
            self._seats = self._make_seats(self)
            self.mount(self._bar, before=self.prompt)
            self.app.screen_change_signal.subscribe(self, lambda _screen: self._tell_the_seats())
        return self._seats

    async def govern(self, what: str, name: str = "") -> bool:
        """Do what the verb `seats` says. False if it could not be done, and the prompt says why."""
        with self._surviving("seats"):
            if what in ("on", "off"):
                await (self.seats.start() if what == "on" else self.seats.stop())
            self.prompt.say(confirmation(what, name), "dim")  # What a command let through says comes after.
            if what not in ("on", "off"):
                self.seats.govern(what, name)
            self.seats_changed()
            return True
        return False

    async def action_rule(self, what: str) -> None:
        await self.govern(what)

    async def stop_serving(self) -> None:
        seats, self._seats = self._seats, None
        if seats:
            await seats.stop()

    # What the seats ask of their host

    def is_busy(self) -> bool:
        stack = self.app.screen_stack[1:]
        in_a_form = any(type(screen).__module__.rpartition(".")[2] not in _ONLY_READ for screen in stack)
        return bool(self._held or self.session.unfinished or in_a_form)

    def heard(self, name: str, outcome: Outcome) -> None:
        was_asked = self.asking or self._players_question
        if was_asked and self.prompt.line.value and is_an_answer(was_asked, self.prompt.line.value):
            self.prompt.line.clear()  # It was meant for a question that is no longer asked.
        if was_asked:
            self._last_answer = name, monotonic()
        self._drop_the_message()
        self.app.call_later(self._show_what_was_heard, name, bool(was_asked))
        outcome = self.as_shown(outcome)
        if self.asking:
            self.settle(outcome)
        elif self.takes_long(outcome, partial(self.heard, name)):
            self._players_question = None
        elif isinstance(outcome, Refused):
            self._players_question = None
            self.prompt.say(f"☎ {name}: {outcome.message}", "warning")
        else:
            self._players_question = outcome if isinstance(outcome, Asking) else None

    def _drop_the_message(self) -> None:
        """It is about what was before, and would hide what Enter does now."""
        if not (self.prompt.line.value or self.asking or self._held or self.session.unfinished):
            self.prompt.say("")
            self.call_after_refresh(self._show_offer)

    def _show_what_was_heard(self, name: str, answered: bool) -> None:
        """After the other phones have been told."""
        with self._surviving("seats"):
            if not self.asking:
                self.update()
                self._show_reading(self.prompt.line.value)
            if answered and self.prompt.is_silent and not self.prompt.line.value and self.session.pending:
                self.prompt.say(_("{who} has answered on the phone.").format(who=name), "dim")
            self._go_on()

    def seats_changed(self) -> None:
        if not (seats := self._seats):
            return
        if set(seats.waiting) - set(self._waiting):
            self._drop_the_message()
        self._waiting = list(seats.waiting)
        rows = [self._who_is_there(seats)] if seats.serving else []
        for name, line in seats.waiting[:1]:
            more = f" (+{len(seats.waiting) - 1})" * (len(seats.waiting) > 1)
            rows += [styled(f"{name}: {line}{more} ", "warning") + styled(_("^L lets it · ^N no"), "key")]
        if asking := self._players_question:
            rows += [paragraphs(asking.lines[-2:])] if asking.lines else []
            rows += [styled(f"✎ {prompt_of(asking)}", "typed")]
        self._bar.display = bool(rows)
        self._bar.show(Text("\n").join(rows))
        self.app.screen.post_message(PhonesChanged())

    def _who_is_there(self, seats: Served) -> Text:
        """One who is not connected is in brackets."""
        names = [
            styled(name, "good") if link.connected else styled(f"({name})", "dim")
            for link in seats.links()
            if (name := link.name or _("The table")) and (link.name or link.connected)
        ]
        mode = {"wait": _("they wait for your key"), "look": _("they only look")}.get(seats.mode)
        return Text("  ").join([styled("☎", "key"), *names, *([styled(f"· {mode}", "dim")] if mode else [])])

    # The GM's line, while a player's command asks

    def _take(self, line: str) -> None:
        name, answered = self._last_answer
        if not line and monotonic() - answered < _TOO_LATE:
            self._last_answer = "", -inf
            self.prompt.say(_("{who} has answered on the phone.").format(who=name), "dim")
            return
        if not self._players_question or not is_an_answer(self._players_question, line):
            super()._take(line)
            return
        self.prompt.line.clear()
        with self._surviving(line):
            self._after_the_question(self.mode.answer(self._players_question, line))

    def _after_the_question(self, outcome: Outcome | None) -> None:
        self._players_question = outcome if isinstance(outcome, Asking) else None
        if outcome and self.takes_long(outcome, self._after_the_question):
            return
        if isinstance(outcome, Done | Refused):
            self.settle(outcome)
        else:
            self.prompt.say("")
            self._show_idle_prompt()
        self._go_on()

    def _go_on(self) -> None:
        while self._held and not self.session.under_way:
            super().submit(self._held.pop(0))
        self._tell_the_seats()

    def submit(self, line: str, typed: bool = False) -> None:
        order = self.session.read(line).order if self._players_question else None
        if not (isinstance(order, Command) or (isinstance(order, Request) and order.writes)):
            super().submit(line, typed)
            return
        self._held.append(line)
        if typed:
            self.prompt.line.clear()
        self._hinting = False
        self.prompt.say(_("Your command waits for this roll. Enter lets the console roll it."), "warning")

    def cancel_for_the_player(self) -> bool:
        """Escape on an empty line."""
        if not self._players_question or self.prompt.line.value:
            return False
        self._after_the_question(self.session.cancel())
        return True

    def _show_offer(self) -> None:
        if not self._players_question:
            super()._show_offer()

    def _show_reading(self, line: str) -> None:
        asking = self._players_question
        super()._show_reading("" if asking and is_an_answer(asking, line) else line)

    def _show_idle_prompt(self) -> None:
        super()._show_idle_prompt()
        if self._players_question:
            self.prompt.line.placeholder = self.prompt.line.suggested = ""

    def _show_keys(self) -> None:
        if self._players_question:
            self.prompt.bar.show_keys(keys.asking_keys(bool(options_of(self._players_question))))
        else:
            super()._show_keys()

    # Telling the seats

    def update(self) -> None:
        if self._players_question and self.session.pending:  # F9 may have been pressed.
            outcome = self.as_shown(self.session.pending.asking)
            self._players_question = outcome if isinstance(outcome, Asking) else None
        super().update()
        self._tell_the_seats()

    def settle(self, outcome: Outcome) -> None:
        super().settle(outcome)
        self._tell_the_seats()

    def cancel_command(self, if_nothing_stands: str) -> None:
        super().cancel_command(if_nothing_stands)
        self._go_on()

    def _tell_the_seats(self) -> None:
        """The GM's own screen is painted first."""
        if self._seats and not self._telling:
            self._telling = True
            self.app.call_after_refresh(self._tell_them_now)

    def _tell_them_now(self) -> None:
        self._telling = False
        with self._surviving("seats"):
            if self._seats:
                self._seats.changed()
                self.seats_changed()
