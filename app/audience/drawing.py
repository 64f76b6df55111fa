"""A map as the shapes of an SVG drawing, for the seats' pages and the exports."""

import re
from collections.abc import Iterable, Mapping, Sequence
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
_AROUND_A_FIGHT, _AROUND_THE_PARTY = 2, 6
"""At least so many hexes are shown on each side of those who stand, unless the whole map is asked for."""
_LEAP = 3
"""The part that is shown moves by so many hexes at once, so that it stands still through most moves."""
_WIDEST_FIGHT = 24
"""Hexes. Of a fight that is spread wider, the part is shown where the action is."""


class Marker(NamedTuple):
    """A creature on the map."""

    x: int
    y: int
    angle: int
    tag: str
    name: str
    classes: str
    way: str = ""
    """The points by which it has just come here, such as `14,12 28,12`."""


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
    def before(at: int) -> int:
        return (at - margin) // _LEAP * _LEAP

    def beyond(at: int) -> int:
        return -before(-at)

    first, last = ground.first, ground.last
    if not places:
        return _box(first, last)
    columns, rows = [at.column for at in places], [at.row for at in places]
    return _box(
        Hex(max(first.column, before(min(columns))), max(first.row, before(min(rows)))),
        Hex(min(last.column, beyond(max(columns))), min(last.row, beyond(max(rows)))),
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


def _in_the_picture(standing: list[Hex], action: list[Hex]) -> list[Hex]:
    """Everybody, unless they are far apart; and then those who are near the action."""
    first, last = Area.of(standing).corners
    if action and max(last.column - first.column, last.row - first.row) > _WIDEST_FIGHT:
        standing = [at for at in standing if at.distance(action[0]) <= _WIDEST_FIGHT // 2]
    return standing + action


def draw_scene(
    view: PlayersView, named: Sequence[str] = (), ways: Mapping[str, list[Hex]] = {}
) -> Drawing | None:
    """Draw the players' map with the creatures on it. What is out of sight now is shaded.

    `named` are who acts and upon whom, if that is not just who has the turn. `ways` are by name.
    """
    named = named or ([view.active.name] if view.active else [])
    if not (ground := view.ground):
        return None
    placed = sorted(((f, f.token) for f in view.figures if f.token), key=lambda each: each[0].status == "up")
    tag_of = tags(figure.name for figure in view.figures if figure.token)
    markers = []
    for figure, token in placed:
        classes: list[str] = [figure.side]
        if figure.status != "up":
            classes.append("down")
        if figure.name in named:
            classes.append("active" if figure.name == named[0] else "target")
        name = f"{figure.name}, {token.at}" if ground.names_hexes else figure.name
        x, y = middle(token.at)
        way = " ".join("{},{}".format(*middle(at)) for at in ways.get(figure.name, ()))
        markers.append(Marker(x, y, -60 * token.facing, tag_of[figure.name], name, " ".join(classes), way))
    standing = [token.at for figure, token in placed if figure.status == "up"]
    action = [token.at for figure, token in placed if figure.name in named]
    action += [at for way in ways.values() for at in way]
    near = _box_around(
        _in_the_picture(standing, action), _AROUND_A_FIGHT if view.round else _AROUND_THE_PARTY, ground
    )
    return _draw_ground(ground, ground.visible)._replace(near=near, markers=tuple(markers))
