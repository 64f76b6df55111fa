"""Steps that bring format 2's events about places up to format 3."""

from typing import Any


def drop_empty_steps(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Leave out each `stepped` event in which nobody steps."""
    return [event for event in events if event.get("is") != "stepped" or event.get("who") != ""]
