"""An imported dungeon as a file that people can read and edit."""

from typing import Any

import tomli_w

from engine.core.serialising import Stored


def _tidy(value: Any) -> Any:
    """Without the keys that say nothing."""
    if isinstance(value, list):
        return list(map(_tidy, value))
    if isinstance(value, dict):
        return {key: _tidy(each) for key, each in value.items() if each not in ("", [], {})}
    return value


def write_dungeon(table: Stored) -> str:
    text = tomli_w.dumps({"dungeon": _tidy(table)}, multiline_strings=True)
    return "[[dungeon]]" + text.removeprefix("[dungeon]")
