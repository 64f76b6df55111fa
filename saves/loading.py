"""From a save's raw tables to the game's history."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine.core.charts import Rulebook
from engine.core.events import replay
from engine.core.history import Entry, History
from engine.core.refusal import Refusal
from engine.core.serialising import converter
from engine.core.state import State
from saves import collector
from saves.codec import Header
from saves.reading import Raw

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _inert(value: Any) -> Any:
    """A save may come from anybody, and a terminal would obey the control characters in it."""
    if isinstance(value, str):
        return value if value.isprintable() else _CONTROL.sub(" ", value)
    if isinstance(value, dict):
        return {_inert(key): _inert(item) for key, item in value.items()}
    return [_inert(item) for item in value] if isinstance(value, list) else value


@contextmanager
def _blaming(path: Path, entry: int) -> Iterator[None]:
    """Whatever goes wrong with a table that a person may have edited is damage at that place."""
    try:
        yield
    except KeyError as error:
        raise Refusal("save.unknown_name", path=str(path), entry=entry, name=str(error.args[0])) from error
    except Exception as error:
        cause = error.code if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
        raise Refusal("save.senseless", path=str(path), entry=entry, cause=cause) from error


def begin(path: Path, raw: Raw, book: Rulebook) -> tuple[Header, History]:
    with _blaming(path, 0):
        header = converter.structure(_inert(raw), Header)
        return header, History(replay(State(book=book), header.events))


@collector.paused()
def extend(path: Path, history: History, entries: Iterable[Raw]) -> None:
    for raw in entries:
        with _blaming(path, len(history) + 1):
            escapes = "\\" in repr(raw)  # A quick way to see that there is no control character.
            history.add(converter.structure(_inert(raw) if escapes else raw, Entry))
