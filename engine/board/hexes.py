"""Hex geometry. Every second row is shifted half a hex to the right; `c4` is column c, row 4."""

import re
from math import atan2, degrees, sqrt
from typing import Literal, NamedTuple

from engine.core.refusal import Refusal
from engine.core.serialising import as_text

Arc = Literal["front", "left", "right", "behind"]
DIRECTIONS = ("east", "northeast", "northwest", "west", "southwest", "southeast")
"""Anticlockwise, so that a turn to the left adds one."""

_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


class Hex(NamedTuple):
    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> "Hex":
        match = re.fullmatch(r"([a-z])(\d{1,3})", text.lower(), re.ASCII)
        if not match:
            raise Refusal("map.not_a_hex", text=text)
        return cls(ord(match[1]) - ord("a"), int(match[2]) - 1)

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    @property
    def slant(self) -> int:
        """The column along the slanting axis, on which a step is the same in every row."""
        return self.column - self.row // 2

    def neighbour(self, direction: int) -> "Hex":
        slant, rows = _STEPS[direction % 6]
        return _from_slant(self.slant + slant, self.row + rows)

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

    def line_to(self, other: "Hex", lean: float = 1e-6) -> list["Hex"]:
        """The hexes from this to the other, both included. Along an edge, `lean` picks the side."""
        steps = max(1, self.distance(other))
        return [
            _nearest(
                self.slant + (other.slant - self.slant) * i / steps + lean,
                self.row + (other.row - self.row) * i / steps + 2 * lean,
            )
            for i in range(self.distance(other) + 1)
        ]


def _from_slant(slant: int, row: int) -> Hex:
    return Hex(slant + row // 2, row)


def _nearest(slant: float, row: float) -> Hex:
    exact = (slant, row, -slant - row)
    whole = [round(value) for value in exact]
    worst = max(range(3), key=lambda i: abs(whole[i] - exact[i]))
    whole[worst] -= sum(whole)
    return _from_slant(whole[0], whole[1])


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
