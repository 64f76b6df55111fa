"""Searching the evenings. It reads each file's tables as they are, and replays none."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from app.subjects.belongings.log import counted
from app.text.language import _
from engine.belongings.inventory import owned
from engine.belongings.transfers import Purse
from engine.campaign.notes import Notes
from engine.campaign.people import People
from engine.core.charts import CHARTS
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable
from engine.core.state import State
from saves.chain import Chain, Evening
from saves.formats import Raw
from saves.reading import read

MOST_FINDS = 500
_TEXTS = frozenset({"text", "text_cs", "label", "item", "spell", "weapon", "encounter", "dungeon", "name"})
"""The keys of events that hold a name or the GM's words."""


class Found(NamedTuple):
    text: str
    evening: Evening | None = None
    """None for how things stand now."""
    entry: int = 0

    @property
    def place(self) -> str:
        return f"{self.evening.name}, {self.entry}" if self.evening else _("now")


class Progress(NamedTuple):
    """After each evening."""

    done: int
    found: list[Found]
    fault: Refusal | None = None


def _standing(entries: list[Raw]) -> dict[int, Raw]:
    """The commands in effect by their numbers, as the corrections have left them."""
    done: list[int] = []
    undone: list[int] = []
    for number, entry in enumerate(entries, 1):
        source, goal = {"undo": (done, undone), "redo": (undone, done)}.get(
            entry.get("kind", ""), ([number], done)
        )
        goal += source[-1:]
        del source[-1:]
    standing: dict[int, Raw] = {}
    for number in done:
        entry = entries[number - 1]
        if "revisions" not in entry:
            standing[number] = entry
        for revision in entry.get("revisions", ()):
            was = standing.pop(revision["number"], {})
            if "fate" not in revision:
                standing[revision["number"]] = was | {"events": []} | revision
    return standing


def _texts(table: Raw) -> Iterator[str]:
    for key, value in table.items():
        if key in _TEXTS and isinstance(value, str):
            yield value
        elif key in ("items", "weapons"):
            yield from value
        elif key in ("sheet", "effect"):
            yield from _texts(value)


class Search:
    """All the words must be there, whatever their case and diacritics. A row is found by either name."""

    def __init__(self, state: State, text: str) -> None:
        self._state, self._words = state, fold(text).split()
        rows = (row for chart in CHARTS.values() for row in state.book[chart].values())
        self._czech = {row.name: row.cs for row in rows if row.cs}
        self._spelling: Callable[[str], str] = cache(self._matching_spelling)

    def _matching_spelling(self, text: str) -> str:
        return next((each for each in (text, self._czech.get(text, "")) if self._has_words(each)), "")

    def _has_words(self, text: str) -> bool:
        folded = fold(text)
        return all(word in folded for word in self._words)

    def now(self, with_notes: bool) -> Iterator[Found]:
        """Who has such a thing, and who is remembered. Notes too, if their evenings are out of reach."""
        state = self._state
        holders = {creature.label: owned(state, creature) for creature in state.creatures.values()}
        holders |= {person.label: dict(person.sheet.items) for person in state.part(People).absent}
        for holder, things in {**holders, _("The common purse"): state.part(Purse).items}.items():
            if had := [counted(state.book, name, n) for name, n in things.items() if self._spelling(name)]:
                yield Found(f"{holder}: {', '.join(had)}")
        for person in state.part(People).absent:
            if self._has_words(person.label):
                yield Found(f"{person.label}: {_('remembered')}")
        for note in state.part(Notes).notes if with_notes else ():
            if self._has_words(note.text):
                yield Found(_("Note: {text}").format(text=note.text))

    def _in_entry(self, entry: Raw) -> str:
        line = entry["line"]
        if self._has_words(line):
            return printable(line)
        for event in entry.get("events", ()):
            for text in _texts(event):
                if spelling := self._spelling(text):
                    return printable(f"{line} → {spelling}")
        return printable(entry["command"]) if self._has_words(entry.get("command", "")) else ""

    def _in_evening(self, evening: Evening) -> list[Found]:
        entries = read(evening.path).entries
        try:
            texts = [(number, self._in_entry(entry)) for number, entry in _standing(entries).items()]
        except (AttributeError, KeyError, TypeError) as error:
            raise Refusal("save.unreadable", path=str(evening.path), cause=repr(error)) from error
        return [Found(text, evening, number) for number, text in sorted(texts, reverse=True) if text]

    def through(self, chain: Chain) -> Iterator[Progress]:
        """The latest first, until there are `MOST_FINDS`. A file that cannot be read is passed over."""
        found = list(self.now(with_notes=chain.cut is not None))
        room = MOST_FINDS - len(found)
        yield Progress(0, found, chain.cut)
        for done, evening in enumerate(chain.evenings, 1):
            try:
                found = self._in_evening(evening)[:room]
            except Refusal as fault:
                yield Progress(done, [], fault)
                continue
            yield Progress(done, found)
            if (room := room - len(found)) <= 0:
                return
