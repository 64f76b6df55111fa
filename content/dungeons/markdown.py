"""An adventure in Markdown: a plan in a code block, and a heading for each numbered room."""

import re
from typing import Literal, NamedTuple

from attrs import define, field

from content.dungeons import lines
from content.dungeons.lines import plain
from content.dungeons.pieces import Piece, is_for_the_gm, pieces_of
from content.importing.cells import MOST_LINES
from content.importing.draft import Remark, shortened
from engine.board.areas import Area
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.dungeon.plan import TRAP, Plan, read_plan

_ROOM = re.compile(
    r"(?:(?:room|area|mistnost|lokace) )?(?:(?:c|no)\. ?|#)?"
    r"[(\[]?(?P<number>\d{1,5})(?:[.):\]]+ ?-?| -|(?= |$)) ?"
    r"|(?P<name>.+) \((?P<after>\d{1,5})\)$"
)
_LEVEL_WORD = r"(?:level|floor|patro|podlazi|uroven)"
_LEVEL = re.compile(
    rf"(?:{_LEVEL_WORD} (?:\d+|[ivx]+)|(?:\d+\.?|first|second|third|upper|lower"
    rf"|prvni|druh[ea]|treti|horni|dolni|spodni) {_LEVEL_WORD})(?: ?[:.,-] ?|$)"
)
_DESCRIPTION = re.compile(r"(?:description|popis|boxed text|(?:for|pro) (?:the )?(?:players|hrace)):?")
_WORDS_OF_A_LABEL = 4
_STAT_BLOCK = re.compile(r"^\W*(?:zivotaschopnost|zvt|viability|utocne cislo|uc)\b", re.MULTILINE)


def _is_plan(code: str) -> bool:
    drawn = "".join(code.split())
    return "\n" in code.strip() and "." in drawn and 3 * sum(map(drawn.count, "#.")) >= 2 * len(drawn)


def _room_of(heading: str) -> Stored | None:
    match = None if _LEVEL.match(plain(heading)) else _ROOM.match(plain(heading))
    if not match or not int(match["number"] or match["after"]):
        return None
    name = heading[slice(*match.span("name"))] if match["name"] else heading[match.end() :]
    return {"number": int(match["number"] or match["after"]), "name": name}


def is_adventure(text: str) -> bool:
    """Numbered headings over stat blocks are a bestiary, unless something only an adventure has is there."""
    if text.count("\n") > MOST_LINES or not re.search(
        r"^ {0,3}(?:#|\*\*|```|~~~|===|---)", text, re.MULTILINE
    ):
        return False
    pieces = list(pieces_of(text))
    if any(piece.kind == "code" and _is_plan(piece.text) for piece in pieces):
        return True
    keyed = any(
        piece.kind == "line" and lines.label_of(piece.text)[0] in ("creatures", "trap") for piece in pieces
    )
    rooms = [room for piece in pieces if piece.kind == "heading" and (room := _room_of(piece.text))]
    read_aloud = any(piece.kind == "quotation" and not lines.is_stat_line(piece.text) for piece in pieces)
    return bool(rooms) and (keyed or read_aloud or not _STAT_BLOCK.search(plain(text)))


def _append(table: Stored, key: str, text: str, opens: bool = True) -> None:
    table[key] = (table[key] + ("\n\n" if opens else " ") if table.get(key) else "") + text


class _Unplaced(NamedTuple):
    """A trap or a door, until the plan says where it is."""

    kind: str
    table: Stored
    room: Stored | None
    level: Stored
    piece: Piece


