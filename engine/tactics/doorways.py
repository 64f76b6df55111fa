"""Following a path that doors lie across."""

from collections.abc import Iterator

from engine.board.hexes import Hex
from engine.dungeon.doors import WorkDoor
from engine.tactics.closing_in import going
from engine.tactics.footwork import Footwork
from engine.tactics.situation import Intent, Reason, Situation


def first_door(feet: Footwork, hexes: tuple[Hex, ...]) -> int | None:
    return next((n for n, at in enumerate(hexes) if at in feet.doors), None) if feet.doors else None


def follows(
    seen: Situation, feet: Footwork, hexes: tuple[Hex, ...], reason: Reason, about: int = 0
) -> Iterator[Intent]:
    """As far as the first closed door, which it opens once it stands there."""
    door = first_door(feet, hexes)
    if door is not None and feet.at.distance(hexes[door]) == 1:
        yield Intent(WorkDoor(seen.who, "open", hexes[door]), reason, about)
    for move in feet.along(hexes[:door]):
        yield going(seen, Intent(move, reason, about), move.to)
