"""An adventure in Markdown, or a One Page Dungeon, as a `[[dungeon]]`."""

from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from app.subjects.encounters.importing import name_from, remark_text
from app.text.language import _
from content.dungeons.markdown import is_adventure, read_adventure
from content.dungeons.one_page import is_one_page, read_one_page
from content.dungeons.writing import write_dungeon
from content.files import load_text, read_text
from content.importing.draft import Remark
from content.mistakes import placed
from engine.core.ruleset import Record
from engine.core.state import State


class ImportedDungeon(NamedTuple):
    written: str
    """A file that is sure to load."""
    warnings: list[str]
    record: Record
    """What loading that file does."""


def _tidy(text: str) -> str:
    return normalize("NFC", text).replace("\xa0", " ")


def is_a_dungeon(text: str) -> bool:
    text = _tidy(text)
    return is_one_page(text) or is_adventure(text)


def import_dungeon(state: State, path: Path, surely: bool = False) -> ImportedDungeon | None:
    """None if it is not a dungeon."""
    text = _tidy(read_text(path))
    name = name_from(path) or _("dungeon")
    with placed(file=str(path)):
        if is_one_page(text):
            table, remarks = read_one_page(text, name), list[Remark]()
        elif surely or is_adventure(text):
            table, remarks = read_adventure(text, state.book, name, _("attack"))
        else:
            return None
        written = write_dungeon(table)
        record = Record(tuple(load_text(written, state)))
    return ImportedDungeon(written, [remark_text(state, remark) for remark in remarks], record)
