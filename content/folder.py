"""The GM's data folder, whose creatures, encounters and tables are there in every session."""

import re
from collections.abc import Container, Sequence
from os import walk
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from attrs import evolve
from platformdirs import user_data_path

from content.files import free_path, load_file, load_text
from content.rulebook import RULEBOOK
from content.writing import write_rows
from engine.core.charts import Chart, Row
from engine.core.events import Event, replay
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.spelling import fold
from engine.core.state import State
from engine.encounters.keeping import OwnRows, OwnRowsSeen


class Folder(NamedTuple):
    files: dict[Path, list[RowsLoaded]]
    faults: list[Refusal]
    """Why each of the other files is left out."""
    state: State
    """The built-in tables under the folder's rows."""


def own_folder() -> Path:
    return user_data_path("drd") / "content"


def _load(path: Path, state: State) -> list[RowsLoaded]:
    """A table replaced whole could take from a session what its sheets use."""
    events = load_file(path, state)
    if any(event.whole for event in events):
        raise Refusal("folder.replaces", file=str(path))
    return events


def read_folder() -> Folder:
    """A file may name what another brings, whichever of them comes first."""
    tree = walk(own_folder())  # Unlike a glob, it passes over whatever cannot be listed.
    waiting = sorted(
        Path(at, n) for at, _, names in tree for n in names if re.fullmatch(r"(?i)[^.].*\.toml", n)
    )
    files: dict[Path, list[RowsLoaded]] = {}
    state = State(book=RULEBOOK)
    while True:
        faults = {}
        for path in waiting:
            try:
                files[path] = _load(path, state)
                state = replay(state, files[path])
            except Refusal as refusal:
                faults[path] = refusal
        if len(faults) in (0, len(waiting)):
            return Folder(files, list(faults.values()), state)
        waiting = list(faults)


def _mark(chart: str, row: object) -> str:
    return f"{crc32(repr((chart, row)).encode()):08x}"


def news(folder: Folder, state: State) -> list[Event]:
    """The rows that are new or changed since this session last looked. What it has loaded since stands."""
    seen, marks, events = state.part(OwnRows).marks, [], list[Event]()
    for loaded in (event for events in folder.files.values() for event in events):
        marks += [_mark(loaded.chart, row) for row in loaded.rows]
        if fresh := tuple(row for row in loaded.rows if _mark(loaded.chart, row) not in seen):
            events.append(evolve(loaded, rows=fresh))
    return [*events, OwnRowsSeen(" ".join(marks))] if events else []


def keep(chart: Chart[Any], rows: Sequence[Row], replace: bool = False) -> list[Path]:
    """Write each row into a file of its own. A file that is replaced stays beside it, as `.bak`."""
    folder, texts = read_folder(), dict[Path, str]()
    for row in rows:
        path = _file_with(folder, chart, row, replace) or _new_file(row, texts)
        texts[path] = write_rows(chart, [row])
        try:
            load_text(texts[path], folder.state)
        except Refusal as refusal:
            raise Refusal("folder.needs", text=refusal.details.get("text", "")) from None
    for path, text in texts.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".new").write_text(text, encoding="utf-8")
            if path.exists():
                path.replace(path.with_suffix(".bak"))
            path.with_suffix(".new").replace(path)
        except OSError as error:
            raise Refusal("folder.unwritable", path=str(path), cause=error.strerror or "") from None
    return list(texts)


def _new_file(row: Row, taken: Container[Path]) -> Path:
    stem = re.sub(r"\W+", "-", fold(row.name), flags=re.ASCII).strip("-") or "kept"
    return free_path(own_folder(), stem, taken)


def _file_with(folder: Folder, chart: Chart[Any], row: Row, replace: bool) -> Path | None:
    for path, events in folder.files.items():
        names = [(event.chart, fold(plain["name"])) for event in events for plain in event.rows]
        if (chart.name, fold(row.name)) in names:
            if len(names) > 1:
                raise Refusal("folder.shared_file", text=row.name, path=str(path))
            if not replace:
                raise Refusal("folder.exists", text=row.name, path=str(path))
            return path
    return None
