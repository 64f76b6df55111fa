"""An imported adventure as a file that people can read and edit."""

from collections.abc import Mapping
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


def write_adventure(rows: Mapping[str, list[Stored]]) -> str:
    tables = (
        f"[[{chart}]]" + tomli_w.dumps({chart: _tidy(row)}, multiline_strings=True).removeprefix(f"[{chart}]")
        for chart, each in rows.items()
        for row in each
    )
    return "\n".join(tables)
