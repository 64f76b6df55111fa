"""What a document has besides its rooms: places, people, shops and random tables."""

import re
from collections.abc import Sequence

import tomli
from attrs import define, field

from content.dungeons import grids, lines, mentions
from content.dungeons.lines import plain
from content.dungeons.pieces import Piece, is_for_the_gm
from content.importing.draft import Remark, shortened
from content.importing.reading import Imported, read_rows
from content.writing import write_rows
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold, is_a_form_of
from engine.creatures.library import sheets_by_spelling

_KINDS_OF_PLACE = re.compile(
    r"\b(?:vesnic\w*|ves|viska|osada|mest\w+|hospod\w+|hostinec|krcma|tvrz|pristav|trziste|klaster|cest[ay]|stezka"
    r"|silnice|putovani|village|hamlet|town|city|inn|tavern|harbour|market|road|trail|journey|way to)\b"
)
_PEOPLE = re.compile(r"(?:\w+ )?(?:postavy|lide|osoby|obyvatele|cp|npcs?|people|characters|folk|villagers)\b")
_SHOP = re.compile(
    r"\b(?:kram\w*|obchod\w*|cenik|ceny|zbozi|kovarna|trh|prodava|shop|store|prices?|wares|sells|smithy)\b"
)
_ENCOUNTERS = re.compile(r"\b(?:setkani|encounters?|potuln\w+|wandering)\b")
_NOTHING = re.compile(r"(?:nic|zadn\w+|klid|nothing|none|no encounter|-|)(?: \w+){0,3}\.?")
_TERRAINS = {
    "forest": r"les\w*|hvozd\w*|forest|woods?",
    "mountains": r"hor(?:y|ami|ach|sk\w+)|prusmyk\w*|mountains?|pass",
    "savanna": r"plan[ei]\w*|step\w*|plains?",
}


def is_a_place(heading: str, section: Sequence[Piece]) -> bool:
    """By its name, or by having people, prices or a text for the players."""
    name = plain(heading)
    if is_for_the_gm(heading) or (lines.label_of(heading)[0] and not _PEOPLE.match(name)):
        return False
    has_people = any(
        p.kind in ("heading", "line") and _PEOPLE.fullmatch(plain(p.text).rstrip(":")) for p in section
    )
    has_prices = any(piece.kind == "grid" and grids.priced_in_a_grid(piece.rows) for piece in section)
    return bool(_KINDS_OF_PLACE.search(name) or _PEOPLE.fullmatch(name) or has_people or has_prices)


def _title(caption: str) -> str:
    """Without its die, and what it has in brackets."""
    title = re.sub(r"\s*\([^()]*\)|(?<!\w)\d?[kd](?:\d+|%)(?!\w)", "", caption)
    title = re.split(r"(?<=[.!?]) ", title.strip(" :–-.,"))[-1][: limits.NAME_LENGTH].strip()
    return "" if re.fullmatch(r"hod(?:te)?(?: si)?|roll(?: an?)?", plain(title)) else title


