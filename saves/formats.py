"""The version of the save format, and the steps that bring older tables up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeGuard

from engine.core.refusal import Refusal
from saves import format_2_places, format_2_things

Raw = dict[str, Any]

PROGRAM = "drd-console"
FORMAT = 3


def _keep_the_first_tables(header: Raw) -> Raw:
    """Format 1 named no tables: it was played with those of the first release."""
    events = header.get("events", [])
    return header | {"events": [{"is": "tables"}, *events]} if isinstance(events, list) else header


EVENT_STEPS_FROM_2: tuple[Callable[[list[Raw]], list[Raw]], ...] = (
    format_2_places.drop_empty_steps,
    format_2_places.rebuild_those_met_again,
    format_2_things.carry_marks_last,
    format_2_places.carry_the_absent_whole,
    format_2_things.name_the_pieces,
)
"""Each list of events of format 2 goes through these, in order."""


def _upgrade_events_of_2(table: Raw) -> Raw:
    """Upgrade the events of a header, an entry or a revision. Damage is left for loading to report."""
    events, revisions = table.get("events"), table.get("revisions")
    if _is_list_of_tables(events):
        for step in EVENT_STEPS_FROM_2:
            events = step(events)
        table = table | {"events": events}
    if _is_list_of_tables(revisions):
        table = table | {"revisions": [_upgrade_events_of_2(revision) for revision in revisions]}
    return table


def _is_list_of_tables(value: object) -> TypeGuard[list[Raw]]:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


# The step under n turns a table of format n into one of format n + 1.
HEADER_STEPS: dict[int, Callable[[Raw], Raw]] = {1: _keep_the_first_tables, 2: _upgrade_events_of_2}
ENTRY_STEPS: dict[int, Callable[[Raw], Raw]] = {1: lambda entry: entry, 2: _upgrade_events_of_2}


def is_version(value: object) -> bool:
    return type(value) is int and value >= 1


def refuse_newer(path: Path, version: int) -> None:
    if version > FORMAT:
        raise Refusal("save.newer", path=str(path), format=version, supported=FORMAT)


def upgrade(table: Raw, version: int, steps: dict[int, Callable[[Raw], Raw]]) -> Raw:
    for older in range(version, FORMAT):
        table = steps[older](table)
    return table
