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
from content.importing.words import meanings
from content.writing import write_rows
from engine.adventuring.journeys import LONGEST_JOURNEY
from engine.core import limits
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.serialising import Stored
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold, is_a_form_of
from engine.creatures.library import sheets_by_spelling

_ROADS = r"cest[ay]|stezka|silnice|putovani|road|track|trail|journey|way to"
_KINDS_OF_PLACE = re.compile(
    r"\b(?:vesnic\w*|ves|viska|osada|mest\w+|hospod\w+|hostinec|krcma|tvrz|pristav|trziste|klaster"
    rf"|village|hamlet|town|city|inn|tavern|harbour|market|{_ROADS})\b"
)
_PEOPLE = re.compile(r"(?:\w+ )?(?:postavy|lide|osoby|obyvatele|cp|npcs?|people|characters|folk|villagers)\b")
_SHOP = re.compile(
    r"\b(?:kram\w*|obchod\w*|cenik|ceny|zbozi|kovarna|trh|prodava|shop|store|prices?|wares|sells|smithy)\b"
)
_ENCOUNTERS = re.compile(r"\b(?:setkani|encounters?|potuln\w+|wandering)\b")
_A_ROAD = re.compile(rf"\b(?:{_ROADS})\b")
_A_TRADE = re.compile(
    r"(?:hostinsk[ay]|starost(?:a|ka)|rychtar|kovar|kupec|mlynar|knez|vdova|baba|kapitan|innkeeper"
    r"|mayor|reeve|smith|priest|widow|captain) \w"
)
_NAME_AND_MORE = re.compile(r"[A-ZÁ-Ž][^\W\d]+(?: [^\W\d]+){0,2} [A-ZÁ-Ž][^\W\d]+ [-–—] \D")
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
    return "" if re.match(r"(?:hod(?:te)?|roll)\b", plain(title)) else title


def _is_a_label(piece: Piece) -> bool:
    """A short line that stands over others, as a heading would."""
    is_short = piece.kind == "line" and len(piece.text.split()) <= 3
    return is_short and (piece.text.endswith(":") or bool(_PEOPLE.fullmatch(plain(piece.text))))