@define
class Gazetteer:
    """The rows that are gathered from all over a document."""

    book: Rulebook
    unnamed_attack: str
    remarks: list[Remark] = field(factory=list)
    places: list[Stored] = field(factory=list)
    monsters: dict[str, Stored] = field(factory=dict)
    """By folded name, those that `add` knows."""
    sheets: dict[str, Stored] = field(factory=dict)
    """By folded name, all that have figures in the document."""
    shops: dict[str, Stored] = field(factory=dict)
    tables: dict[str, Stored] = field(factory=dict)

    def remark(self, piece: Piece, code: str, text: str = "") -> None:
        self.remarks.append(Remark(piece.line, code, {"text": shortened(text or piece.text)}))

    def _free_name(self, taken: dict[str, Stored], name: str, where: str) -> str:
        names = (name, f"{name} {where}".strip(), *(f"{name} {n}" for n in range(2, len(taken) + 3)))
        return next(each for each in names if each and fold(each) not in taken)

    def stat_blocks(self, piece: Piece) -> list[Imported]:
        """Those of a block or a grid. What they leave unread is told, by the document's lines."""
        text = (
            piece.text if piece.kind == "block" else "\n".join(f"| {' | '.join(row)} |" for row in piece.rows)
        )
        try:
            blocks = read_rows(text, self.book, "?", self.unnamed_attack).blocks
        except Refusal:
            return []
        found = [block for block in blocks if block.row and block.chart is MONSTERS]
        self.remarks += [r._replace(line=piece.line + r.line - 1) for block in found for r in block.remarks]
        return found

    def keep(self, block: Imported, is_a_person: bool = False) -> Stored:
        """A monster that the bestiary has already is not replaced there."""
        assert block.row
        sheet: Stored = tomli.loads(write_rows(MONSTERS, [block.row]))[MONSTERS.name][0]
        self.know(sheet | ({"neutral": True} if is_a_person else {}))
        return sheet

    def know(self, sheet: Stored) -> None:
        name = fold(sheet["name"])
        self.sheets.setdefault(name, sheet)
        if sheet.get("neutral") or name not in sheets_by_spelling(self.book):
            self.monsters.setdefault(name, sheet)

    def table(
        self, caption: str, heading: str, die: str, rows: list[tuple[grids.Faces, str]], where: str
    ) -> str:
        """`where` tells it from others of its name, which is returned."""
        name = self._free_name(self.tables, _title(caption) or _title(heading) or die, where)
        written = [{"faces": faces, "text": "" if _NOTHING.fullmatch(plain(t)) else t} for faces, t in rows]
        often = grids.how_often(f"{heading} {caption}")
        often = often or ({"by_day": 1, "by_night": 1} if _ENCOUNTERS.search(plain(name)) else {})
        self.tables[fold(name)] = {"name": name, "die": die, "rows": written, **often}
        return name

    def _person(self, piece: Piece) -> str:
        """`Name (figures) - what it knows`, or a name and a sentence."""
        match = re.fullmatch(
            r"(?P<name>[^(:,–—]+?) ?(?:\((?P<figures>[^()]*)\))?(?:(?: [-–—]|[:,–—]) ?(?P<notes>.*))?",
            piece.text,
        )
        if not match or len(match["name"].split()) > 5 or not match["name"][0].isupper():
            return ""
        name, notes = match["name"].strip(" ."), [match["figures"], match["notes"]]
        has_figures = lines.has_figures(piece.text)
        group = lines.named_with_figures(
            f"{name} ({match['figures'] or match['notes']})", self.book, self.unnamed_attack
        )
        sheet = {**(group["sheet"] if group else {}), "name": name, "neutral": True}
        if has_figures and not group:
            self.remark(piece, "import.unread")
        self.know(sheet | {"notes": "; ".join(filter(None, notes))})
        return name

    def _shop(self, place: Stored, name: str, wares: list[Stored]) -> None:
        known = self.shops.get(fold(name))
        name = (
            name
            if known and known["place"] == place["name"]
            else self._free_name(self.shops, name, place["name"])
        )
        self.shops.setdefault(fold(name), {"name": name, "place": place["name"], "wares": []})["wares"] += (
            wares
        )

    def _grid(self, place: Stored, piece: Piece, caption: str, heading: str) -> bool:
        if table := grids.in_a_grid(caption or heading, piece.rows):
            self.tables[fold(self.table(caption, heading, *table, place["name"]))]["place"] = place["name"]
        elif blocks := self.stat_blocks(piece):
            place["people"] += [self.keep(block)["name"] for block in blocks]
        elif priced := grids.priced_in_a_grid(piece.rows):
            self._shop(place, _title(caption) or heading, priced[0])
            for row in priced[1]:
                self.remark(piece, "import.unread", row)
                place["notes"].append(row)
        else:
            place["notes"] += [*filter(None, [caption]), *(" · ".join(row) for row in piece.rows)]
        return True

    def _line(self, place: Stored, piece: Piece, heading: str) -> bool:
        """Whether nothing of it has to stay in the notes."""
        label, _colon, rest = piece.text.partition(": ")
        sells = re.search(r"\b(?:prodava|sells|selling):? ", plain(piece.text))
        if table := grids.in_a_sentence(piece.text):
            self.tables[fold(self.table(table[0], heading, *table[1:], place["name"]))]["place"] = place[
                "name"
            ]
        elif sells and (wares := grids.priced_in_a_line(piece.text[sells.end() :])):
            self._shop(place, _title(piece.text[: sells.start()]) or heading, wares)
        elif rest and (wares := grids.priced_in_a_line(rest)) and (wares[1:] or _SHOP.search(plain(label))):
            self._shop(place, label, wares)
            return True
        elif _SHOP.search(plain(heading)) and (wares := grids.priced_in_a_line(piece.text)):
            self._shop(place, heading, wares)
            return True
        is_a_person = _PEOPLE.match(plain(heading)) or (piece.depth and lines.is_stat_line(piece.text))
        if is_a_person and (name := self._person(piece)):
            place["people"].append(name)
            return True
        if lines.has_figures(piece.text):
            self.remark(piece, "import.unread")
        return False

    def read_place(self, title: str, section: Sequence[Piece]) -> None:
        days = re.search(r"\b(\d{1,3}) (?:dn\w+|den|days?)\b", plain(title))
        terrains = (key for key, words in _TERRAINS.items() if re.search(rf"\b(?:{words})\b", plain(title)))
        name = _title(title) or title
        own = re.sub(r"^\S+ (?:of )?(?=[A-ZÁ-Ž])", "", name) if _KINDS_OF_PLACE.match(plain(name)) else name
        place: Stored = {
            "name": name,
            "aliases": [own] * (own != name),
            "notes": [],
            "people": [],
            "text": "",
        }
        place |= {"days": int(days[1]) if days else 0, "terrain": next(terrains, "")}
        heading, is_the_gms = title, False
        for piece, following in zip(section, [*section[1:], None], strict=False):
            before = place["notes"][-1] if place["notes"] and piece.kind == "grid" else ""
            is_a_label = (
                piece.kind == "line"
                and piece.text.endswith(":")
                and not (following and following.kind == "grid")
            )
            if piece.kind == "heading" or (is_a_label and len(piece.text.split()) <= 3):
                heading, is_the_gms = piece.text.rstrip(":"), True
            elif piece.kind == "quotation" and not is_the_gms and not piece.depth:
                place["text"] = f"{place['text']} {piece.text}".strip()
                place["picture"] = place.get("picture") or piece.picture
            elif piece.kind == "grid":
                is_captioned = before.endswith(":") or grids.die_in(before)
                self._grid(place, piece, place["notes"].pop() if is_captioned else "", heading)
            elif piece.kind == "block" and (blocks := self.stat_blocks(piece)):
                place["people"] += [self.keep(block, is_a_person=True)["name"] for block in blocks]
            elif piece.kind != "line" or not self._line(place, piece, heading):
                goes_on = place["notes"] and not piece.opens and not (following and following.kind == "grid")
                place["notes"].append(f"{place['notes'].pop()} {piece.text}" if goes_on else piece.text)
        self.places.append(place)

    def bestiary(self) -> mentions.Bestiary:
        return mentions.Bestiary(self.book, {name: {"sheet": sheet} for name, sheet in self.sheets.items()})

    def read_the_tables_rows(self, bestiary: mentions.Bestiary) -> None:
        """Once every name is known: the creatures and things in each row, or the table that it names."""
        names = {name: name.split() for name in self.tables}
        for row in (row for table in self.tables.values() for row in table["rows"] if row["text"]):
            words = re.findall(r"\w+", fold(row["text"]))
            refers = re.search(r"\b(?:hod\w*|viz|tabul\w+|roll|see|table)\b", fold(row["text"]))
            starts = range(len(words)) if refers else [0] * (len(words) <= 3)
            named = (
                name
                for name, own in (names.items() if starts else ())
                for at in starts
                if len(own) <= len(words) - at
                and (refers or len(own) == len(words))
                and all(map(is_a_form_of, words[at:], own))
            )
            groups = list(mentions.creatures_in(row["text"], bestiary))
            if other := next(named, ""):
                row["table"] = self.tables[other]["name"]
            elif groups:
                row |= {"creatures": [group for group, _n in groups], "counts": [n for _group, n in groups]}
            elif mentions.is_only_things(row["text"], self.book):
                row["things"] = True
