"""Orders that are not moves in the game, and what a session answers to any order."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

from attrs import field, frozen

from app.text.glossary import explain
from app.text.lines import Line
from engine.core.answers import Choice, Question
from engine.core.history import Entry, History
from engine.core.refusal import Objection, Refusal
from engine.core.state import State
from engine.core.table import Command
from engine.tactics.turns import Scope
from saves.codec import Header

T = TypeVar("T")
Reached = Callable[[str], None]
"""Long work tells it how far it has come, in words."""


@frozen
class Done:
    """It is on disk as this entry."""

    number: int
    lines: list[Line]


@frozen
class Refused:
    """Each viewer has it put into words in their own language."""

    refusal: Refusal
    state: State = field(repr=False)

    @property
    def code(self) -> str:
        return self.refusal.code

    @property
    def message(self) -> str:
        return explain(self.state, self.refusal)

    @property
    def forceable(self) -> bool:
        return isinstance(self.refusal, Objection)


@frozen
class Asking:
    """The command waits for real dice or for a player's choice."""

    id: int
    """An answer names it, so that of two who are asked at once only the first counts."""
    question: Question | Choice
    state: State = field(repr=False)
    lines: list[Line]
    """What has happened in the command so far."""
    faces: tuple[int, ...] = ()
    """Of the roll being typed: the sixes of an open die so far."""
    then: tuple[Question, ...] = ()
    """The real rolls that will be asked for next, however this one falls. They are for the GM alone."""

    @property
    def may_reach_ten(self) -> bool:
        """Whether a 1 could be the first figure of its answer."""
        dice = self.question.dice if isinstance(self.question, Question) else None
        return bool(dice and not self.faces and (dice.open or dice.sides >= 10))


@frozen
class Working:
    """It takes long, and is worked out in a thread. The session's `finish` gives its outcome."""


@frozen
class Answered:
    """An answer that changes nothing and is not saved."""

    lines: list[Line]
    data: Mapping[str, Any] = field(factory=dict)
    """More keys for `drd run --json`."""


class OpenSession(Protocol):
    """What a request may ask of the session."""

    header: Header
    history: History

    @property
    def state(self) -> State: ...

    def perform(self, command: Command, line: str) -> Done: ...

    def commit(self, entry: Entry) -> Done: ...

    def amend(self, number: int, replacement: str, line: str) -> Done: ...

    def move_to(self, path: Path) -> "Outcome": ...

    def work_out(
        self, line: str, work: Callable[[Reached], T], land: Callable[[T], "Outcome"]
    ) -> "Outcome": ...


class Request:
    writes: ClassVar[bool] = False

    def serve(self, session: OpenSession, line: str) -> "Outcome":
        """May raise `Refusal`."""
        raise NotImplementedError


@frozen
class Script:
    """What one entry plays: lines, and then the tactician's turns."""

    lines: tuple[str, ...] = ()
    more: Callable[[State], Sequence[str]] | None = None
    """In place of `lines`, for those that hang on what the earlier ones come to. It gives those still due."""
    scope: Scope | None = None


class Plays(Request):
    """Stands for other lines, which the session plays as one entry, asking for dice as it does for any."""

    writes = True

    def script(self, history: History) -> Script:
        """May raise `Refusal`."""
        raise NotImplementedError


@frozen
class Show(Request):
    """Asks the console for one of its screens, and is its own outcome."""

    screen: str
    arguments: Mapping[str, Any] = field(factory=dict)
    otherwise: Request | None = None
    """What to do where there is no console."""

    def serve(self, session: OpenSession, line: str) -> "Outcome":
        return self


def writes(order: object) -> bool:
    """Whether carrying out the order would add an entry."""
    return isinstance(order, Command) or (isinstance(order, Request) and order.writes)


Outcome = Done | Refused | Asking | Working | Answered | Show
