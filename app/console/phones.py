"""The console as the host of the players' phones: serving them, their bar, and the verb `seats`."""

from collections.abc import Callable

from rich.text import Text
from textual.message import Message
from textual.screen import Screen

from app.audience.hosting import Host, Served
from app.commands.requests import Outcome
from app.console.dispatcher import Dispatcher
from app.console.guide import Guide
from app.session.questions import prompt_of
from app.subjects.seats.answers import confirmation
from app.text.language import _
from app.widgets.key_bar import Remark
from app.widgets.picker import Dialog
from app.widgets.styles import paragraphs, styled
from engine.core.refusal import Refusal

SeatsMaker = Callable[[Host], Served]
"""Makes the seats for a host. The program passes it in, since no face imports another."""


class PhonesChanged(Message, bubble=False):
    """Tells the screen that lists the phones to draw them again."""


class PhoneBar(Remark):
    DEFAULT_CSS = "PhoneBar { height: auto; max-height: 6; padding: 0 1; background: $panel; }"


class Phones:
    def __init__(
        self, screen: Screen[None], guide: Guide, dispatcher: Dispatcher, make_seats: SeatsMaker | None
    ) -> None:
        self._screen, self._guide, self._dispatcher = screen, guide, dispatcher
        self._make_seats = make_seats
        self._seats: Served | None = None
        self._bar = PhoneBar()
        self._waiting: list[tuple[str, str]] = []
        self._offers_to_serve = False
        self._form_was_open = self._update_is_due = self._screen_is_gone = False
        dispatcher.on_change = self._update_soon

    @property
    def seats(self) -> Served:
        if not self._seats:
            if not self._make_seats:
                raise Refusal("seats.not_serving")
            self._seats = self._make_seats(self)
            self._screen.mount(self._bar, before=self._guide.prompt)
            self._screen.app.screen_change_signal.subscribe(self._screen, lambda _top: self._update_soon())
        return self._seats

    def offer_to_serve(self) -> None:
        """Ask in the bar whether to serve again. `seats yes` and `seats no`, or their keys, answer."""
        self._offers_to_serve = not self.seats.serving
        self.seats_changed()

    async def manage(self, what: str, name: str = "") -> bool:
        """Do what the verb `seats` says. False if it could not be done, and the prompt says why."""
        if self._offers_to_serve:
            what = {"yes": "on", "no": "off"}.get(what, what)
        with self._guide.reporting_errors("seats"):
            if what in ("on", "off"):
                await (self.seats.start() if what == "on" else self.seats.switch_off())
                self._offers_to_serve = False
            self._guide.say(confirmation(what, name), "dim")  # What a command let through says comes after.
            if what not in ("on", "off"):
                self.seats.manage(what, name)
            self.seats_changed()
            return True
        return False

    def stop_showing(self) -> None:
        """The console is closing, so what the seats still do is no longer drawn."""
        self._screen_is_gone = True

    async def stop_serving(self) -> None:
        if self._seats:
            await self._seats.stop()

    # What the seats ask of their host

    def holds_commands(self) -> bool:
        """A form holds them until what it has made is played, which is just after it closes."""
        dialogs = self._screen.app.screen_stack[1:]
        self._form_was_open |= not all(isinstance(each, Dialog) and each.PHONES_MAY_ACT for each in dialogs)
        return self._form_was_open

    def show_outcome(self, name: str, outcome: Outcome) -> None:
        if not self._screen_is_gone:
            self._dispatcher.show_from_seat(name, outcome)

    def seats_changed(self) -> None:
        if self._screen_is_gone or not (seats := self._seats):
            return
        if set(seats.waiting) - set(self._waiting):
            self._dispatcher.drop_stale_message()
        self._waiting = seats.waiting
        rows = [self._who_is_there(seats)] if seats.serving else []
        if self._offers_to_serve:
            offer = styled(_("The phones were served last time."))
            rows += [Text(" ").join([styled("☎", "key"), offer, styled(_("^L serves again · ^N no"), "key")])]
        elif seats.serving and seats.reach.has_moved and not seats.reach.was_reached:
            rows += [
                styled(_("The address has changed, so bookmarks fail. “seats” has the new codes."), "warning")
            ]
        if self._waiting:
            (name, line), *others = self._waiting
            more = f" (+{len(others)})" if others else ""
            rows += [styled(f"{name}: {line}{more} ", "warning") + styled(_("^L lets it · ^N no"), "key")]
        if asking := self._guide.seat_question:
            rows += [paragraphs(asking.lines[-2:])] if asking.lines else []
            rows += [styled(f"✎ {prompt_of(asking)}", "typed")]
        self._bar.display = bool(rows)
        self._bar.show(Text("\n").join(rows))
        self._screen.app.screen.post_message(PhonesChanged())

    def _who_is_there(self, seats: Served) -> Text:
        """The bar's first row. A player who is not connected is in brackets."""
        names = [
            styled(name, "good") if link.connected else styled(f"({name})", "dim")
            for link in seats.links()
            if (name := link.name or _("The table")) and (link.name or link.connected)
        ]
        mode = {"wait": _("they wait for your key"), "look": _("they only look")}.get(seats.mode)
        return Text("  ").join([styled("☎", "key"), *names, *([styled(f"· {mode}", "dim")] if mode else [])])

    # Keeping the seats up to date

    def _update_soon(self) -> None:
        """Update the phones once the GM's own screen has been painted."""
        if self._seats and not self._update_is_due:
            self._update_is_due = True
            self._screen.app.call_after_refresh(self._update)

    def _update(self) -> None:
        self._update_is_due = self._form_was_open = False
        with self._guide.reporting_errors("seats"):
            self.seats.changed()
            self.seats_changed()
