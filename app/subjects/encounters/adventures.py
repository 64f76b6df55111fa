"""An adventure in Markdown or plain text, or a One Page Dungeon, as the rows of a content file."""

from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from app.subjects.encounters.importing import name_from, remark_text
from app.text.language import _
from content.dungeons.document import Adventure, is_adventure, read_adventure, rooms_of
from content.dungeons.one_page import is_one_page, read_one_page
from content.dungeons.writing import write_adventure
from content.files import load_text, read_text
from content.importing.cells import COLOUR_CODES
from content.mistakes import placed
from engine.core.ruleset import Record
from engine.core.state import State


class ImportedDungeon(NamedTuple):
    written: str
    """A file that is sure to load."""
    warnings: list[str]
    record: Record
    """What loading that file does."""
    found: str
    """How many of each kind of thing it has."""
    lines: list[int]
    """Of each warning."""


def _tidy(text: str) -> str:
    return normalize("NFC", COLOUR_CODES.sub("", text)).replace("\xa0", " ").replace("\0", "")


def is_a_dungeon(text: str) -> bool:
    text = _tidy(text)
    return is_one_page(text) or is_adventure(text)


def _found(adventure: Adventure) -> str:
    rows = adventure.rows
    rooms = [room for dungeon in rows["dungeon"] for room in rooms_of(dungeon)]
    groups = (group for room in rooms for group in (*room.get("creatures", ()), *room.get("mentions", ())))
    counts = {
        _("places"): len(rows.get("place", ())),
        _("rooms"): len(rooms),
        _("people"): sum(len(place["people"]) for place in rows.get("place", ())),
        _("creatures"): sum(group.get("count", 1) for group in groups),
        _("shops"): len(rows.get("shop", ())),
        _("tables"): len(rows.get("table", ())),
    }
    return _("Found: {counts}").format(counts=", ".join(f"{name} {n}" for name, n in counts.items()))


def import_document(state: State, text: str, name: str) -> ImportedDungeon:
    if is_one_page(text := _tidy(text)):
        adventure = Adventure({"dungeon": [read_one_page(text, name)]}, [])
    else:
        adventure = read_adventure(text, state.book, name, _("attack"))
    written = write_adventure(adventure.rows)
    warnings = [remark_text(state, remark) for remark in adventure.remarks]
    lines = [remark.line for remark in adventure.remarks]
    return ImportedDungeon(
        written, warnings, Record(tuple(load_text(written, state))), _found(adventure), lines
    )


def import_dungeon(state: State, path: Path, surely: bool = False) -> ImportedDungeon | None:
    """None if it is not an adventure."""
    text = read_text(path)
    with placed(file=str(path)):
        return (
            import_document(state, text, name_from(path) or _("dungeon"))
            if surely or is_a_dungeon(text)
            else None
        )
