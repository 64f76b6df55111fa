"""A room's fight as an encounter, for a forecast."""

from attrs import evolve

from engine.board.hexes import Hex
from engine.dungeon.layout import Layout
from engine.encounters.prepared import Encounter

AROUND = 4
"""Hexes of the level around the room, where the party comes from."""


def encounter_in(layout: Layout, room: int) -> Encounter | None:
    """Its enemies, all in the open, on its own floor and with the party at a way in. None if it has none."""
    groups = [group for group in layout.rooms[room].creatures if group.side == "enemy"]
    if not groups:
        return None
    name, area, plan = f"room {room}", layout.area_of(room), layout.plan
    if not plan:
        return Encounter(name=name, creatures=tuple(evolve(group, hidden=False, at=()) for group in groups))
    (first, last), posts = area.corners, layout.posts[room]
    left, top = max(0, first.column - AROUND), max(0, first.row - AROUND) // 2 * 2  # Odd rows stay odd.
    columns, rows = (
        min(plan.columns, last.column + AROUND + 1) - left,
        min(plan.rows, last.row + AROUND + 1) - top,
    )
    ways_in = area.rim & plan.floor
    start = min(ways_in - plan.doors.secret or ways_in or area, key=(layout.entrance or first).distance)
    hexes = (Hex(column, row) for row in range(rows) for column in range(columns))

    def moved(at: Hex | None) -> Hex:
        inside = at and 0 <= at.column - left < columns and 0 <= at.row - top < rows
        there = at if at and inside else layout.middle(room)
        return Hex(there.column - left, there.row - top)

    return Encounter(
        name=name,
        creatures=tuple(
            evolve(group, hidden=False, at=tuple(moved(post.at) for post in posts if post.group is group))
            for group in groups
        ),
        map=(columns, rows),
        walls=tuple(at for at in hexes if Hex(at.column + left, at.row + top) not in plan.floor),
        party_at=(moved(start),),
    )
