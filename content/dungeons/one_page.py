"""The JSON of Watabou's One Page Dungeon. A square becomes a hex."""

import json
import re
from collections.abc import Iterator
from math import floor, hypot
from typing import Any, NamedTuple

from engine.board.hexes import Hex
from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.core.spelling import printable
from engine.dungeon.key import HIGHEST_ROOM

Square = tuple[int, int]

_SIGNS = ("'", "+", "'", "<", "L", "+", "S", "L", ">", "'")
"""By a door's `type`. One that is not known is a plain door."""
_DOORS: dict[int, Stored] = {
    4: {"name": "portcullis", "cs": "mříž", "strength": 12, "lock": -100},
    5: {"name": "double door", "cs": "dvoukřídlé dveře", "strength": 10},
    7: {"name": "barred", "cs": "na závoru", "lock": -100},
}
"""These figures are ours."""
_DOUBLE_DOOR, _KEY = 5, "key"
"""Such a door is locked only where a note speaks of a key, which is then that room's treasure."""


class _Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int
    round: bool

    def squares(self) -> Iterator[Square]:
        return ((self.x + i, self.y + j) for j in range(self.h) for i in range(self.w))

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.w and 0 <= y - self.y < self.h


def is_one_page(text: str) -> bool:
    return bool(re.search(r'"rects"\s*:\s*\[', text))


def _tables(data: Stored, key: str) -> list[Stored]:
    tables = data.get(key) or []
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise Refusal("onepage.bad_part", text=key)
    return tables


def _whole(table: Any, part: str, *keys: str) -> list[int]:
    numbers = [table.get(key) if isinstance(table, dict) else None for key in keys]
    if not all(isinstance(n, int | float) and abs(n) <= limits.NUMBER for n in numbers):
        raise Refusal("onepage.bad_part", text=part)
    return [floor(number or 0) for number in numbers]


def _rects(data: Stored) -> list[_Rect]:
    rects = []
    for table in _tables(data, "rects"):
        x, y, w, h = _whole(table, "rects", "x", "y", "w", "h")
        rects.append(_Rect(x, y, w, h, bool(table.get("rotunda"))))
    if not rects or any(rect.w < 1 or rect.h < 1 for rect in rects):
        raise Refusal("onepage.bad_part", text="rects")
    columns = max(r.x + r.w for r in rects) - min(r.x for r in rects) + 2
    rows = max(r.y + r.h for r in rects) - min(r.y for r in rects) + 2
    area = sum(rect.w * rect.h for rect in rects)
    if (
        columns > limits.MAP_COLUMNS
        or rows > limits.MAP_ROWS
        or area > 2 * limits.MAP_COLUMNS * limits.MAP_ROWS
    ):
        raise Refusal("map.too_large", columns=limits.MAP_COLUMNS, rows=limits.MAP_ROWS)
    if sum(rect.w > 1 and rect.h > 1 for rect in rects) > limits.ROOMS:
        raise Refusal("dungeon.too_many_rooms", limit=limits.ROOMS)
    return rects


def _beside(x: int, y: int) -> tuple[Square, ...]:
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def _floor_of(room: _Rect, passages: set[Square]) -> list[Square]:
    """A round room loses its corners, but never the way to a door."""
    if not room.round:
        return list(room.squares())
    middle_x, middle_y = room.x + (room.w - 1) / 2, room.y + (room.h - 1) / 2
    ways = [(x, y) for x, y in room.squares() if not passages.isdisjoint(_beside(x, y))]
    return [
        (x, y)
        for x, y in room.squares()
        if hypot((x - middle_x) / room.w, (y - middle_y) / room.h) <= 0.5
        or any(x == a or y == b for a, b in ways)
    ]


def _space_in(room: _Rect, signs: dict[Square, str], length: int) -> list[Square]:
    """The first run of plain floor that is so long."""
    runs = ([(x + i, y) for i in range(length)] for x, y in room.squares())
    return next((run for run in runs if all(room.holds(*at) and signs.get(at) == "." for at in run)), [])


