"""The GM's data folder, whose creatures, encounters and tables are there in every session."""

import re
from collections.abc import Callable, Container, Sequence
from contextlib import nullcontext
from os import walk
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from attrs import evolve
from platformdirs import user_data_path

from content.files import load_file, load_text
from content.free_names import free_path
from content.naming import exact_names
from content.needs import Entry, needed_by
from content.rulebook import RULEBOOK
from content.writing import write_file
from engine.core.charts import Rulebook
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


def _load_all(paths: Sequence[Path], load: Callable[[Path, State], list[RowsLoaded]], state: State) -> Folder:
    """A file may name what another brings, whichever of them comes first.

    So a name is taken for a form of another only when no more files load without that.
    """
    files: dict[Path, list[RowsLoaded]] = {}
    exactly = True
    while True:
        faults = {}
        for path in paths:
            try:
                with exact_names() if exactly else nullcontext():
                    files[path] = load(path, state)
                state = replay(state, files[path])
            except Refusal as refusal:
                faults[path] = refusal
        stuck = len(faults) == len(paths)
        if not faults or (stuck and not exactly):
            return Folder(files, list(faults.values()), state)
        paths, exactly = list(faults), not stuck


def read_folder() -> Folder:
    tree = walk(own_folder())  # Unlike a glob, it passes over whatever cannot be listed.
    paths = sorted(
        Path(at, n) for at, _, names in tree for n in names if re.fullmatch(r"(?i)[^.].*\.toml", n)
    )
    return _load_all(paths, _load, State(book=RULEBOOK))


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


def keep(entries: Sequence[Entry], book: Rulebook, replace: bool = False) -> list[Path]:
    """Write these rows, and those of `book` that they need and the folder lacks, into a file for each name.

    Nothing is written unless all of it can be. A file that is replaced stays beside the new one, as `.bak`.
    """
    folder = read_folder()
    entries = [*entries, *needed_by(entries, book, folder.state.book)]
    contents, new = dict[Path, list[Entry]](), dict[str, Path]()
    for entry in entries:
        path = _file_with(folder, entry, entries, replace)
        if path is None:
            path = new.setdefault(fold(entry.row.name), _new_file(entry.row.name, contents))
        contents.setdefault(path, []).append(entry)
    texts = {path: write_file(rows) for path, rows in contents.items()}
    for fault in _load_all(
        list(texts), lambda path, state: load_text(texts[path], state), folder.state
    ).faults:
        raise Refusal("folder.needs", text=fault.details.get("text", ""))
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


def _new_file(name: str, taken: Container[Path]) -> Path:
    stem = re.sub(r"\W+", "-", fold(name), flags=re.ASCII).strip("-") or "kept"
    return free_path(own_folder(), stem, taken)


def _file_with(folder: Folder, entry: Entry, written: Sequence[Entry], replace: bool) -> Path | None:
    chart, row = entry
    namesakes = {(each.name, fold(row.name)) for each, other in written if fold(other.name) == fold(row.name)}
    for path, events in folder.files.items():
        names = {(event.chart, fold(plain["name"])) for event in events for plain in event.rows}
        if (chart.name, fold(row.name)) in names:
            if names - namesakes:
                raise Refusal("folder.shared_file", text=row.name, path=str(path))
            if not replace:
                raise Refusal("folder.exists", text=row.name, path=str(path))
            return path
    return None