@define
class _Reader:
    book: Rulebook
    unnamed_attack: str
    levels: list[Stored] = field(factory=lambda: [{}])
    dungeon: Stored = field(factory=dict)
    room: Stored | None = None
    room_rank: int = 0
    label: tuple[str, int] = ("", 0)
    """That of a heading or line which stood alone, and how deep in lists its items are at least."""
    unplaced: list[_Unplaced] = field(factory=list)
    remarks: list[Remark] = field(factory=list)
    last_was_a_note: bool = False
    section: Literal["room", "gm", "other"] = "room"
    """What the latest heading within a room has begun."""

    def take(self, piece: Piece) -> None:
        was_a_note, self.last_was_a_note = self.last_was_a_note, False
        if piece.kind == "heading":
            self._heading(piece)
        elif piece.kind == "code" and _is_plan(piece.text):
            if self.levels[-1].get("plan"):
                self.levels.append({})
            self.levels[-1]["plan"] = piece.text.strip("\n") + "\n"
        elif piece.kind == "quotation" and self.room and self._is_read_aloud(piece):
            _append(self.room, "read", piece.text)
        elif piece.kind != "line" or not self._line(piece):
            self._note(piece.text, piece.opens or not was_a_note or piece.text.startswith("|"))
            if self.room and piece.in_doubt:
                self._remark(piece, "import.kept_from_players")
        if (
            piece.kind == "line"
            and is_for_the_gm(piece.text)
            and len(piece.text.split()) <= _WORDS_OF_A_LABEL
        ):
            self.section = "gm"

    def _is_read_aloud(self, quotation: Piece) -> bool:
        """Only straight under a room's heading, or under one that says so."""
        is_plain = self.section == "room" and not quotation.depth and self.label[0] in ("", "read")
        if not is_plain and self.section != "gm":
            self._remark(quotation, "import.kept_from_players")
        return is_plain

    def _remark(self, piece: Piece, code: str) -> None:
        self.remarks.append(Remark(piece.line, code, {"text": shortened(piece.text)}))

    @property
    def _level_or_dungeon(self) -> Stored:
        """A level with no heading leaves its notes and wanderers to the dungeon."""
        return self.levels[-1] if self.levels[-1].get("name") else self.dungeon

    def _note(self, text: str, opens: bool = True) -> None:
        self.last_was_a_note = True
        _append(self.room or self._level_or_dungeon, "notes", text, opens)

    def _heading(self, piece: Piece) -> None:
        label, rest = lines.label_of(piece.text)
        self.label = ("" if rest else label), 0
        describes = label == "read" or _DESCRIPTION.fullmatch(plain(piece.text))
        self.section = "gm" if is_for_the_gm(piece.text) else "room" if describes else "other"
        if room := _room_of(piece.text):
            self.room, self.room_rank, self.section = room, piece.depth, "room"
            self.levels[-1].setdefault("room", []).append(room)
        elif level := _LEVEL.match(plain(piece.text)):
            self.levels += [{}] if self.levels[-1] else []
            self.levels[-1]["name"], self.room = piece.text[level.end() :] or piece.text, None
        elif not self.dungeon.get("name") and not any(self.levels) and not self.label[0]:
            self.dungeon["name"] = piece.text[: limits.NAME_LENGTH]
        else:
            self.room = None if piece.depth <= self.room_rank else self.room
            if not self.label[0] and not re.fullmatch(
                r"plan(?:ek)?|mapa?|key|rooms|mistnosti", plain(piece.text)
            ):
                self._note(piece.text)

    def _line(self, piece: Piece) -> bool:
        """Whether it is understood."""
        label, rest = lines.label_of(piece.text)
        if label and not rest:
            self.label = label, piece.depth + 1
            self.section = "room" if label == "read" else self.section
            return True
        if self.label[1] > piece.depth or (
            self.label[0] == "read" and (piece.in_doubt or is_for_the_gm(rest))
        ):
            self.label = "", 0
        label = label or self.label[0]
        if not label and self.room and (piece.depth or lines.is_stat_line(rest)):
            groups = [group for _text, group in lines.read_groups(rest, self.book, self.unnamed_attack)]
            label = "creatures" if groups and all(groups) else ""
        if label and (self.room or label in ("wandering", "trap", "door")):
            return self._labelled(label, rest, piece)
        return False

    def _labelled(self, label: str, text: str, piece: Piece) -> bool:
        room = self.room or {}
        if label == "wandering":
            text, figures = lines.read_wandering(text)
            owner = self._level_or_dungeon
            self._creatures(owner.setdefault("wandering", {}), text, piece)
            owner["wandering"] |= figures
        elif label == "creatures":
            self._creatures(room, text, piece)
        elif label == "treasure":
            found = lines.read_treasure(text)
            room |= {**found, "treasure": ", ".join(filter(None, [room.get("treasure"), found["treasure"]]))}
        elif label in ("read", "sound"):
            _append(room, label, text, label == "read")
        elif label == "light":
            lit = lines.is_lit(text)
            room["lit"] = bool(lit)
            if lit is None:
                self._remark(piece, "import.dark")
            return len(text) <= len("none")
        elif table := lines.read_trap(text, self.book) if label == "trap" else lines.read_door(text):
            self.unplaced.append(_Unplaced(label, table, self.room, self.levels[-1], piece))
        else:
            self._not_understood(piece.text, piece)
            return False
        return True

    def _not_understood(self, text: str, piece: Piece) -> None:
        self.remarks.append(Remark(piece.line, "import.unread", {"text": shortened(text)}))

    def _creatures(self, owner: Stored, text: str, piece: Piece) -> None:
        groups = list(lines.read_groups(text, self.book, self.unnamed_attack))
        owner.setdefault("creatures", []).extend(group for _text, group in groups if group)
        if unread := [text for text, group in groups if not group]:
            self._not_understood(", ".join(unread), piece)
            self._note(piece.text)

    def finish(self) -> Stored:
        plans = [read_plan(level["plan"].rstrip(), 1) if level.get("plan") else None for level in self.levels]
        self._sort_rooms_by_plan(plans)
        for each in sorted(self.unplaced, key=lambda each: not each.table["at"]):
            self._place(each, plans)
        for table in (self.dungeon, *self.levels):
            if not table.get("wandering", {}).get("creatures"):
                table.pop("wandering", None)
        levels = [level for level in self.levels if level.get("plan") or level.get("room")]
        for level in (level for level in self.levels if level not in levels and level.get("notes")):
            _append(self.dungeon, "notes", level["notes"])
        if levels[1:]:
            return {**self.dungeon, "level": levels}
        (level,) = levels or [{}]
        if notes := level.pop("notes", ""):
            _append(self.dungeon, "notes", notes)
        return {**self.dungeon, **{key: value for key, value in level.items() if key != "name"}}

    def _sort_rooms_by_plan(self, plans: list[Plan | None]) -> None:
        """Where the plans stand together, a room belongs to the one that has its number."""
        for level, own in zip(self.levels, plans, strict=True):
            for room in list(level.get("room", ())):
                homes = [n for n, plan in enumerate(plans) if plan and room["number"] in plan.numbers]
                if len(homes) == 1 and plans[homes[0]] is not own and (own or not level.get("name")):
                    level["room"].remove(room)
                    self.levels[homes[0]].setdefault("room", []).append(room)

    def _place(self, each: _Unplaced, plans: list[Plan | None]) -> None:
        """With no hex, it is the next such sign near its room. A trap with none guards the treasure."""
        homes = (
            n for n, level in enumerate(self.levels) if any(r is each.room for r in level.get("room", ()))
        )
        index = next(homes, next(n for n, level in enumerate(self.levels) if level is each.level))
        plan, table, known = plans[index], each.table, self.levels[index].setdefault(each.kind, [])
        number = each.room["number"] if each.room else 0
        if plan and not table["at"]:
            taken = {at for other in known for at in other.get("at", "").split()}
            table["at"] = next((str(at) for at in _signs_for(each, plan, number) if str(at) not in taken), "")
        if plan and table["at"]:
            known.append(table)
        elif each.kind == "trap" and number and all(other.get("room") != number for other in known):
            known.append({**table, "at": "", "room": number})
        else:
            self._not_understood(each.piece.text, each.piece)
            _append(each.room or self.dungeon, "notes", each.piece.text)


