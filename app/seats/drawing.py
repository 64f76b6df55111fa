"""The players' map, as the shapes of a picture."""

from typing import NamedTuple

from app.audience.outlines import HALF, ROW, middle, outline
from app.audience.view import PlayersView
from app.views.map import tags
from engine.board.areas import NOWHERE, Area
from engine.board.hexes import Hex

_SIGNS = {"shut": "+", "up": "▲", "down": "▼", "trap": "^", "spent": "^"}
_AROUND_A_FIGHT, _AROUND_THE_PARTY = 4, 9
"""So many hexes are shown on each side of those who stand, unless the whole map is asked for."""


class Piece(NamedTuple):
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
    rock: str
    floor: str
    remembered: str
    """The floor that is not in sight now."""
    doors: str
    signs: list[tuple[int, int, str, str]]
    pieces: list[Piece]


def box(first: Hex, last: Hex) -> str:
    width, height = 2 * HALF * (last.column - first.column) + 3 * HALF + 2, ROW * (last.row - first.row) + 18
    return f"{2 * HALF * first.column - HALF - 1} {ROW * first.row - 9} {width} {height}"


def _near(first: Hex, last: Hex, places: list[Hex], around: int) -> str:
    if not places:
        return box(first, last)
    columns, rows = [at.column for at in places], [at.row for at in places]
    return box(
        Hex(max(first.column, min(columns) - around), max(first.row, min(rows) - around)),
        Hex(min(last.column, max(columns) + around), min(last.row, max(rows) + around)),
    )


def drawing_of(view: PlayersView) -> Drawing | None:
    if not (ground := view.ground):
        return None
    floor = rock = doors = NOWHERE
    signs: dict[Hex, tuple[str, str]] = {}
    for look, area in ground.layers:
        floor, rock = (floor - area, rock | area) if look == "rock" else (floor | area, rock)
        doors |= area if look in ("open", "shut") else NOWHERE
        signs |= dict.fromkeys(area, (_SIGNS[look], look)) if look in _SIGNS else {}
    placed = sorted(((f, f.token) for f in view.figures if f.token), key=lambda each: each[0].status == "up")
    tag_of = tags(figure.name for figure in view.figures if figure.token)
    active = view.active.name if view.active else None
    pieces = [
        Piece(
            *middle(token.at),
            -60 * token.facing,
            tag_of[figure.name],
            f"{figure.name}, {token.at}",
            figure.side + " down" * (figure.status != "up") + " active" * (figure.name == active),
        )
        for figure, token in placed
    ]
    lit: Area = floor if ground.visible is None else ground.visible
    standing = [token.at for figure, token in placed if figure.status == "up"]
    return Drawing(
        box(ground.first, ground.last),
        _near(ground.first, ground.last, standing, _AROUND_A_FIGHT if view.round else _AROUND_THE_PARTY),
        outline(rock),
        outline(floor),
        outline(floor - lit),
        outline(doors),
        [(*middle(at), *sign) for at, sign in sorted(signs.items())],
        pieces,
    )
