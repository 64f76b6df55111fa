"""From what a player sends to what the session does with it. It knows nothing of HTTP."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.audience.hosting import Host
from app.audience.log import tell_step
from app.audience.own_commands import allow, lines_for
from app.audience.own_view import party_view, seated
from app.audience.questions import for_one_player
from app.commands.grammar import quoted, tokenize
from app.commands.kinds import said_in_quotes
from app.commands.parser import read_line
from app.commands.requests import Asking, Done, Outcome, Refused, Working
from app.commands.verb_table import verb_for
from app.seats.links import Links
from app.session.own_dice import Seat
from app.session.questions import prompt_of
from app.session.scheduler import Source, Ticket
from app.session.session import Session
from app.text import language
from app.text.glossary import explain
from app.text.language import _
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.state import State

_WAITING_MESSAGES = 5
"""Of one seat."""


class Reply(NamedTuple):
    ok: bool
    message: str


class Asked(NamedTuple):
    id: str
    """The session's own ids would count the secret questions."""
    asking: Asking


class Seating:
    def __init__(self, session: Session, links: Links, host: Host) -> None:
        self.session, self._links, self._host = session, links, host
        self.gm_language = language.current()
        self._scheduler = session.scheduler
        self._notices: dict[str, tuple[int, Refusal]] = {}
        self._view: tuple[State, State] | None = None
        self._given, self._counted = Counter[str](), 0
        self._asked: dict[str, tuple[int, int]] = {}
        self._under_way: tuple[str, int] | None = None

    @property
    def view(self) -> State:
        if not self._view or self._view[0] is not self.session.state:
            self._view = self.session.state, party_view(self.session.state)
        return self._view[1]

    def given(self, name: str) -> int:
        """How many entries a seat has made. A request that names an older count is one sent twice."""
        entries = self.session.history.entries
        self._given.update(entry.seat for entry in entries[self._counted :] if entry.seat)
        self._counted = len(entries)
        return self._given[name]

    def sender(self, ticket: Ticket) -> str:
        """The name of the character whose line this is, which may have changed while it waited."""
        creature = self.session.state.creatures.get(ticket.who)
        return creature.label if creature else ticket.seat

    def _tickets(self, name: str) -> list[Ticket]:
        return [ticket for ticket in self._scheduler.waiting(Source.SEAT) if self.sender(ticket) == name]

    def unapproved(self) -> list[Ticket]:
        """The commands that wait for the GM's key, the longest waiting first."""
        return [ticket for ticket in self._scheduler.waiting(Source.SEAT) if not ticket.approved]

    def waits(self, name: str) -> bool:
        """Whether a seat has a command in the queue or under way."""
        return self._is_playing(name) or any(not ticket.is_message for ticket in self._tickets(name))

    def has_written(self, name: str) -> bool:
        """Whether a seat has written something that the GM has yet to get."""
        return any(ticket.is_message for ticket in self._tickets(name))

    def notice(self, name: str) -> Refusal | None:
        """Why a command that had to wait came to nothing, until the game's clock moves on."""
        clock, refusal = self._notices.get(name, (0, None))
        return refusal if clock == self.view.clock else None

    def _notify(self, name: str, refusal: Refusal) -> None:
        self._notices[name] = self.view.clock, refusal

    def _is_playing(self, name: str) -> bool:
        seat = self.session.under_way and self.session.under_way.seat
        return bool(seat and seat.name == name)

    def question(self, name: str) -> Asked | None:
        pending, who = self.session.pending, seated(self.session.state).get(name)
        if not pending or not who or self._links.mode == "look":
            return None
        if not (asking := for_one_player(pending, who)):
            return None
        latest, count = self._asked.get(name, (0, 0))
        self._asked[name] = asking.id, count + (latest != asking.id)
        return Asked(f"{self.given(name)}-{self.view.clock}-{self._asked[name][1]}", asking)

    def _who(self, name: str) -> int:
        if not name or self._links.mode == "look":
            raise Refusal("seats.only_looking")
        if not (who := seated(self.session.state).get(name)):
            raise Refusal("seats.absent")
        return who

    @contextmanager
    def _keeping_secrets(self) -> Iterator[None]:
        """With the secrets about, a refusal is told only if it is about the player's own dice."""
        try:
            with language.speaking(self.gm_language):
                yield
        except Refusal as refusal:
            if refusal.code.startswith("dice.") and "modifier" in refusal.details:
                raise Refusal(refusal.code, **{**refusal.details, "modifier": ""}) from None
            if refusal.code.startswith("dice.") or refusal.code in ("command.unfit", "command.answered"):
                raise
            raise Refusal("seats.withheld") from None

    @contextmanager
    def _telling_the_gm_of_a_refusal(self, name: str) -> Iterator[None]:
        """A line that passed when it was sent may be refused by the time that its turn comes."""
        try:
            yield
        except Refusal as refusal:
            with language.speaking(self.gm_language):
                self._host.show_outcome(name, Refused(refusal, self.session.state))
            raise

    def command(self, name: str, line: str, after: int | None = None) -> Reply:
        """Check a player's line, and play it or let it wait. May raise a `Refusal` that is fit for them."""
        who, line = self._who(name), printable(line)
        if after not in (None, self.given(name)):
            raise Refusal("seats.done_already")
        if message := self._message(name, line):
            written = [ticket.line for ticket in self._tickets(name) if ticket.is_message]
            if message in written or len(written) >= _WAITING_MESSAGES:
                raise Refusal("seats.one_at_a_time")
            return self._send(name, line, message, message, is_message=True)
        reading = allow(self.view, who, line).reading
        if self.waits(name):
            raise Refusal("seats.one_at_a_time")
        with language.speaking(self.gm_language):
            shown = reading.shown + (f" ✎ {' '.join(reading.dice_said)}" if reading.dice else "")
        return self._send(name, line, reading.closing(reading.english), shown, is_message=False)

    def _send(self, name: str, sent: str, line: str, shown: str, is_message: bool) -> Reply:
        """Hand a line to the scheduler. It is checked again when its turn comes.

        `line` spells out what was `sent`, with the character's name. If that changes, `sent` is read again.
        """
        reply = Reply(True, _("Waiting for the GM…"))

        def play() -> None:
            nonlocal reply
            sender = self.sender(ticket)
            try:
                now = line if sender == name else self._message(sender, sent) or sent
                reply = self._reply(sender, self._carry_out(sender, now, is_message))
            except Refusal as refusal:
                reply = Reply(False, self.in_words(refusal))
                if ticket.waited:
                    self._notify(sender, refusal)

        ticket: Ticket = Ticket(
            Source.SEAT,
            shown,
            play,
            hand_back=lambda: self._notify(self.sender(ticket), Refusal("seats.declined")),
            seat=name,
            who=self._who(name),
            held=self._host.holds_commands,
            approved=is_message or self._links.mode == "act",
            is_message=is_message,
        )
        self._see_how_it_ended()
        self._notices.pop(name, None)
        self._scheduler.send(ticket)
        if ticket.waited:
            with language.speaking(self.gm_language):
                self._host.seats_changed()
        return reply

    def _message(self, name: str, line: str) -> str:
        """`declare TEXT` and `confide TEXT` are always the sender's own. Empty for any other line."""
        words = tokenize(line)
        verb = verb_for(words[0].word) if words else None
        if not verb or verb.name not in ("declare", "confide"):
            return ""
        text = line[words[1].start :] if words[1:] else ""
        whole = f"{verb.name} {said_in_quotes(name).english} {quoted(text) if text else ''}"
        if refusal := read_line(whole, self.view).refusal:
            raise refusal
        return whole

    def _carry_out(self, name: str, line: str, is_message: bool) -> Done | Asking | Working:
        self._see_how_it_ended()
        with self._telling_the_gm_of_a_refusal(name):
            who = self._who(name)
            allowed = None if is_message else allow(self.view, who, line)
        with self._keeping_secrets():
            with self._telling_the_gm_of_a_refusal(name):
                lines = lines_for(self.session.state, allowed) if allowed else [line]
            self._under_way = name, self.given(name)
            outcome = self.session.play_for(allowed.seat if allowed else Seat(who, name), lines)
            if isinstance(outcome, Refused):
                self._under_way = None
            return self._pass_on(name, outcome)

    def _pass_on(self, name: str, outcome: Outcome) -> Done | Asking | Working:
        self._host.show_outcome(name, outcome)
        if isinstance(outcome, Refused):
            raise outcome.refusal
        if isinstance(outcome, Asking) and not self.session.under_way and self._under_way:
            # A host with no prompt has let the console roll the rest.
            if self.given(self._under_way[0]) == self._under_way[1]:
                raise Refusal("seats.withheld")
            return Done(len(self.session.history), [])
        return outcome if isinstance(outcome, Asking | Working) else Done(len(self.session.history), [])

    def _reply(self, name: str, outcome: Done | Asking | Working) -> Reply:
        if asked := self.question(name):
            return Reply(True, prompt_of(asked.asking))
        if isinstance(outcome, Asking):
            return Reply(True, _("Waiting for the other dice…"))
        if isinstance(outcome, Working):
            return Reply(True, _("Waiting for the GM…"))
        steps = self.session.history.moments[-1].latest_steps()
        step = next((step for step in steps if step.number <= outcome.number), None)
        told = tell_step(step).lines if step and step.number == outcome.number else ()
        return Reply(True, "\n".join(map(str, told)) or _("Done."))

    def answer(self, name: str, question: str, text: str) -> Reply:
        """An empty text lets the console roll. May raise a `Refusal`, which is fit for the player."""
        self._who(name)
        if not (asked := self.question(name)) or asked.id != question:
            raise Refusal("command.answered")
        if "=" in text:
            raise Refusal("seats.no_total")
        with self._scheduler.uninterrupted():
            with self._keeping_secrets():
                outcome = self._pass_on(name, self.session.answer(asked.asking, printable(text)))
            return self._reply(name, outcome)

    def rule(self, approved: bool) -> None:
        """Let through or turn down the command that has waited the longest for the GM's key."""
        if not (waiting := self.unapproved()):
            raise Refusal("seats.nobody_waits")
        if approved:
            waiting[0].approved = True
        else:
            self._scheduler.hand_back(waiting[:1])

    def drop_lines_of(self, name: str) -> None:
        """Hand back all that has come through a link which is no longer trusted."""
        self._scheduler.hand_back(self._tickets(name))

    def drop_commands(self) -> None:
        """Hand back every waiting command. Lines to the GM still arrive."""
        self._scheduler.hand_back([t for t in self._scheduler.waiting(Source.SEAT) if not t.is_message])
        self._see_how_it_ended()

    def catch_up(self) -> None:
        """Play what was held and no longer is, and note what has become of the command under way."""
        self._scheduler.advance()
        self._see_how_it_ended()

    def _see_how_it_ended(self) -> None:
        """Tell a player whose command the GM has cancelled while it waited for dice."""
        if self._under_way and not self._is_playing(self._under_way[0]):
            (name, given), self._under_way = self._under_way, None
            if self.given(name) == given:
                self._notify(name, Refusal("seats.declined"))

    def in_words(self, refusal: Refusal) -> str:
        return explain(self.view, refusal)
