"""Orders that are not moves in the game, and what a session answers to any order."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from attrs import field, frozen

from app.text.lines import Line
from content.files import load_file
from engine.core.answers import Choice, Question
from engine.core.history import Entry
from engine.core.ruleset import Record
from engine.core.state import State

if TYPE_CHECKING:
    from app.session.session import Session


@frozen
class Done:
    """It is on disk as this entry."""

    number: int
    lines: list[Line]


@frozen
class Refused:
    message: str
    forceable: bool = False


@frozen
class Asking:
    """The command waits for real dice or for a player's choice."""

    question: Question | Choice
    state: State
    lines: list[Line]
    """What has happened in the command so far."""
    rolls_made: int


@frozen
class Answered:
    """An answer that changes nothing and is not saved."""

    lines: list[Line]
    data: Mapping[str, Any] = field(factory=dict)
    """More keys for `drd run --json`."""


class Request:
    def serve(self, session: "Session", line: str) -> "Outcome":
        raise NotImplementedError


@frozen
class Show(Request):
    """Asks the console for one of its screens, and is its own outcome."""

    screen: str
    arguments: Mapping[str, Any] = field(factory=dict)
    otherwise: Request | None = None
    """What to do where there is no console."""

    def serve(self, session: "Session", line: str) -> "Outcome":
        return self


Outcome = Done | Refused | Asking | Answered | Show


@frozen
class Step(Request):
    kind: Literal["undo", "redo"]

    def serve(self, session: "Session", line: str) -> Outcome:
        return session.commit(Entry(line=line, kind=self.kind))


@frozen
class Load(Request):
    path: str

    def serve(self, session: "Session", line: str) -> Outcome:
        return session.perform(Record(tuple(load_file(Path(self.path).expanduser(), session.state))), line)


@frozen
class SaveAs(Request):
    path: str

    def serve(self, session: "Session", line: str) -> Outcome:
        return session.move_to(Path(self.path).expanduser())
