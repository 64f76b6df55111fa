"""All that can be seen from a hex at once, along the same lines as `Board.in_sight`.

The hexes around the eye are the bits of one number, and so is the shadow that each would cast.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.board.areas import Area, set_bits
from engine.board.board import Board
from engine.board.hexes import LEANS, Hex

_EYE = Hex(0, 0)
_RADIUS_STEP = 4
"""Shadows are worked out for few radii, since that takes a while."""


class _Shadows(NamedTuple):
    by_lean: tuple[list[int], ...]
    """For each lean and each hex, the hexes whose line runs through it."""
    discs: list[int]
    """For each distance, the hexes within it."""


@cache
def _between(slant: int, row: int) -> tuple[tuple[Hex, ...], ...]:
    return tuple(_EYE.line_to(Hex(slant + row // 2, row), lean)[1:-1] for lean in LEANS)


@cache
def _shadows(radius: int) -> _Shadows:
    width = 2 * radius + 1
    shadows = _Shadows(tuple([0] * width**2 for _ in LEANS), [0] * (radius + 1))
    for bit in range(width**2):
        row, slant = (each - radius for each in divmod(bit, width))
        if (distance := (abs(slant) + abs(row) + abs(slant + row)) // 2) <= radius:
            shadows.discs[distance] |= 1 << bit
            for cast, line in zip(shadows.by_lean, _between(slant, row), strict=True):
                for at in line:
                    cast[(at.row + radius) * width + at.slant + radius] |= 1 << bit
    for distance in range(radius):
        shadows.discs[distance + 1] |= shadows.discs[distance]
    return shadows


def _grown(bits: int, width: int) -> int:
    """With every neighbour. What wraps round lands outside the disc, which has a margin."""
    return bits | bits << 1 | bits >> 1 | (bits | bits >> 1) << width | (bits | bits << 1) >> width


@lru_cache(maxsize=256)
def _unshadowed(clear: int, radius: int) -> int:
    (left, right), discs = _shadows(radius)
    one = other = 0
    for bit in set_bits(_grown(clear, 2 * radius + 1) & ~clear & discs[-1]):
        one, other = one | left[bit], other | right[bit]
    return clear & ~(one & other)


def view_from(board: Board, eye: Hex, reach: int) -> Area:
    """The floor in sight within so many fathoms, and the walls and doors that border it."""
    radius = reach + 1 + -(reach + 1) % _RADIUS_STEP
    width, clear = 2 * radius + 1, 0
    left, top, mask = eye.slant - radius, eye.row - radius, (1 << width) - 1
    rows = range(max(0, eye.row - reach), eye.row + reach + 1)
    for row in rows:
        bits, first = board.clear_row(row), left + row // 2
        clear |= ((bits >> first if first >= 0 else bits << -first) & mask) << (row - top) * width
    disc = _shadows(radius).discs[reach]
    floor = _unshadowed(clear & disc, radius)
    seen, found = floor | (_grown(floor, width) & ~clear & disc), {}
    for row in rows:
        bits, first = seen >> (row - top) * width & mask, left + row // 2
        if bits := bits << first if first >= 0 else bits >> -first:
            found[row] = bits
    return Area(found)
