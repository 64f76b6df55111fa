"""A GM's whole document: its places, and the dungeon that is the rest of it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from content.dungeons import grids, lines, mentions
from content.dungeons.blocks import with_blocks
from content.dungeons.markdown import is_a_level, is_plan, read_dungeon, room_of
from content.dungeons.pieces import Piece, pieces_of
from content.dungeons.places import Gazetteer, is_a_place
from content.dungeons.plain_keys import is_a_plain_key, pieces_of_a_plain_key
from content.importing.cells import MOST_LINES
from content.importing.draft import Remark
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.serialising import Stored

_NO_ROOM = 99
"""The rank of the room that is being read, outside one."""


class Adventure(NamedTuple):
    rows: dict[str, list[Stored]]
    """By chart, as a content file has them."""
    remarks: list[Remark]


def _pieces(text: str) -> list[Piece]:
    return with_blocks(list(pieces_of_a_plain_key(text) if is_a_plain_key(text) else pieces_of(text)))


def _is_of_a_dungeon(piece: Piece) -> bool:
    if piece.kind == "heading":
        return bool(room_of(piece.text)) or is_a_level(piece.text)
    return piece.kind == "code" and is_plan(piece.text)


def _under(pieces: Sequence[Piece], start: int, rank: int) -> list[Piece]:
    later = (pieces[n] for n in range(start, len(pieces)))
    return list(takewhile(lambda piece: piece.kind != "heading" or piece.depth > rank, later))


def _parted(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, list[Piece] | None]]:
    """Each place's heading with all that is under it, and every other piece alone."""
    at, room_rank = 0, _NO_ROOM
    while at < len(pieces):
        piece, at = pieces[at], at + 1
        if piece.kind == "heading" and piece.depth <= room_rank:
            room_rank = piece.depth if room_of(piece.text) else _NO_ROOM
            under = [] if room_rank < _NO_ROOM else _under(pieces, at, piece.depth)
            is_the_title = at == 1 and any(
                each.kind == "heading" and is_a_place(each.text, ()) for each in under
            )
            if (
                under
                and not is_the_title
                and not any(map(_is_of_a_dungeon, [piece, *under]))
                and is_a_place(piece.text, under)
            ):
                yield piece, under
                at += len(under)
                continue
        yield piece, None


def is_adventure(text: str) -> bool:
    """Numbered headings over stat blocks are a bestiary, unless something only an adventure has is there."""
    if text.count("\n") > MOST_LINES:
        return False
    if is_a_plain_key(text):
        return True
    if not re.search(r"^ {0,3}(?:#|\*\*|```|~~~|===|---|\|)", text, re.MULTILINE):
        return False
    pieces = _pieces(text)
    captions = ["", *(piece.text for piece in pieces)]
    has_a_table = any(
        p.kind == "grid" and grids.die_in(f"{c} {p.rows[0][0]}") and grids.in_a_grid(c, p.rows)
        for p, c in zip(pieces, captions, strict=False)
    )
    if has_a_table or any(piece.kind == "code" and is_plan(piece.text) for piece in pieces):
        return True
    keyed = any(
        piece.kind == "line" and lines.label_of(piece.text)[0] in ("creatures", "trap") for piece in pieces
    )
    has_rooms = any(piece.kind == "heading" and room_of(piece.text) for piece in pieces)
    read_aloud = any(piece.kind == "quotation" and not lines.is_stat_line(piece.text) for piece in pieces)
    has_a_place = any(under is not None and is_a_place(piece.text, ()) for piece, under in _parted(pieces))
    return (has_rooms or has_a_place) and (keyed or read_aloud or not lines.has_a_stat_block(text))


def rooms_of(dungeon: Stored) -> list[Stored]:
    return [room for level in (dungeon, *dungeon.get("level", ())) for room in level.get("room", ())]


def _read_the_prose(room: Stored, bestiary: mentions.Bestiary, has_a_plan: bool) -> None:
    """Where the key says what is there, its prose only describes that."""
    prose = room.pop("prose", "")
    if not room.get("creatures"):
        groups = [group for group, _dice in mentions.creatures_in(prose, bestiary)]
        kinds = [group.get("name") or group["sheet"]["name"] for group in groups]
        room["mentions"] = [group for n, group in enumerate(groups) if kinds[n] not in kinds[:n]]
    if not room.get("treasure"):
        heads = sum(group.get("count", 1) for group in room.get("mentions") or room.get("creatures", ()))
        room["mentions_treasure"] = mentions.treasure_in(prose, heads)
    if not has_a_plan:
        room["door"] = [*room.get("door", ()), *mentions.doors_in(prose)]


def read_adventure(text: str, book: Rulebook, unnamed: str, unnamed_attack: str) -> Adventure:
    if len(text.splitlines()) > MOST_LINES:
        raise Refusal("import.too_long", limit=MOST_LINES)
    gazetteer, rest = Gazetteer(book, unnamed_attack), []
    for piece, under in _parted(_pieces(text)):
        if under is None:
            rest.append(piece)
        else:
            gazetteer.read_place(piece.text, under)
    dungeon = {"name": unnamed[: limits.NAME_LENGTH], **read_dungeon(rest, gazetteer)}
    bestiary = gazetteer.bestiary()
    gazetteer.read_the_tables_rows(bestiary)
    for level in (dungeon, *dungeon.get("level", ())):
        for room in level.get("room", ()):
            _read_the_prose(room, bestiary, bool(level.get("plan")))
            for key in [key for key, value in room.items() if value in ("", [])]:
                del room[key]
    is_a_dungeon = (
        dungeon.get("plan")
        or dungeon.get("level")
        or dungeon.get("room")
        or not (gazetteer.places or gazetteer.tables)
    )
    if gazetteer.places:  # What the document opens with is wanted from the first place on.
        gazetteer.places[0]["notes"][:0] = filter(None, dungeon.get("notes", "").split("\n\n"))
    rows = {
        "monster": list(gazetteer.monsters.values()),
        "place": gazetteer.places,
        "shop": list(gazetteer.shops.values()),
        "table": list(gazetteer.tables.values()),
        "dungeon": [dungeon] if is_a_dungeon else [],
    }
    return Adventure(rows, sorted(gazetteer.remarks, key=lambda remark: remark.line))
