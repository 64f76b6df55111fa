"""Sets of hexes that stay small and quick on the largest map: a row is the bits of one number."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from attrs import field, frozen

from engine.board.hexes import Hex, column_name
from engine.core.serialising import as_text

_ROW = re.compile(r"(?P<first>[a-z]+)(?P<row>\d*)(?:-(?P<last>[a-z]+)|:(?P<bits>[0-9a-f]+))?")


def set_bits(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@frozen
class Area:
    """Nothing lies to the left of column `a`, or above row 1.

    >>> str(Area.of([Hex(2, 0), Hex(3, 0), Hex(5, 0), Hex(0, 1), Hex(1, 1), Hex(0, 4)]))
    'c1:b a-b a5'
    """

    rows: Mapping[int, int] = field(factory=dict)
    """Bit n is column n. An empty row is left out."""

    @classmethod
    def of(cls, hexes: Iterable[Hex]) -> "Area":
        rows: dict[int, int] = {}
        for column, row in hexes:
            if column >= 0 and row >= 0:
                rows[row] = rows.get(row, 0) | 1 << column
        return cls(rows)

    @classmethod
    def parse(cls, text: str) -> "Area":
        rows, row = {}, -1
        for word in text.split():
            if not (match := _ROW.fullmatch(word)):
                raise ValueError(word)
            first = Hex.parse(match["first"] + (match["row"] or "1"))
            last = Hex.parse(f"{match['last'] or match['first']}1")
            row = first.row if match["row"] else row + 1
            run = (1 << last.column - first.column + 1) - 1
            rows[row] = (int(match["bits"], 16) if match["bits"] else run) << first.column
        return cls(rows)

    def __str__(self) -> str:
        """A word for each row: its first hex, then its last column, or with gaps its bits in hexadecimal.

        A row that follows the one before has no number.
        """
        words = []
        for row, bits in sorted(self.rows.items()):
            first = next(set_bits(bits))
            run, last = bits >> first, column_name(bits.bit_length() - 1)
            name = column_name(first) + ("" if row - 1 in self.rows else str(row + 1))
            words.append(name if run == 1 else f"{name}:{run:x}" if run & run + 1 else f"{name}-{last}")
        return " ".join(words)

    def __contains__(self, at: object) -> bool:
        return isinstance(at, Hex) and at[0] >= 0 and bool(self.rows.get(at[1], 0) >> at[0] & 1)

    def __iter__(self) -> Iterator[Hex]:
        return (Hex(column, row) for row, bits in sorted(self.rows.items()) for column in set_bits(bits))

    def __len__(self) -> int:
        return sum(bits.bit_count() for bits in self.rows.values())

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __or__(self, other: "Area") -> "Area":
        large, small = (self, other) if len(self.rows) >= len(other.rows) else (other, self)
        had = large.rows
        more = {row: had.get(row, 0) | bits for row, bits in small.rows.items() if bits & ~had.get(row, 0)}
        return Area({**had, **more}) if more else large

    def __and__(self, other: "Area") -> "Area":
        large, small = (
            (self.rows, other.rows) if len(self.rows) >= len(other.rows) else (other.rows, self.rows)
        )
        return Area({row: both for row, bits in small.items() if (both := bits & large.get(row, 0))})

    def __sub__(self, other: "Area") -> "Area":
        if not (both := (self & other).rows):
            return self
        rows = dict(self.rows)
        for row, bits in both.items():
            if left := rows.pop(row) & ~bits:
                rows[row] = left
        return Area(rows)

    def shifted(self, columns: int, rows: int) -> "Area":
        """What would come to lie left of the first column or above the first row is lost."""
        moved = (
            (row + rows, bits << columns if columns >= 0 else bits >> -columns)
            for row, bits in self.rows.items()
        )
        return Area({row: bits for row, bits in moved if row >= 0 and bits})

    def grown(self) -> "Area":
        """With every neighbour."""
        rows: dict[int, int] = {}
        for row, bits in self.rows.items():
            beside = bits | (bits << 1 if row % 2 else bits >> 1)
            rows[row] = rows.get(row, 0) | bits | bits << 1 | bits >> 1
            rows[row + 1] = rows.get(row + 1, 0) | beside
            if row:
                rows[row - 1] = rows.get(row - 1, 0) | beside
        return Area(rows)

    @cached_property
    def rim(self) -> "Area":
        """The hexes next to it."""
        return self.grown() - self

    @cached_property
    def corners(self) -> tuple[Hex, Hex]:
        """The top left and the bottom right of the box around it."""
        columns = 0
        for bits in self.rows.values():
            columns |= bits
        return (
            Hex(next(set_bits(columns), 0), min(self.rows, default=0)),
            Hex(max(0, columns.bit_length() - 1), max(self.rows, default=0)),
        )


NOWHERE = Area()

as_text(Area, str, Area.parse)
