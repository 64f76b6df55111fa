"""The version of the save format, and the steps that bring older tables up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.core.refusal import Refusal

Raw = dict[str, Any]

PROGRAM = "drd-console"
FORMAT = 2


def _keep_the_first_tables(header: Raw) -> Raw:
    """Format 1 named no tables: it was played with those of the first release."""
    events = header.get("events", [])
    return header | {"events": [{"is": "tables"}, *events]} if isinstance(events, list) else header


# The step under n turns a table of format n into one of format n + 1.
HEADER_STEPS: dict[int, Callable[[Raw], Raw]] = {1: _keep_the_first_tables}
ENTRY_STEPS: dict[int, Callable[[Raw], Raw]] = {1: lambda entry: entry}


def is_version(value: object) -> bool:
    return type(value) is int and value >= 1


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT:
        raise Refusal("save.newer", path=str(path), format=version, supported=FORMAT)


def upgrade(table: Raw, version: int, steps: dict[int, Callable[[Raw], Raw]]) -> Raw:
    for older in range(version, FORMAT):
        table = steps[older](table)
    return table
