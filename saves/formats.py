"""The version of the save format, and the steps that bring older tables up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.refusal import Refusal

Raw = dict[str, Any]

PROGRAM = "drd-console"
FORMAT = 1

# The step under n turns a table of format n into one of format n + 1.
HEADER_STEPS: dict[int, Callable[[Raw], Raw]] = {}
ENTRY_STEPS: dict[int, Callable[[Raw], Raw]] = {}


def is_version(value: object) -> bool:
    return type(value) is int and value >= 1


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT:
        raise Refusal("save.newer", path=str(path), format=version, supported=FORMAT)


def upgrade(table: Raw, version: int, steps: dict[int, Callable[[Raw], Raw]]) -> Raw:
    for older in range(version, FORMAT):
        table = steps[older](table)
    return table
