"""The GM's notes: plain ones, open threads, and those that come up at a game time."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.spelling import fold, stems
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import Remembered
from engine.turns.clock import after_waiting


@frozen
class Note:
    """It is known by its text, which a correction of an earlier entry cannot shift as it would a number."""

    text: str
    clock: int
    about: tuple[int, ...] = ()
    """Those whom it named at the table, each by its `identity`."""
    pinned: bool = False
    due: int | None = None
    struck: bool = False

    @property
    def open(self) -> bool:
        return (self.pinned or self.due is not None) and not self.struck


@frozen
class Notes(Part):
    tag = "notes"
    notes: tuple[Note, ...] = ()


def identity(creature: Creature) -> int:
    return creature.part(Remembered).first_id or creature.id


@lru_cache(maxsize=8192)
def _words(text: str) -> str:
    return " ".join(["", *(stem for word in re.findall(r"\w+", text) for stem in stems(word)), ""])


def names(text: str, name: str) -> bool:
    """Whether the text has the name, in any of its forms.

    >>> names("Dlužíme Vorokovi.", "Vorok"), names("ork 12 lže", "Ork 1"), names("vidlička", "Vid")
    (True, False, False)
    """
    return bool(_words(name).strip()) and _words(name) in _words(text)


def notes_on(state: State, who: int, label: str) -> Iterator[Note]:
    """Latest first. A number is given out again each evening, so it names only who then bore it."""
    start = "" if label[-1].isdigit() else fold(label)[:2]
    for note in reversed(state.part(Notes).notes):
        if not note.struck and (
            who in note.about or (start and start in fold(note.text) and names(note.text, label))
        ):
            yield note


def _changed(state: State, text: str, change: Callable[[Note], Note]) -> State:
    notes = (change(note) if note.text == text else note for note in state.part(Notes).notes)
    return state.with_part(Notes(tuple(notes)))


@frozen
class Noted(Event):
    tag = "note"
    text: str
    pinned: bool = False
    due: int | None = None

    def apply(self, state: State) -> State:
        about = tuple(identity(c) for c in state.creatures.values() if names(self.text, c.label))
        note = Note(self.text, state.clock, about, self.pinned, self.due)
        return state.with_part(Notes((*state.part(Notes).notes, note)))


@frozen
class Pinned(Event):
    tag = "note-pinned"
    text: str

    def apply(self, state: State) -> State:
        return _changed(state, self.text, lambda note: evolve(note, pinned=True, struck=False))


@frozen
class StruckOff(Event):
    tag = "note-struck"
    text: str

    def apply(self, state: State) -> State:
        return _changed(state, self.text, lambda note: evolve(note, struck=True))


@frozen
class CameUp(Event):
    """It stays an open thread from now on, so that it cannot be missed."""

    tag = "note-due"
    text: str
    due: int

    def apply(self, state: State) -> State:
        return _changed(
            state, self.text, lambda n: evolve(n, pinned=True, due=None) if n.due == self.due else n
        )


@after_waiting.add()
def _bring_up(table: Table, seconds: int) -> None:
    notes = table.state.part(Notes).notes
    for due, text in sorted({(n.due, n.text) for n in notes if n.due is not None and not n.struck}):
        if due <= table.state.clock:
            table.emit(CameUp(text, due))


@frozen
class WriteNote(Command):
    text: str

    def run(self, table: Table) -> None:
        table.emit(Noted(self.text))


@frozen
class Pin(Command):
    """With no text, the last note. A text that is no note yet becomes one."""

    text: str = ""

    def run(self, table: Table) -> None:
        notes = [n for n in table.state.part(Notes).notes if fold(self.text) in ("", fold(n.text))]
        if not notes and not self.text:
            raise Refusal("notes.none")
        if notes and notes[-1].pinned and not notes[-1].struck:
            raise Refusal("notes.pinned", text=notes[-1].text)
        table.emit(Pinned(notes[-1].text) if notes else Noted(self.text, pinned=True))


@frozen
class Remind(Command):
    due: int
    text: str

    def run(self, table: Table) -> None:
        if self.due <= table.state.clock:
            raise Refusal("notes.past")
        table.emit(Noted(self.text, due=self.due))


@frozen
class Strike(Command):
    text: str

    def run(self, table: Table) -> None:
        table.emit(StruckOff(self.text))
