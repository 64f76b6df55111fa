"""Hex geometry. Every second row is shifted half a hex to the right; `c4` is column c, row 4.

After column `z` comes `aa`.
"""

import re
from functools import lru_cache
from math import atan2, degrees, sqrt
from typing import Literal, NamedTuple

from engine.core.refusal import Refusal
from engine.core.serialising import as_text

Arc = Literal["front", "left", "right", "behind"]
DIRECTIONS = ("east", "northeast", "northwest", "west", "southwest", "southeast")
"""Anticlockwise, so that a turn to the left adds one."""

LEANS = (1e-6, -1e-6)
"""A line that runs along an edge may pass on either side of it."""

_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def column_name(column: int) -> str:
    """
    >>> [column_name(column) for column in (0, 25, 26, 299)]
    ['a', 'z', 'aa', 'kn']
    """
    first, last = divmod(column, 26)
    return (chr(ord("a") + first - 1) if first > 0 else "") + chr(ord("a") + last)


class Hex(NamedTuple):
    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> "Hex":
        match = re.fullmatch(r"([a-z]?)([a-z])(\d{1,3})", text.lower(), re.ASCII)
        if not match:
            raise Refusal("map.not_a_hex", text=text)
        first = ord(match[1]) - ord("a") + 1 if match[1] else 0
        return cls(26 * first + ord(match[2]) - ord("a"), int(match[3]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @property
    def slant(self) -> int:
        """The column along the slanting axis, on which a step is the same in every row."""
        return self.column - self.row // 2

    def neighbour(self, direction: int) -> "Hex":
        slant, rows = _STEPS[direction % 6]
        return _from_slant(self.slant + slant, self.row + rows)

    def neighbours(self) -> tuple["Hex", ...]:
        """By direction."""
        return _neighbours(self)

    def distance(self, other: "Hex") -> int:
        slant, rows = other.slant - self.slant, other.row - self.row
        return (abs(slant) + abs(rows) + abs(slant + rows)) // 2

    def bearing(self, other: "Hex") -> float:
        """In sixths of a turn from east."""
        rows = other.row - self.row
        across = other.slant - self.slant + rows / 2
        return round(degrees(atan2(-rows * sqrt(3) / 2, across)) / 60, 6) % 6

    def direction_to(self, other: "Hex") -> int:
        return int(self.bearing(other) + 0.5) % 6

    def line_to(self, other: "Hex", lean: float = LEANS[0]) -> tuple["Hex", ...]:
        """The hexes from this to the other, both included. Along an edge, `lean` picks the side."""
        return _line(self, other, lean)


@lru_cache(maxsize=8_192)
def _neighbours(at: Hex) -> tuple[Hex, ...]:
    column, row = at
    east = column + row % 2
    return (
        *(Hex(column + 1, row), Hex(east, row - 1), Hex(east - 1, row - 1)),
        *(Hex(column - 1, row), Hex(east - 1, row + 1), Hex(east, row + 1)),
    )


@lru_cache(maxsize=8_192)
def _line(one: Hex, other: Hex, lean: float) -> tuple[Hex, ...]:
    slant, row, distance = one.slant, one.row, one.distance(other)
    across, down, steps = other.slant - slant, other.row - row, max(1, distance)
    return tuple(
        _nearest(slant + across * i / steps + lean, row + down * i / steps + 2 * lean)
        for i in range(distance + 1)
    )


def _from_slant(slant: int, row: int) -> Hex:
    return Hex(slant + row // 2, row)


def _nearest(slant: float, row: float) -> Hex:
    """Of the three axes, the one that rounds worst follows from the other two."""
    one, two, three = round(slant), round(row), round(-slant - row)
    errors = abs(one - slant), abs(two - row), abs(three + slant + row)
    worst = errors.index(max(errors))
    return _from_slant(-two - three if worst == 0 else one, -one - three if worst == 1 else two)


def turn_between(facing: int, other: int) -> int:
    """The least number of 60° turns."""
    return min((facing - other) % 6, (other - facing) % 6)


def arc(at: Hex, facing: int, other: Hex) -> Arc:
    """Where the other hex lies for somebody facing that way. A borderline goes to the front."""
    left = (at.bearing(other) - facing) % 6
    if left <= 1.5 or left >= 4.5:
        return "front"
    return "left" if left <= 2.5 else "right" if left >= 3.5 else "behind"


as_text(Hex, str, Hex.parse)
as_text(
    tuple[Hex, ...], lambda hexes: " ".join(map(str, hexes)), lambda text: tuple(map(Hex.parse, text.split()))
)
