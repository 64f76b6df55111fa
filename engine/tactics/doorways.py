"""Following a path that doors lie across, and finding a door to run through."""

from collections.abc import Iterator

from engine.board.hexes import Hex
from engine.dungeon.doors import WorkDoor
from engine.tactics.closing_in import going
from engine.tactics.footwork import Footwork
from engine.tactics.situation import Intent, Reason, Situation

_NEAR = 12
_MOST_TRIED = 3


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


def way_out(feet: Footwork, dangers: list[Hex]) -> tuple[Hex, ...]:
    """Through the nearest door that it gets to before any of these, and that leads away from them."""

    def gap(at: Hex) -> int:
        return min(danger.distance(at) for danger in dangers)

    near = (at for at in feet.doors | feet.board.doors.open if 0 < feet.at.distance(at) <= _NEAR)
    for door in sorted((at for at in near if feet.at.distance(at) < gap(at)), key=feet.at.distance)[
        :_MOST_TRIED
    ]:
        beyond = max(filter(feet.board.is_floor, door.neighbours()), key=gap, default=door)
        if gap(beyond) > max(gap(door), gap(feet.at)) and (path := feet.path(door, (1, 1))).arrives:
            return *path.hexes, door, beyond
    return ()
