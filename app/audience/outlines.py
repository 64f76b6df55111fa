"""Hexes as the paths of a drawing."""

import re

from engine.board.areas import Area
from engine.board.hexes import Hex

HALF, ROW = 7, 12
"""Half a hex's width, and the distance between rows."""


def middle(at: Hex) -> tuple[int, int]:
    return HALF * (2 * at.column + at.row % 2), ROW * at.row


def outline(area: Area) -> str:
    """A shape for each run of hexes in a row."""
    shapes = []
    for row, bits in sorted(area.rows.items()):
        for run in re.finditer("1+", f"{bits:b}"[::-1]):
            (x, y), count = middle(Hex(run.start(), row)), len(run[0])
            shapes.append(f"M{x - HALF} {y - 4}{'l7-4 7 4' * count}v8{'l-7 4-7-4' * count}z")
    return "".join(shapes)
