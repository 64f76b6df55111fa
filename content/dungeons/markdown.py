"""An adventure in Markdown: a plan in a code block, and a heading for each numbered room."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from attrs import define, field

from content.dungeons import grids, lines
from content.dungeons.lines import plain
from content.dungeons.pieces import Piece, is_for_the_gm
from content.dungeons.places import Gazetteer
from content.importing.counts import singular, split_count
from engine.board.areas import Area
from engine.board.hexes import Hex
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.serialising import Stored
from engine.core.spelling import fold
from engine.dungeon.plan import TRAP, Plan, read_plan

_ROOM = re.compile(
    r"(?:(?:room|area|mistnost|lokace) )?(?:(?:c|no)\. ?|#)?"
    r"[(\[]?(?P<number>\d{1,5})(?:[.):\]]+ ?-?| -|(?= |$)) ?"
    r"|(?P<name>.+) \((?P<after>\d{1,5})\)$"
)
_LABELLED_ROOM = re.compile(
    r"(?P<label>(?=[A-Z]|\d+[a-z])[A-Z]{0,2}(?P<number>\d{1,4})[a-z]?)(?:[.:)]+| [–-]|$) ?"
)
_LEVEL_WORD = r"(?:level|floor|patro|podlazi|uroven)"
_LEVEL = re.compile(
    rf"(?:{_LEVEL_WORD} (?:\d+|[ivx]+)|(?:\d+\.?|first|second|third|upper|lower"
    rf"|prvni|druh[ea]|treti|horni|dolni|spodni) {_LEVEL_WORD})(?: ?[:.,-] ?|$)"
)
_DESCRIPTION = re.compile(r"(?:description|popis|boxed text|(?:for|pro) (?:the )?(?:players|hrace)):?")
_WORDS_OF_A_LABEL = 4
_SPARE_NUMBERS = 10_000


def is_plan(code: str) -> bool:
    drawn = "".join(code.split())
    return "\n" in code.strip() and "." in drawn and 3 * sum(map(drawn.count, "#.")) >= 2 * len(drawn)


def is_a_level(heading: str) -> bool:
    return bool(_LEVEL.match(plain(heading)))


def room_of(heading: str) -> Stored | None:
    if (labelled := _LABELLED_ROOM.match(heading)) and int(labelled["number"]):
        return {
            "number": int(labelled["number"]),
            "label": labelled["label"],
            "name": heading[labelled.end() :],
        }
    match = None if is_a_level(heading) else _ROOM.match(plain(heading))
    if not match or not int(match["number"] or match["after"]):
        return None
    name = heading[slice(*match.span("name"))] if match["name"] else heading[match.end() :]
    return {"number": int(match["number"] or match["after"]), "name": name}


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
    gazetteer: Gazetteer
    levels: list[Stored] = field(factory=lambda: [{}])
    dungeon: Stored = field(factory=dict)
    room: Stored | None = None
    room_rank: int = 0
    label: tuple[str, int] = ("", 0)
    """That of a heading or line which stood alone, and how deep in lists its items are at least."""
    unplaced: list[_Unplaced] = field(factory=list)
    caption: Piece | None = None
    heading: str = ""
    numbers: dict[int, set[int]] = field(factory=dict)
    """Those of each level's rooms."""
    last_was_a_note: bool = False
    section: Literal["room", "gm", "other"] = "room"
    """What the latest heading within a room has begun."""

    def take(self, piece: Piece) -> None:
        was_a_note, self.last_was_a_note = self.last_was_a_note, False
        if piece.kind == "heading":
            self._heading(piece)
        elif piece.kind == "code" and is_plan(piece.text):
            self._name_the_dungeon()
            if self.levels[-1].get("plan"):
                self.levels.append({})
            self.levels[-1]["plan"] = piece.text.strip("\n") + "\n"
        elif piece.kind == "quotation" and self.room and self._is_read_aloud(piece):
            _append(self.room, "read", piece.text)
            self.room["picture"] = self.room.get("picture") or piece.picture
        elif piece.kind in ("grid", "block"):
            self._block(piece)
        elif piece.kind != "line" or not self._line(piece):
            self._prose(piece, piece.opens or not was_a_note)
            if self.room and piece.in_doubt:
                self._remark(piece, "import.kept_from_players")
        if (
            piece.kind == "line"
            and is_for_the_gm(piece.text)
            and len(piece.text.split()) <= _WORDS_OF_A_LABEL
        ):
            self.section = "gm"
        self.caption = piece

    def _table(self, caption: str, die: str, rows: list[tuple[grids.Faces, str]]) -> None:
        where = str(self.room.get("label") or self.room["number"]) if self.room else ""
        name = self.gazetteer.table(caption, self.heading, die, rows, where)
        if self.room:
            self.room.setdefault("tables", []).append(name)

    def _block(self, piece: Piece) -> None:
        """A stat block anywhere under a room is that room's creature."""
        caption = self.caption.text if self.caption and self.caption.kind in ("line", "heading") else ""
        if piece.rows and (table := grids.in_a_grid(caption, piece.rows)):
            self._table(caption, *table)
        elif blocks := self.gazetteer.stat_blocks(piece):
            groups = [{"sheet": self.gazetteer.keep(block), **block.of_a_group} for block in blocks]
            (self.room or {}).setdefault("creatures", []).extend(groups)
        else:
            for row in piece.rows or [[line] for line in piece.text.split("\n")]:
                self._note(" · ".join(row))
            if piece.kind == "block":
                self._not_understood(piece.text, piece)

    def _prose(self, piece: Piece, opens: bool) -> None:
        """It stays a note, whatever is found in it."""
        self._note(piece.text, opens)
        table = grids.in_a_sentence(piece.text) if piece.kind == "line" else None
        if table:
            self._table(*table)
        if self.room and piece.kind == "line":
            _append(
                self.room, "prose", piece.text[: piece.text.rfind(table[0])] if table else piece.text, False
            )
        is_told = any(remark.line == piece.line for remark in self.gazetteer.remarks[-1:])
        if piece.kind == "line" and lines.has_figures(piece.text) and not is_told:
            self._not_understood(piece.text, piece)

    def _is_read_aloud(self, quotation: Piece) -> bool:
        """Only straight under a room's heading, or under one that says so."""
        is_plain = self.section == "room" and not quotation.depth and self.label[0] in ("", "read")
        if not is_plain and self.section != "gm":
            self._remark(quotation, "import.kept_from_players")
        return is_plain

    def _remark(self, piece: Piece, code: str) -> None:
        self.gazetteer.remark(piece, code)

    @property
    def _level_or_dungeon(self) -> Stored:
        """A level with no heading leaves its notes and wanderers to the dungeon."""
        return self.levels[-1] if self.levels[-1].get("name") else self.dungeon

    def _note(self, text: str, opens: bool = True) -> None:
        self.last_was_a_note = True
        _append(self.room or self._level_or_dungeon, "notes", text, opens)

    def _heading(self, piece: Piece) -> None:
        label, rest = lines.label_of(piece.text)
        self.label, self.heading = (("" if rest else label), 0), piece.text
        describes = label == "read" or _DESCRIPTION.fullmatch(plain(piece.text))
        self.section = "gm" if is_for_the_gm(piece.text) else "room" if describes else "other"
        if room := room_of(piece.text):
            self._name_the_dungeon()
            self.room, self.room_rank, self.section = room, piece.depth, "room"
            self._number(room)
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

    def _number(self, room: Stored) -> None:
        """`12a` beside `12`, or `K1` beside `B1`, gets a number that no map has."""
        taken = self.numbers.setdefault(len(self.levels), set())
        if "label" in room and (room["number"] in taken or room["label"][-1].isalpha()):
            room["number"] = _SPARE_NUMBERS + len(taken)
        taken.add(room["number"])

    def _name_the_dungeon(self) -> None:
        """The heading straight over its plan or its first room is a name of it too, and no note."""
        notes, last = self.dungeon.get("notes", "").split("\n\n"), self.caption
        if not any(self.levels) and last and last.kind == "heading" and notes[-1] == last.text:
            self.dungeon |= {
                "aliases": [re.sub(r"^The ", "", last.text)[: limits.NAME_LENGTH]],
                "notes": "\n\n".join(notes[:-1]),
            }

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
            is_one = any(group and "sheet" in group for group in groups)
            label = "creatures" if groups and (all(groups) or is_one) else ""
        elif (
            not label
            and lines.is_stat_line(rest)
            and (group := lines.named_with_figures(rest, self.book, self.unnamed_attack))
        ):
            self.gazetteer.know_of_a_group(group)
            return True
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
        elif label == "read":
            aloud, rest = lines.to_be_read(text)
            _append(room, label, aloud)
            if rest:
                self._prose(piece._replace(text=rest), opens=True)
        elif label == "sound":
            heard = lines.read_sound(text)
            _append(room, label, heard.pop("sound"), opens=False)
            room |= heard
        elif label == "noise":
            room["stays"] = lines.stays_put(text)
            return bool(room["stays"])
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
        self.gazetteer.remark(piece, "import.unread", text)

    def _creatures(self, owner: Stored, text: str, piece: Piece) -> None:
        """Wanderers need no options, since only one of their groups comes."""
        options = lines.options_of(text) if owner is self.room else [text]
        groups: list[tuple[str, Stored | None]] = []
        for number, option in enumerate(options, 1):
            either = {"option": [number, len(options)]} if options[1:] else {}
            for words, known in lines.read_groups(option, self.book, self.unnamed_attack):
                group = known or self._its_own(words)
                groups.append((words, group and group | either))
        for group in (group for _text, group in groups if group and "sheet" in group):
            self.gazetteer.know_of_a_group(group)
        owner.setdefault("creatures", []).extend(group for _text, group in groups if group)
        if unread := [text for text, group in groups if not group]:
            self._not_understood(", ".join(unread), piece)
            self._note(piece.text)

    def _its_own(self, text: str) -> Stored | None:
        """A monster whose figures stand earlier in the document."""
        counted = split_count(text)
        name = counted.name
        sheets = (
            self.gazetteer.sheets.get(fold(each)) for each in (name, singular(name, self.book)) if fold(name)
        )
        sheet = next(filter(None, sheets), None) if fold(name) else None
        return {"sheet": sheet, **counted.of_a_group} if sheet and counted.of_a_group else None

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
        if each.kind == "door" and not plan and each.room:
            door = {key: table[key] for key in ("locked", "plainness") if key in table}
            each.room.setdefault("door", []).append(
                door | {"name": each.piece.text, "secret": "plainness" in table}
            )
        elif plan and table["at"]:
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


def read_dungeon(pieces: Iterable[Piece], gazetteer: Gazetteer) -> Stored:
    """A `[[dungeon]]`. Each room has its `prose` too. The gazetteer gets the tables, monsters and remarks."""
    reader = _Reader(gazetteer.book, gazetteer.unnamed_attack, gazetteer)
    for piece in pieces:
        reader.take(piece)
    return reader.finish()
