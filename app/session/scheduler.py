"""What a session is busy with, and the one queue of the lines that wait for it.

At most one command is under way: it has asked a question, or it is being worked out in a thread. Nothing
else may be written meanwhile, since that would change the entry's number and with it the dice already shown.
Lines wait in the order of their arrival. Each is played once, or else handed back to its sender.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, copy_context
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from attrs import define, field

from app.commands.requests import Outcome, Reached, Working
from app.session.computation import Computation, ignore_progress
from app.session.deciding import Pending
from app.session.playing import Playing
from engine.core.refusal import Refusal

T = TypeVar("T")


class Source(Enum):
    GM = auto()
    SEAT = auto()
    SCRIPT = auto()


@define(eq=False)
class Ticket:
    """A line that has been sent to the scheduler, with what is to become of it."""

    source: Source
    line: str
    """As the GM is shown it. Empty for a key that has no line."""
    play: Callable[[], object]
    """Carries it out, and tells its sender the outcome."""
    hand_back: Callable[[], object] = lambda: None
    """Tells its sender that it will not be played."""
    seat: str = ""
    """The character whose player sent it, as it was then called."""
    who: int = 0
    """That character's id."""
    passes_question: Callable[[], bool] = lambda: False
    """Whether it can be played while the present question is open: it answers it, or only reads."""
    held: Callable[[], bool] = lambda: False
    """Whether it has to go on waiting though the session is free. Later lines then go past it."""
    approved: bool = True
    """False while it waits for the GM's key, which holds it likewise."""
    is_message: bool = False
    """It is a line to the GM. That changes nothing in the game, and so is delivered even on quitting."""
    waited: bool = field(default=False, init=False)
    """It could not be played when it was sent."""
    context: Context = field(factory=copy_context, init=False)
    """The sender's, which holds their language."""


class Running(NamedTuple):
    """The command that is being worked out in a thread. Nothing of it is saved until it is over."""

    line: str
    computation: Computation[Any]
    land: Callable[[Any], Outcome]
    """Acts on the computation's result, on the main thread."""
    playing: Playing | None = None
    """The entry's lines before the work began."""


class Scheduler:
    def __init__(self) -> None:
        self.question: Pending | None = None
        self.running: Running | None = None
        self.uses_threads = False
        """Set by a face that goes on hearing keys. A command may then answer `Working`."""
        self._queue: list[Ticket] = []
        self._playing: Ticket | None = None
        self._uninterrupted = 0
        """How many such blocks are open."""

    # The command under way

    @property
    def busy(self) -> bool:
        return bool(self.question or self.running)

    def check_free(self) -> None:
        if self.busy:
            raise Refusal("command.waiting")

    def run(
        self,
        line: str,
        work: Callable[[Reached], T],
        land: Callable[[T], Outcome],
        playing: Playing | None = None,
    ) -> Outcome:
        """Have `land` act on the result of `work`, or answer `Working` if that takes long."""
        if not self.uses_threads or self.question:  # The command that asks stays the only one under way.
            return land(work(ignore_progress))
        self.check_free()
        if (computation := Computation(work)).ends_at_once():
            return land(computation.result())
        self.running = Running(line, computation, land, playing)
        return Working()

    def drop_command(self) -> None:
        """Forget the open question, or stop the running command."""
        if self.running:
            self.running.computation.stop()
        self.question = self.running = None

    # The queue

    def waiting(self, source: Source | None = None) -> list[Ticket]:
        """The lines of one source or of all, the longest waiting first."""
        return [ticket for ticket in self._queue if source in (None, ticket.source)]

    def send(self, ticket: Ticket) -> None:
        """Play the line now if it is its turn, and otherwise when its turn comes.

        Two kinds need no turn: what a line sends while it is being played, which is a part of it; and a
        line that passes the open question, which its sender has seen.
        """
        is_a_part = self._playing and self._playing.source is ticket.source and not self.busy
        if is_a_part or (self.question and ticket.passes_question()):
            with self.uninterrupted():
                self._play(ticket)
        else:
            self._queue.append(ticket)
            self.advance()
            ticket.waited = ticket in self._queue

    @contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """Let the queue move only after the block, so that one outcome is shown before the next comes."""
        self._uninterrupted += 1
        try:
            yield
        finally:
            self._uninterrupted -= 1
            self.advance()

    def advance(self) -> None:
        """Play the waiting lines for as long as one can be played."""
        if self._uninterrupted:
            return
        self._uninterrupted += 1
        try:
            while ticket := self._next():
                self._queue.remove(ticket)
                self._play(ticket)
        finally:
            self._uninterrupted -= 1

    def _next(self) -> Ticket | None:
        if self.running:
            return None
        ready = (ticket for ticket in self._queue if ticket.approved and not ticket.held())
        if not self.question:
            return next(ready, None)
        # An answer that was typed ahead may be meant for a command that its sender typed before it.
        first_of_each: dict[tuple[Source, str], Ticket] = {}
        for ticket in ready:
            first_of_each.setdefault((ticket.source, ticket.seat), ticket)
        return next((ticket for ticket in first_of_each.values() if ticket.passes_question()), None)

    def _play(self, ticket: Ticket) -> None:
        outer, self._playing = self._playing, ticket
        try:
            ticket.context.run(ticket.play)
        finally:
            self._playing = outer

    def hand_back(self, tickets: list[Ticket]) -> None:
        """Take waiting lines out of the queue, and tell their senders."""
        for ticket in tickets:
            self._queue.remove(ticket)
            ticket.context.run(ticket.hand_back)

    def empty_queue(self) -> list[Ticket]:
        """Deliver the messages, and hand back and return all other lines. No command may be under way."""
        self.uses_threads = False
        unplayed = [ticket for ticket in self._queue if not ticket.is_message]
        self.hand_back(unplayed)
        with self.uninterrupted():
            while self._queue:
                self._play(self._queue.pop(0))
        return unplayed
