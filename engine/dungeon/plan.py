"""Reading a plan that is drawn in characters. Refusals name its line and column."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

from attrs import frozen

from engine.board.areas import Area
from engine.board.doors import Doors
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.refusal import Refusal
from engine.dungeon.key import HIGHEST_ROOM

ROCK, DOORS, DOORWAY, TRAP, UP, DOWN, ENTRANCE = "# ", "+LS", "'", "^", "<", ">", "@"
_SIGNS = DOORS + DOORWAY + TRAP + UP + DOWN + ENTRANCE
_STRAY = re.compile(rf"[^.0-9{re.escape(ROCK + _SIGNS)}]")
_AS_BITS = str.maketrans({**dict.fromkeys(".0123456789" + _SIGNS, "1"), **dict.fromkeys(ROCK, "0")})


@frozen(eq=False)
class Plan:
    columns: int
    rows: int
    scale: int
    checksum: int
    floor: Area
    """All but the rock."""
    signs: Mapping[str, Area]
    numbers: Mapping[int, Hex]
    rooms: Mapping[int, Area]
    room_numbers: Sequence[int]
    """For each hex, row by row; 0 is no room."""
    regions: Sequence[int]
    """The same. Hexes of one region are joined by floor and doors."""

    @property
    def doors(self) -> Doors:
        return Doors(shut=self.signs["+"], locked=self.signs["L"], secret=self.signs["S"])

    def _of(self, grid: Sequence[int], at: Hex) -> int:
        inside = 0 <= at.column < self.columns and 0 <= at.row < self.rows
        return grid[at.row * self.columns + at.column] if inside else 0

    def room_at(self, at: Hex) -> int:
        return self._of(self.room_numbers, at)

    def region_at(self, at: Hex) -> int:
        return self._of(self.regions, at)

    def drawn_as_one(self, at: Hex) -> tuple[Hex, ...]:
        """The hexes that share its character."""
        left, top = (each - each % self.scale for each in at)
        return tuple(Hex(left + x, top + y) for y in range(self.scale) for x in range(self.scale))

    def places_of(self, sign: str) -> list[Hex]:
        """One hex for each such character, in reading order."""
        return [at for at in self.signs[sign] if not at.column % self.scale and not at.row % self.scale]

    def refusal(self, code: str, at: Hex, /, **details: int | str) -> Refusal:
        return Refusal(code, line=at.row // self.scale + 1, column=at.column // self.scale + 1, **details)


def _lines(text: str, scale: int) -> list[str]:
    lines = [line.rstrip() for line in text.rstrip().split("\n")]
    if len(lines) * scale > limits.MAP_ROWS or max(map(len, lines)) * scale > limits.MAP_COLUMNS:
        raise Refusal("map.too_large", columns=limits.MAP_COLUMNS, rows=limits.MAP_ROWS)
    for number, line in enumerate(lines, 1):
        if stray := _STRAY.search(line):
            shown = stray[0] if stray[0].isprintable() else repr(stray[0])[1:-1]
            raise Refusal("plan.stray", line=number, column=stray.start() + 1, text=shown)
    return lines


def _numbers(lines: list[str], scale: int) -> dict[int, Hex]:
    numbers: dict[int, Hex] = {}
    for row, line in enumerate(lines):
        for match in re.finditer(r"\d+", line):
            number, place = int(match[0]), {"line": row + 1, "column": match.start() + 1}
            if not 0 < number <= HIGHEST_ROOM:
                raise Refusal("plan.bad_number", text=match[0][:12], high=HIGHEST_ROOM, **place)
            if number in numbers:
                raise Refusal("plan.number_twice", room=number, **place)
            numbers[number] = Hex(match.start() * scale, row * scale)
    if len(numbers) > limits.ROOMS:
        raise Refusal("dungeon.too_many_rooms", limit=limits.ROOMS)
    return numbers


def _fill(grid: list[int], free: bytearray, columns: int, seeds: Mapping[int, int]) -> None:
    """Spread each seed's label over the free hexes that are nearest to it."""
    queue = deque(seeds)
    for index, label in seeds.items():
        grid[index], free[index] = label, 0
    while queue:
        row, column = divmod(index := queue.popleft(), columns)
        around = [index - columns, index + columns]
        if column:
            around += [index - 1] if row % 2 else [index - 1, index - columns - 1, index + columns - 1]
        if column + 1 < columns:
            around += [index + 1, index - columns + 1, index + columns + 1] if row % 2 else [index + 1]
        for other in around:
            if 0 <= other < len(free) and free[other]:
                grid[other], free[other] = grid[index], 0
                queue.append(other)


def _found(text: str, sign: str, columns: int) -> Iterator[Hex]:
    return (Hex(*divmod(match.start(), columns)[::-1]) for match in re.finditer(re.escape(sign), text))


@lru_cache(maxsize=2 * limits.LEVELS)
def read_plan(text: str, scale: int) -> Plan:
    """A room is the floor around its number, as far as rock and doors. Two numbers share a floor evenly."""
    lines = _lines(text, scale)
    numbers, columns = _numbers(lines, scale), max(map(len, lines)) * scale
    rows = ["".join(char * scale for char in line).ljust(columns) for line in lines for _ in range(scale)]
    whole = "".join(rows)
    room_numbers, regions = [0] * len(whole), [0] * len(whole)
    seeds = {at.row * columns + at.column: number for number, at in numbers.items()}
    _fill(room_numbers, bytearray(char not in ROCK + DOORS + DOORWAY for char in whole), columns, seeds)
    free, start = bytearray(char not in ROCK for char in whole), 0
    while (start := free.find(1, start)) >= 0:
        _fill(regions, free, columns, {start: start + 1})
    rooms: dict[int, dict[int, int]] = {number: {} for number in numbers}
    for index, number in enumerate(room_numbers):
        if number:
            row, column = divmod(index, columns)
            rooms[number][row] = rooms[number].get(row, 0) | 1 << column
    floor = (int(row.translate(_AS_BITS)[::-1] or "0", 2) for row in rows)
    return Plan(
        columns,
        len(rows),
        scale,
        crc32(f"{scale}{text}".encode()),
        Area({row: bits for row, bits in enumerate(floor) if bits}),
        {sign: Area.of(_found(whole, sign, columns)) for sign in _SIGNS},
        numbers,
        {number: Area(bits) for number, bits in rooms.items()},
        room_numbers,
        regions,
    )