def _place_called(title: str, section: Sequence[Piece]) -> Stored:
    """A road's days and terrain are in its heading, or else in its first line."""
    first = plain(section[0].text) if _A_ROAD.search(plain(title)) and section[0].kind == "line" else ""
    words = f"{plain(title)} {first}"
    counts = (
        meanings("numbers").get(word) or word for word in re.findall(r"(\w+) (?:dn\w+|den|days?)\b", words)
    )
    days = next((int(count) for count in counts if count.isdigit() and int(count) <= LONGEST_JOURNEY), 0)
    terrain = next((key for key, each in _TERRAINS.items() if re.search(rf"\b(?:{each})\b", words)), "")
    name = _title(title) or title
    aliases = [name[start.end() :] for start in re.finditer(r" (?=[A-ZÁ-Ž]\w* ?\w{3})", name)]
    return {
        "name": name,
        "aliases": aliases,
        "days": days,
        "terrain": terrain,
        "notes": [],
        "people": [],
        "text": "",
    }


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

    def know_of_a_group(self, group: Stored) -> None:
        """One that is written as neutral joins so by its name too, unless the bestiary has that name."""
        sheet = group["sheet"]
        known = sheets_by_spelling(self.book).get(fold(sheet["name"]))
        is_a_person = group.get("side") == "neutral" and getattr(known, "neutral", not known)
        self.know(sheet | ({"neutral": True} if is_a_person else {}))

    def know(self, sheet: Stored) -> None:
        name = fold(sheet["name"])
        self.sheets.setdefault(name, sheet)
        known = sheets_by_spelling(self.book)
        if sheet.get("neutral") or name not in known:
            own_names = [
                word for word in sheet["name"].split()[1:] if word.istitle() and fold(word) not in known
            ]
            self.monsters.setdefault(name, sheet | {"aliases": own_names})  # `Lejb` finds `Kupec Lejb`.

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
            r"(?P<name>[^(:,–—]+?) ?(?:\((?P<figures>[^()]*)\)\W*|(?: [-–—]|[:,–—]) ?|$)(?P<notes>.*)",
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

    def _table_here(
        self, place: Stored, caption: str, heading: str, table: tuple[str, list[tuple[grids.Faces, str]]]
    ) -> Stored:
        row = self.tables[fold(self.table(caption, heading, *table, place["name"]))]
        row["place"] = place["name"]
        return row

    def _grid(self, place: Stored, piece: Piece, caption: str, heading: str) -> None:
        if grids.in_a_grid(caption or heading, piece.rows):
            for when, rows in grids.by_time_of_day(piece.rows):
                table = grids.in_a_grid(caption or heading, rows)
                assert table
                row = self._table_here(
                    place,
                    f"{_title(caption) or _title(heading)} {when.lower()}" if when else caption,
                    heading,
                    table,
                )
                is_night = bool(re.search("noc|night", plain(when)))
                row |= {"by_day": int(not is_night), "by_night": int(is_night)} if when else {}
        elif blocks := self.stat_blocks(piece):
            place["people"] += [self.keep(block)["name"] for block in blocks]
        elif priced := grids.priced_in_a_grid(piece.rows):
            self._shop(place, _title(caption) or heading, priced[0])
            for line in priced[1]:
                self.remark(piece, "import.unread", line)
                place["notes"].append(line)
        elif _PEOPLE.match(plain(caption or heading)):
            for name, *cells in piece.rows[1:]:
                if not self._line(
                    place, piece._replace(text=f"{name} - {', '.join(cells)}"), caption or heading
                ):
                    place["notes"].append(" · ".join([name, *cells]))
        else:
            place["notes"] += [*filter(None, [caption]), *(" · ".join(row) for row in piece.rows)]

    def _sells(self, place: Stored, piece: Piece, heading: str) -> bool:
        """Whether the line is wares and nothing else. Those that somebody is said to sell are taken too."""
        text, (label, _colon, rest) = piece.text, piece.text.partition(": ")
        if (sells := re.search(r"\b(?:prodava|sells|selling):? ", plain(text))) and (
            wares := grids.priced_in_a_line(text[sells.end() :])
        ):
            self._shop(place, re.split(r" [-–—] |,", _title(text[: sells.start()]))[0] or heading, wares)
            return False
        *before, last = re.split(r"(?<=[^\W\d]{3}[.!]) ", text)
        if before and (wares := grids.priced_in_a_line(last))[1:]:
            self._shop(place, _title(heading) or heading, wares)
            return False
        if rest and (wares := grids.priced_in_a_line(rest)) and (wares[1:] or _SHOP.search(plain(label))):
            self._shop(place, label, wares)
            return True
        wares, is_listed = grids.priced_in_a_line(text), piece.depth or re.search(r"\.\.|…", text)
        is_plain = all(len(ware["name"].split()) <= 4 for ware in wares) and not _PEOPLE.match(plain(heading))
        if wares and is_plain and (wares[1:] or is_listed or _SHOP.search(plain(heading))):
            self._shop(place, _title(heading) or heading, wares)
            return True
        return False

    def _line(self, place: Stored, piece: Piece, heading: str) -> bool:
        """Whether nothing of it has to stay in the notes."""
        label, rest = lines.label_of(piece.text)
        if label == "read" and rest:
            aloud, rest = lines.to_be_read(rest)
            place["text"] = f"{place['text']} {aloud}".strip()
            place["notes"] += filter(None, [rest])
            return True
        if table := grids.in_a_sentence(piece.text):
            self._table_here(place, table[0], heading, table[1:])
        elif self._sells(place, piece, heading):
            return True
        is_a_person = (
            _PEOPLE.match(plain(heading)) or lines.has_figures(piece.text) or _NAME_AND_MORE.match(piece.text)
        )
        if is_a_person and not table and (name := self._person(piece)):
            place["people"].append(name)
            return True
        if lines.has_figures(piece.text):
            self.remark(piece, "import.unread")
        return False

    def read_place(self, title: str, section: Sequence[Piece]) -> None:
        place, heading, is_the_gms = _place_called(title, section), title, False
        headings = set[str]()
        for piece, following in zip(section, [*section[1:], None], strict=False):
            is_a_caption = bool(following and following.kind == "grid")
            before = place["notes"][-1] if place["notes"] and piece.kind == "grid" else ""
            if piece.kind == "heading" or (_is_a_label(piece) and not is_a_caption):
                heading, is_the_gms = piece.text.rstrip(":"), True
                headings.add(heading)
                place["notes"] += [] if _PEOPLE.fullmatch(plain(heading)) else [heading]
            elif piece.kind == "quotation" and not is_the_gms and not piece.depth:
                place["text"] = f"{place['text']} {piece.text}".strip()
                place["picture"] = place.get("picture") or piece.picture
            elif piece.kind == "grid":
                is_captioned = before != heading and (before.endswith(":") or grids.die_in(before))
                self._grid(place, piece, place["notes"].pop() if is_captioned else "", heading)
            elif piece.kind == "block" and (blocks := self.stat_blocks(piece)):
                place["people"] += [self.keep(block, is_a_person=True)["name"] for block in blocks]
            elif piece.kind == "line" and place["notes"][-1:] == [heading] and _A_TRADE.match(plain(heading)):
                place["people"].append(
                    self._person(piece._replace(text=f"{place['notes'].pop()} - {piece.text}")) or heading
                )
                self.know({"name": place["people"][-1], "neutral": True, "notes": piece.text})
            elif piece.kind != "line" or not self._line(place, piece, heading):
                goes_on = place["notes"] and not (
                    piece.opens or is_a_caption or place["notes"][-1] == heading
                )
                place["notes"].append(f"{place['notes'].pop()} {piece.text}" if goes_on else piece.text)
        notes, shown = place["notes"], {*self.shops, *self.tables, *self.sheets}
        is_bare = [
            each in headings and fold(each) in shown and then in (*headings, "")
            for each, then in zip(notes, [*notes[1:], ""], strict=False)
        ]
        self.places.append(
            place | {"notes": [each for each, bare in zip(notes, is_bare, strict=True) if not bare]}
        )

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
        roads = {place["name"] for place in self.places if place["days"]}
        for table in self.tables.values():
            is_unsaid = table.get("place") in roads and not table.keys() & {"by_day", "by_night"}
            table |= (
                {"by_day": 1, "by_night": 1}
                if is_unsaid and any("creatures" in row for row in table["rows"])
                else {}
            )
