"""A map as the shapes of an SVG drawing, for the seats' pages and the exports."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from app.audience.view import PlayersView
from app.views.map import MapView, tags
from engine.board.areas import NOWHERE, Area
from engine.board.doors import DOOR_STATES
from engine.board.hexes import Hex

_HALF, _ROW = 7, 12
"""Half a hex's width, and the distance between rows."""
_SIGNS = {
    **{"shut": ("+", "on-door"), "locked": ("L", "on-door"), "secret": ("S", "on-door")},
    **{"oil": ("≈", "stairs"), "fire": ("♨", "trap")},
    **{"up": ("▲", "stairs"), "down": ("▼", "stairs")},
    **{"hidden trap": ("^", "trap"), "trap": ("^", "trap"), "spent": ("^", "spent")},
}
"""The character and the CSS class of each look that has a sign."""
_AROUND_A_FIGHT, _AROUND_THE_PARTY = 4, 9
"""So many hexes are shown on each side of those who stand, unless the whole map is asked for."""


class Marker(NamedTuple):
    """A creature on the map."""

    x: int
    y: int
    angle: int
    tag: str
    name: str
    classes: str


class Drawing(NamedTuple):
    whole: str
    near: str
    """Each is a `viewBox`."""
    columns: int
    paths: dict[str, str]
    """Path data by CSS class. A later one covers an earlier."""
    signs: list[tuple[int, int, str, str]]
    markers: tuple[Marker, ...] = ()
    title: str = ""


def middle(at: Hex) -> tuple[int, int]:
    return _HALF * (2 * at.column + at.row % 2), _ROW * at.row


def _outline(area: Area) -> str:
    """Return path data with a shape for each run of hexes in a row."""
    shapes = []
    for row, bits in sorted(area.rows.items()):
        for run in re.finditer("1+", f"{bits:b}"[::-1]):
            (x, y), count = middle(Hex(run.start(), row)), len(run[0])
            shapes.append(f"M{x - _HALF} {y - 4}{'l7-4 7 4' * count}v8{'l-7 4-7-4' * count}z")
    return "".join(shapes)


def _line(ways: Iterable[list[Hex]]) -> str:
    return "".join("M" + " ".join("{} {}".format(*middle(at)) for at in way) for way in ways if way[1:])


def _box(first: Hex, last: Hex) -> str:
    width = 2 * _HALF * (last.column - first.column) + 3 * _HALF + 2
    height = _ROW * (last.row - first.row) + 18
    return f"{2 * _HALF * first.column - _HALF - 1} {_ROW * first.row - 9} {width} {height}"


def _box_around(places: list[Hex], margin: int, ground: MapView) -> str:
    first, last = ground.first, ground.last
    if not places:
        return _box(first, last)
    columns, rows = [at.column for at in places], [at.row for at in places]
    return _box(
        Hex(max(first.column, min(columns) - margin), max(first.row, min(rows) - margin)),
        Hex(min(last.column, max(columns) + margin), min(last.row, max(rows) + margin)),
    )


def _draw_ground(ground: MapView, bright: Area | None) -> Drawing:
    """Draw the rock, floor, doors and signs. Floor outside `bright` is shaded, if that is given."""
    floor = rock = doors = NOWHERE
    signs: dict[Hex, tuple[str, str]] = {}
    for look, area in ground.layers:
        floor, rock = (floor - area, rock | area) if look == "rock" else (floor | area, rock)
        if look in DOOR_STATES:
            doors |= area
        if look in _SIGNS:
            signs |= dict.fromkeys(area, _SIGNS[look])
        elif look == "number":
            signs |= {at: (ground.labels[at], "number") for at in area}
    shaded = NOWHERE if bright is None else floor - bright
    areas = {"rock": rock, "floor": floor, "shaded": shaded, "door": doors}
    whole = _box(ground.first, ground.last)
    return Drawing(
        whole,
        whole,
        ground.last.column - ground.first.column + 1,
        {kind: _outline(area) for kind, area in areas.items()},
        [(*middle(at), *sign) for at, sign in sorted(signs.items())],
    )


def draw_level(title: str, ground: MapView, ways: Iterable[list[Hex]]) -> Drawing:
    """Draw a dungeon's level with the ways that the party took. What it has not seen is shaded."""
    drawn = _draw_ground(ground, ground.seen)
    party = [(*middle(ground.front), "@", "party")] if ground.front else []
    signs = [sign for sign in drawn.signs if not party or sign[:2] != party[0][:2]]
    return drawn._replace(title=title, paths=drawn.paths | {"way": _line(ways)}, signs=signs + party)


def draw_scene(view: PlayersView) -> Drawing | None:
    """Draw the players' map with the creatures on it. What is out of sight now is shaded."""
    if not (ground := view.ground):
        return None
    placed = sorted(((f, f.token) for f in view.figures if f.token), key=lambda each: each[0].status == "up")
    tag_of = tags(figure.name for figure in view.figures if figure.token)
    markers = []
    for figure, token in placed:
        classes: list[str] = [figure.side]
        if figure.status != "up":
            classes.append("down")
        if view.active and view.active.name == figure.name:
            classes.append("active")
        name = f"{figure.name}, {token.at}" if ground.names_hexes else figure.name
        x, y = middle(token.at)
        markers.append(Marker(x, y, -60 * token.facing, tag_of[figure.name], name, " ".join(classes)))
    standing = [token.at for figure, token in placed if figure.status == "up"]
    near = _box_around(standing, _AROUND_A_FIGHT if view.round else _AROUND_THE_PARTY, ground)
    return _draw_ground(ground, ground.visible)._replace(near=near, markers=tuple(markers))