def _signs_for(each: _Unplaced, plan: Plan, room: int) -> list[Hex]:
    """A trap's may also be in a corridor: the nearest to its room."""
    floor = plan.rooms.get(room, Area())
    if each.kind == "door":
        signs = "S" if "plainness" in each.table else "LS+"
        return [at for sign in signs for at in plan.signs[sign] & floor.grown()]
    outside = [at for at in plan.signs[TRAP] if not plan.room_at(at)]
    if room in plan.numbers:
        middle = plan.numbers[room]
        outside = [at for at in outside if min(plan.numbers.values(), key=at.distance) == middle]
    return [*plan.signs[TRAP] & floor, *outside]


def read_adventure(
    text: str, book: Rulebook, unnamed: str, unnamed_attack: str
) -> tuple[Stored, list[Remark]]:
    """A `[[dungeon]]`, and remarks on the lines that stay in its notes because they were not understood."""
    if len(text.splitlines()) > MOST_LINES:
        raise Refusal("import.too_long", limit=MOST_LINES)
    reader = _Reader(book, unnamed_attack)
    for piece in pieces_of(text):
        reader.take(piece)
    return {"name": unnamed[: limits.NAME_LENGTH], **reader.finish()}, sorted(
        reader.remarks, key=lambda r: r.line
    )
