"""Searching the evenings. It reads each file's tables as they are, and replays none."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from app.commands.in_czech import with_a_czech_verb
from app.subjects.belongings.names import alike, counted
from app.text.glossary import row_name
from app.text.language import _, current
from app.views.key import room_title
from engine.campaign.notes import Notes
from engine.campaign.people import people
from engine.core.charts import CHARTS
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable
from engine.core.state import State
from engine.core.things import PURSE, held_by, kit_of
from engine.dungeon.entering import LevelEntered
from engine.dungeon.key import DUNGEONS
from engine.dungeon.memory import Delving, RoomChanged
from saves.chain import Chain, Evening
from saves.formats import Raw
from saves.reading import read

MOST_FINDS = 500
_TEXTS = frozenset(
    {"text", "text_cs", "label", "item", "spell", "weapon", "encounter", "dungeon", "name", "kind", "guise"}
)
"""The keys of events that hold a name or the GM's words."""
_OF_A_ROOM = ("name", "cs", "read", "read_cs", "notes", "notes_cs", "treasure")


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
    asides = [number for number, entry in enumerate(entries, 1) if entry.get("aside")]
    for number, entry in enumerate(entries, 1):
        if entry.get("aside"):
            continue
        source, goal = {"undo": (done, undone), "redo": (undone, done)}.get(
            entry.get("kind", ""), ([number], done)
        )
        goal += source[-1:]
        del source[-1:]
    standing: dict[int, Raw] = {}
    for number in sorted((*done, *asides)):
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
        elif key in ("sheet", "effect", "thing"):
            yield from _texts(value)


def _carried_level(header: Raw) -> tuple[str, int]:
    for event in header.get("events", ()):
        if event.get("part") == Delving.tag and (
            inside := (delving := json.loads(event["json"])).get("inside")
        ):
            return inside, delving["sites"][inside].get("level", 0)
    return "", 0


class Search:
    """All the words must be there, whatever their case and diacritics. A row is found by either name."""

    def __init__(self, state: State, text: str) -> None:
        self._state, self._words = state, fold(text).split()
        rows = (row for chart in CHARTS.values() for row in state.book[chart].values())
        self._czech = {row.name: row.cs for row in rows if row.cs}
        self._rooms = dict(self._matching_rooms())
        self._level: tuple[str, int] = "", 0
        """Where the party is at the entry that is being read."""
        self._spelling: Callable[[str], str] = cache(self._matching_spelling)

    def _matching_spelling(self, text: str) -> str:
        return next((each for each in (text, self._czech.get(text, "")) if self._has_words(each)), "")

    def _matching_rooms(self) -> Iterator[tuple[tuple[str, int, int], str]]:
        """By dungeon, level and number. Dungeons are carried on, so this evening has the keys of them all."""
        for dungeon in self._state.book[DUNGEONS].values():
            for number, level in enumerate(dungeon.levels):
                for room in level.rooms:
                    if self._has_words(" ".join(getattr(room, key) for key in _OF_A_ROOM)):
                        yield (dungeon.name, number, room.number), f"{row_name(dungeon)} · {room_title(room)}"

    def _has_words(self, text: str) -> bool:
        folded = fold(text)
        return all(word in folded for word in self._words)

    def now(self, with_notes: bool) -> Iterator[Found]:
        """Who has such a thing, and who is remembered. Notes too, if their evenings are out of reach."""
        state = self._state
        away = [person.creature for person in people(state)]
        kits = {creature.label: kit_of(creature) for creature in (*state.creatures.values(), *away)}
        for holder, kit in {**kits, _("The common purse"): held_by(state, PURSE)}.items():
            had = [t for t in alike(kit) if self._spelling(t.kind) or self._has_words(f"{t.name} {t.guise}")]
            if had:
                yield Found(f"{holder}: {', '.join(counted(state.book, thing) for thing in had)}")
        for person in away:
            if self._has_words(person.label):
                yield Found(f"{person.label}: {_('remembered')}")
        yield from map(Found, self._rooms.values())
        for note in state.part(Notes).notes if with_notes else ():
            if self._has_words(note.text):
                yield Found(_("Note: {text}").format(text=note.text))

    def _room_entered(self, entry: Raw) -> str:
        found = ""
        for event in entry.get("events", ()):
            if event["is"] == LevelEntered.tag:
                self._level = event["dungeon"], event.get("level", 0)
            elif event["is"] == RoomChanged.tag:
                found = self._rooms.get((*self._level, event["room"]), found)
        return found

    def _shown(self, line: str) -> str:
        """An earlier evening is not replayed, so only the verb of its line is translated."""
        return printable(with_a_czech_verb(self._state, line) if current() == "cs" else line)

    def _in_entry(self, entry: Raw) -> str:
        line, room = entry["line"], self._room_entered(entry) if self._rooms else ""
        if self._has_words(line):
            return self._shown(line)
        if room:
            return self._shown(f"{line} → {room}")
        for event in entry.get("events", ()):
            for text in _texts(event):
                if spelling := self._spelling(text):
                    return self._shown(f"{line} → {spelling}")
        return self._shown(entry["command"]) if self._has_words(entry.get("command", "")) else ""

    def _in_evening(self, evening: Evening) -> list[Found]:
        contents = read(evening.path)
        try:
            self._level = _carried_level(contents.header) if self._rooms else ("", 0)
            standing = sorted(_standing(contents.entries).items())
            texts = [(number, self._in_entry(entry)) for number, entry in standing]
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise Refusal("save.unreadable", path=str(evening.path), cause=repr(error)) from error
        return [Found(text, evening, number) for number, text in reversed(texts) if text]

    def through(self, chain: Chain) -> Iterator[Progress]:
        """The latest first, until there are `MOST_FINDS`. A file that cannot be read is passed over."""
        found = list(self.now(with_notes=chain.cut is not None))
        room = max(0, MOST_FINDS - len(found))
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
