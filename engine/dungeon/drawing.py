"""Drawing on a plan's text. A hex here is a character."""

import re
from collections.abc import Iterable

from engine.board.hexes import Hex

FLOOR, ROCK = ".", "#"


def rectangle(one: Hex, other: Hex) -> list[Hex]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(one, other, strict=True))
    return [Hex(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def corridor(one: Hex, other: Hex) -> list[Hex]:
    """Along the first one's row, and then along the other's column."""
    corner = Hex(other.column, one.row)
    return [*rectangle(one, corner), *rectangle(corner, other)]


def drawn(plan: str, hexes: Iterable[Hex], sign: str) -> str:
    """The plan grows as far as it must. New floor covers only rock, so that signs and numbers stay."""
    rows, hexes = [list(line) for line in plan.rstrip("\n").split("\n")], list(hexes)
    for at in hexes:
        rows += [[] for _ in range(at.row + 2 - len(rows))] if at.row >= len(rows) else []
        row = rows[at.row]
        row += [ROCK] * (at.column + len(sign) + 1 - len(row))
        if sign != FLOOR or row[at.column] in "# ":
            row[at.column : at.column + len(sign)] = sign
    width = max(map(len, rows))
    return "\n".join("".join(row) or ROCK * width for row in rows)


def next_number(*texts: str) -> int:
    return 1 + max((int(digits) for text in texts for digits in re.findall(r"\d+", text)), default=0)
