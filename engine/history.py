"""A session's entries, and the state after each. Undo and redo are entries too: nothing is erased."""

from typing import Literal, NamedTuple

from attrs import frozen

from engine.events import Event
from engine.game import replay
from engine.refusal import Refusal
from engine.state import State


@frozen(kw_only=True)
class Entry:
    time: str = ""
    line: str
    """As it was typed."""
    command: str = ""
    """As it was read, in English and in full, if that differs."""
    kind: Literal["do", "undo", "redo"] = "do"
    fixed: bool = False
    """It came from a form or a file, so its line cannot be decided again."""
    events: tuple[Event, ...] = ()


class _Link(NamedTuple):
    """A stack of entry numbers that shares its tail with earlier ones."""

    number: int
    rest: "_Link | None"


class Moment(NamedTuple):
    state: State
    standing: _Link | None = None
    """The commands in effect, latest first."""
    undone: _Link | None = None
    subject: int = 0
    """For an undo or redo, the entry that it took back or brought back."""


class History:
    def __init__(self, start: State) -> None:
        self.entries: list[Entry] = []
        self.moments = [Moment(start)]
        """Moment n is the one after entry n; entries count from 1."""

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, number: int) -> Entry:
        return self.entries[number - 1]

    @property
    def state(self) -> State:
        return self.moments[-1].state

    def after(self, entry: Entry, state: State | None = None) -> Moment:
        """Where an entry would lead. A caller that has already applied its events passes the result."""
        now = self.moments[-1]
        if entry.kind == "do":
            return Moment(state or replay(now.state, entry.events), _Link(len(self) + 1, now.standing))
        if entry.kind == "undo":
            if not now.standing:
                raise Refusal("history.nothing_to_undo")
            number, rest = now.standing
            before = self.moments[rest.number if rest else 0].state
            return Moment(before, rest, _Link(number, now.undone), number)
        if not now.undone:
            raise Refusal("history.nothing_to_redo")
        number, rest = now.undone
        return Moment(self.moments[number].state, _Link(number, now.standing), rest, number)

    def add(self, entry: Entry, moment: Moment | None = None) -> None:
        self.moments.append(moment or self.after(entry))
        self.entries.append(entry)

    def standing(self, at: int = -1) -> list[int]:
        """The numbers of the commands in effect after entry `at`, oldest first."""
        numbers, link = [], self.moments[at].standing
        while link:
            numbers.append(link.number)
            link = link.rest
        return numbers[::-1]
