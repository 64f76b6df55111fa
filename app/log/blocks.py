"""A log as numbered blocks, each told only when somebody looks at it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from app.log.entries import tell_entry
from app.log.folding import folded
from app.text.lines import Line
from engine.core.history import History


class Block(NamedTuple):
    lines: Sequence[Line]
    number: int | None = None
    struck: bool = False


class Blocks(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> Block: ...


class EntryBlocks:
    """The GM's log, in which what has been undone is struck through."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._standing: set[int] = set()
        self._known = 0
        self._told: dict[int, list[Line]] = {}

    def __len__(self) -> int:
        return len(self._history)

    def __getitem__(self, index: int, /) -> Block:
        number, history = index + 1, self._history
        if number not in self._told:
            self._told[number] = folded(tell_entry(history, number))
        self._catch_up()
        return Block(
            self._told[number], number, history[number].kind == "do" and number not in self._standing
        )

    def _catch_up(self) -> None:
        """One plain entry more needs no walk through the whole history."""
        history, last = self._history, len(self._history)
        if last == self._known:
            return
        entry, subject = history[last], history.moments[last].subject
        plain = last == self._known + 1 and not history[subject or last].revisions
        if not plain:
            self._standing = set(history.standing())
        elif entry.kind == "undo":
            self._standing.discard(subject)
        else:
            self._standing.add(subject or last)
        self._known = last
