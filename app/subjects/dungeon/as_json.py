"""The dungeon in the state's JSON."""

from typing import Any

from engine.board.board import Board
from engine.core.state import State
from engine.dungeon.memory import Delving, is_mapped


def dungeon_json(state: State) -> dict[str, Any] | None:
    delving = state.part(Delving)
    if not delving.inside:
        return None
    site, doors = delving.site, state.part(Board).doors.states if is_mapped(state) else {}
    return {
        "name": delving.inside,
        "room": site.room or None,
        "visited": sorted({room for level in site.levels.values() for room in level.rooms("visited")}),
        "doors": {str(at): how for at, how in sorted(doors.items())},
        "level": site.level + 1,
    }
