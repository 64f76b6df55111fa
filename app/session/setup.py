"""What a session begins with: its tables, its rules, and the rows of the GM's files."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from app.subjects.core.rule_changes import read_changes
from content.files import load_file
from content.folder import Folder, news
from content.rulebook import RULEBOOK
from engine.core.answers import TableAnswers
from engine.core.events import Event, replay
from engine.core.ruleset import DEFAULT_PRESET, Change, ChangeRules, Record, TablesKept
from engine.core.state import State
from engine.core.table import Together
from engine.rules import decide
from saves.chain import Evening


class Setup(NamedTuple):
    """How to begin a session. Files are loaded into a resumed one too."""

    rules: str | None = None
    seed: int | None = None
    files: Sequence[Path] = ()
    demo: bool = False
    carried: Sequence[Event] = ()
    """What a new session takes over from an earlier one, its rules included."""
    follows: Evening | None = None


def load_all(files: Sequence[Path], state: State) -> tuple[list[Event], State]:
    events: list[Event] = []
    for path in files:
        loaded = load_file(path, state)
        state = replay(state, loaded)
        events += loaded
    return events, state


def setup_events(setup: Setup, folder: Folder | None = None) -> tuple[Event, ...]:
    opening = setup.carried or (TablesKept(RULEBOOK.built_in.changes),)
    opened = replay(State(book=RULEBOOK), opening)
    own = news(folder, opened) if folder else []
    events, state = load_all(setup.files, replay(opened, own))
    preset = () if setup.carried else (Change(DEFAULT_PRESET),)
    changes, _said = read_changes(setup.rules or "", state.book)
    setting_up = Together((Record((*own, *events)), ChangeRules((*preset, *changes))))
    return (*opening, *decide(opened, setting_up, TableAnswers(Random())).events)