def _numbered(
    rooms: list[_Rect], rects: list[_Rect], signs: dict[Square, str], data: Stored
) -> tuple[dict[_Rect, Stored], list[str]]:
    """A note's `ref` is its room's number, and other rooms take the next ones. Also the notes left over.

    A passage with a note is a room too, if its number can be written there.
    """
    keys: dict[_Rect, Stored] = {room: {} for room in rooms}
    taken, loose = {0}, []
    for note in _tables(data, "notes"):
        x, y = _whole(note.get("pos"), "notes", "x", "y")
        ref, text = str(note.get("ref", "")), str(note.get("text", ""))
        number = int(ref) if re.fullmatch(r"[0-9]{1,4}", ref) else 0
        room = next((rect for rect in (*rooms, *rects) if rect.holds(x, y)), None)
        if room and number not in taken and _space_in(room, signs, len(ref)) and not keys.get(room):
            keys[room] = {"number": number, "notes": text}
        elif room and room in keys:
            keys[room]["notes"] = f"{keys[room].get('notes', '')}\n\n{ref}: {text}".strip()
        else:
            loose.append(f"{ref}: {text}")
        taken.add(number)
    spare = (number for number in range(1, HIGHEST_ROOM) if number not in taken)
    for key in keys.values():
        key["number"] = key.get("number") or next(spare)
    return keys, loose


def _note_of_a_key(data: Stored) -> str:
    """The text of the first note that speaks of a key, and not of its hole."""
    texts = (str(note.get("text", "")) for note in _tables(data, "notes"))
    return next((text for text in texts if re.search(r"\bkeys?\b", text, re.IGNORECASE)), "")


def read_one_page(text: str, unnamed: str) -> Stored:
    """A `[[dungeon]]`, as a GM would have written it."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal("onepage.not_json", line=error.lineno, column=error.colno, cause=error.msg) from None
    except (RecursionError, ValueError):
        raise Refusal("onepage.bad_part", text="JSON") from None
    rects = _rects(data if isinstance(data, dict) else {})
    rooms = [rect for rect in rects if rect.w > 1 and rect.h > 1]
    passages = {square for rect in rects if rect.w == 1 or rect.h == 1 for square in rect.squares()}
    signs = {square: "." for room in rooms for square in _floor_of(room, passages)}
    signs = {at: "." if signs.keys().isdisjoint(_beside(*at)) else "'" for at in passages} | signs
    left, top = min(r.x for r in rects) - 1, min(r.y for r in rects) - 1
    doors, key_room = [], _note_of_a_key(data)
    for door in _tables(data, "doors"):
        x, y, kind = _whole({"type": 1, **door}, "doors", "x", "y", "type")
        if (x, y) in signs:
            signs[x, y] = _SIGNS[kind] if 0 <= kind < len(_SIGNS) else "+"
            locked = {"locked": True, "key": _KEY} if kind == _DOUBLE_DOOR and key_room else {}
            if kind in _DOORS and (x or y):
                doors.append({"at": str(Hex(x - left, y - top)), **_DOORS[kind], **locked})
    if (0, 0) in signs:
        signs[0, 0] = "@"
    keys, loose = _numbered(rooms, rects, signs, data)
    for room, key in keys.items():
        digits = str(key["number"])
        key |= {"treasure": _KEY} if key_room and key_room in key.get("notes", "") else {}
        signs |= dict(zip(_space_in(room, signs, len(digits)), digits, strict=False))
    columns, rows = (
        range(least, max(at[axis] for at in signs) + 2) for axis, least in enumerate((left, top))
    )
    return {
        "name": printable(str(data.get("title") or unnamed))[: limits.NAME_LENGTH],
        "text": str(data.get("story") or ""),
        "notes": "\n\n".join(loose),
        "plan": "".join("".join(signs.get((x, y), "#") for x in columns) + "\n" for y in rows),
        "room": sorted(
            ({"number": key["number"], **key} for key in keys.values()), key=lambda key: key["number"]
        ),
        "door": doors,
    }
