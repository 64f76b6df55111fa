"""From what a player sends to what the session does with it. It knows nothing of HTTP."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from attrs import define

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


@define
class _Wish:
    """A command that waits. It is checked again when its time comes."""

    name: str
    line: str
    shown: str
    approved: bool
    is_message: bool = False


class Seating:
    def __init__(self, session: Session, links: Links, host: Host) -> None:
        self.session, self._links, self._host = session, links, host
        self.gm_language = language.current()
        self.wishes: list[_Wish] = []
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

    def waits(self, name: str) -> bool:
        return self._is_playing(name) or any(w.name == name and not w.is_message for w in self.wishes)

    def has_written(self, name: str) -> bool:
        """Something that the GM has yet to get."""
        return any(wish.name == name and wish.is_message for wish in self.wishes)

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

    def command(self, name: str, line: str, after: int | None = None) -> Reply:
        """May raise a `Refusal`, which is fit for the player."""
        who, line = self._who(name), printable(line)
        if after not in (None, self.given(name)):
            raise Refusal("seats.done_already")
        if message := self._message(name, line):
            wish = _Wish(name, message, "", approved=True, is_message=True)
        else:
            reading = allow(self.view, who, line).reading
            with language.speaking(self.gm_language):
                shown = reading.shown + (f" ✎ {' '.join(reading.dice_said)}" if reading.dice else "")
            wish = _Wish(name, reading.closing(reading.english), shown, self._links.mode == "act")
        if self._is_one_too_many(wish):
            raise Refusal("seats.one_at_a_time")
        self._notices.pop(name, None)
        if wish.approved and self._is_free():
            return self._reply(name, self._carry_out(wish))
        self.wishes.append(wish)
        self._host.seats_changed()
        return Reply(True, _("Waiting for the GM…"))

    def _is_one_too_many(self, wish: _Wish) -> bool:
        if not wish.is_message:
            return self.waits(wish.name)
        written = [each for each in self.wishes if each.name == wish.name and each.is_message]
        return wish in written or len(written) >= _WAITING_MESSAGES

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

    def _is_free(self) -> bool:
        return not self.session.pending and not self._host.is_busy()

    def _carry_out(self, wish: _Wish) -> Done | Asking | Working:
        who = self._who(wish.name)
        allowed = None if wish.is_message else allow(self.view, who, wish.line)
        with self._keeping_secrets():
            lines = lines_for(self.session.state, allowed) if allowed else [wish.line]
            self._under_way = wish.name, self.given(wish.name)
            outcome = self.session.play_for(allowed.seat if allowed else Seat(who, wish.name), lines)
            if isinstance(outcome, Refused):
                self._under_way = None
            return self._pass_on(wish.name, outcome)

    def _pass_on(self, name: str, outcome: Outcome) -> Done | Asking | Working:
        self._host.heard(name, outcome)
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
        with self._keeping_secrets():
            outcome = self._pass_on(name, self.session.answer(asked.asking, printable(text)))
        return self._reply(name, outcome)

    def rule(self, approved: bool) -> None:
        """On the command that has waited the longest."""
        if not (wish := next((wish for wish in self.wishes if not wish.approved), None)):
            raise Refusal("seats.nobody_waits")
        wish.approved = approved
        if not approved:
            self.wishes.remove(wish)
            self._notify(wish.name, Refusal("seats.declined"))

    def catch_up(self) -> None:
        """Carry out what has waited, as far as the GM is free."""
        self._see_how_it_ended()
        while (wish := next((w for w in self.wishes if w.approved), None)) and self._is_free():
            self.wishes.remove(wish)
            try:
                self._carry_out(wish)
            except Refusal as refusal:
                self._notify(wish.name, refusal)
            self._host.seats_changed()

    def _see_how_it_ended(self) -> None:
        """The GM may have cancelled a command while it waited for dice."""
        if self._under_way and not self._is_playing(self._under_way[0]):
            (name, given), self._under_way = self._under_way, None
            if self.given(name) == given:
                self._notify(name, Refusal("seats.declined"))

    def in_words(self, refusal: Refusal) -> str:
        return explain(self.view, refusal)
