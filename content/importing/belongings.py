"""A character's weapons, armour, things and money. What the tables lack stays among its things."""

import re
from typing import Any

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.figures import signed
from content.importing.labels import unit_of
from content.importing.words import COUNT, NUMBER, number, parts, plain
from content.importing.worn_things import take_worn
from content.keys import spellings
from content.rows import changed, read_row
from engine.belongings.lots import find_gear
from engine.core.charts import Chart
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Character
from engine.core.spelling import fold
from engine.creatures.gear import ARMOURS, SHIELDS, WEAPONS
from engine.creatures.supplies import EQUIPMENT
from engine.magic.powers import ALCHEMY

MOST_THINGS = 300

_ANYBODY = {"name": "-", "race": "human", "class": "warrior", "hp": 1} | dict.fromkeys(
    ("str", "dex", "con", "int", "cha"), 1
)
_CHARTS: dict[str, Chart[Any]] = {
    "weapons": WEAPONS,
    "off_hand": WEAPONS,
    "shield": SHIELDS,
    "armour": ARMOURS,
}
_PLACES = {
    "weapons": ("weapons", "shield", "armour"),
    "weapon": ("weapons", "shield", "armour"),
    "off_hand": ("off_hand", "shield"),
    "armour": ("armour", "shield"),
    "shield": ("shield", "armour"),
}
"""Where a thing may go, by the label that it stands under."""
_NOTHING = re.compile(r"(?:nic|ne|nema|zadn[eya]|none|no|nothing|0|-)\.?")
_FIGURES = re.compile(
    r" ?(?:\(|\[|:| - |\b(?:uc|oc|kz|sz|kvalita|sila|utok)\b|(?<![+\d-])\b\d+/[+-]?\d| \d+ [+-]?\d| \d$)"
)
_DAYS = re.compile(
    rf"(?:({COUNT}) (?:dn[iyu]|den|days?(?:'| of)?) (?:jidla|zasob|stravy|food|rations)"
    rf"|(?:jidlo|zasoby|strava|food|rations) (?:na|for) ({COUNT}) (?:dn[iyu]|den|days?))"
)
_COUNTED = re.compile(rf"({COUNT})(?: ?x| ks)? (?=\D)")
_JOINT = r" (?:a|and|s|se|with) |\+(?! ?\d\b(?! \w))"
_FITTED_WITH = r" (?:s|se|with) \D"
"""A rope with a hook is one thing. A bow with arrows is two, since the tables know both."""


class Belongings:
    """`labelled` are the sheet's keys: gear in a plain list of things is used only if it has no line."""

    def __init__(self, draft: Draft, labelled: set[str]) -> None:
        self.draft, self.book = draft, draft.book
        self.anybody = read_row(Character, _ANYBODY, draft.book)
        taken = {_PLACES[key][0] for key in labelled & _PLACES.keys()}
        self.spare = tuple(place for place in _PLACES["weapons"] if place not in taken)
        self.read_so_far = 0

    def _tried(self, key: str, value: object) -> Character | None:
        try:
            return changed(self.anybody, {key: value}, self.book)
        except Refusal:
            return None

    def _fits(self, place: str, name: str) -> bool:
        """The content reader decides, but it is slow to refuse, so it sees only what begins like a name."""
        starts = {word[:3] for known in self.book.spelled(_CHARTS[place]) for word in known.split()}
        return fold(name)[:3] in starts and bool(self._tried(place, [name] if place == "weapons" else name))

    def _full_name(self, place: str, text: str, places: tuple[str, ...]) -> str:
        """Under `Zbroj`, `kožená` is short for `kožená zbroj`."""
        nouns = spellings(place) if place == places[0] and places is not self.spare else []
        return next(
            (
                name
                for name in (text, text.replace("rmor", "rmour"), *(f"{text} {noun}" for noun in nouns))
                if self._fits(place, name)
            ),
            "",
        )

    def _wear(self, text: str, places: tuple[str, ...]) -> bool:
        table, count = self.draft.table, _COUNTED.match(plain(text))
        for place in places:
            if place == "weapons" and self._fits(place, text):
                table.setdefault(place, []).append(text)
            elif (
                place == "weapons"
                and count
                and 0 < number(count[1]) < 10
                and self._fits(place, text[count.end() :])
            ):
                table.setdefault(place, []).extend([text[count.end() :]] * number(count[1]))
            elif place not in table and place != "weapons" and (name := self._full_name(place, text, places)):
                table[place] = name
            else:
                continue
            return True
        return False

    def _is_known(self, text: str) -> bool:
        sheet = self._tried("items", [text])
        return bool(sheet and sheet.items and all(find_gear(self.book, name) for name in sheet.items))

    def _pay_in(self, text: str) -> bool:
        tidy = re.sub(NUMBER, lambda match: str(number(match[0])), plain(text))
        try:
            coins = Coins.read(tidy)
            if coins is not None:
                self.draft.table["coins"] = str(
                    Coins.parse(f"{self.draft.table.get('coins', '0 zl')} {Coins(coins)}")
                )
        except Refusal:
            return False
        return coins is not None

    def _take_known(self, text: str, places: tuple[str, ...]) -> bool:
        if days := _DAYS.fullmatch(plain(text)):
            text = f"{number(days[1] or days[2])} {self.book[EQUIPMENT]['ration'].cs}"
        elif (
            (count := _COUNTED.match(plain(text)))
            and not count[1].isdigit()
            and not find_gear(self.book, text)
        ):
            text = f"{number(count[1])} {text[count.end() :]}"
        sheet = self._tried("items", [text]) if places is self.spare else None
        is_supply = sheet and self.book[EQUIPMENT].keys() & sheet.items.keys()
        if self._pay_in(text) or (not is_supply and self._wear(text, places)):
            return True
        if known := self._is_known(text):
            self.draft.table.setdefault("items", []).append(text)
        return known

    def _as_a_scroll(self, text: str) -> str:
        """The table calls `svitek ochrany před nemrtvými` just `ochrana před nemrtvými`."""
        rest = re.sub(r"(?i)^(?:svitek|scroll of) ", "", text)
        found = [item for item in self.book.find_inflected(ALCHEMY, rest) if item.kind == "scroll"]
        return found[0].name if found else text

    def _take(self, entry: Entry, text: str, places: tuple[str, ...]) -> None:
        text = re.sub(
            r" ?\(([+-]\d)\)$|(?<=[^\W\d])(\+\d)$",
            lambda m: " " + (m[1] or m[2]),
            text.strip(" .").removeprefix("- "),
        )
        self.read_so_far += 1
        if self.read_so_far > MOST_THINGS:
            raise Refusal("import.many_things", limit=MOST_THINGS)
        if not text or _NOTHING.fullmatch(plain(text)) or take_worn(self.draft, entry, text):
            return
        if self._take_known(text, places) or self._take_known(self._as_a_scroll(text), places):
            return
        figures, pieces = _FIGURES.search(plain(text), 1), parts(text, _JOINT)
        known = [self._is_known(piece) for piece in pieces[:4]]
        is_one_thing = not all(known) and re.search(_FITTED_WITH, plain(text))
        if len(pieces) > 1 and any(known) and not is_one_thing:
            for piece in pieces:
                self._take(entry, piece, places)
        elif figures and self._take_known(name := text[: figures.start()].strip(), places):
            if self._is_known(inside := text[figures.start() :].strip(" ()")):
                self._take_known(inside, ())  # `krátký luk (20 šípů)`
            else:
                self.draft.keep(Entry(entry.line, (text,)), "import.partly", value=name)
        elif self._tried("items", [text]):
            self.draft.table.setdefault("items", []).append(text)
            self.draft.remark(Entry(entry.line, (text,)), "import.unknown_thing")
        else:
            self.draft.keep(Entry(entry.line, (text,)), "import.unread")

    def knows_all(self, text: str) -> bool:
        """Whether a line with no label is a list of known things and money."""
        things = parts(text)[:MOST_THINGS]
        return all(
            self._is_known(thing) or re.match(rf"{NUMBER} ?(zl|st|md|gp|sp|cp)", plain(thing))
            for thing in things
        )

    def read(self, draft: Draft, entry: Entry) -> None:
        if entry.key == "shield" and re.fullmatch(r"ano|yes|ma|x|\+?1", plain(entry.value)):
            draft.table["shield"] = True
            if entry.value.endswith("1"):
                draft.keep(entry, "import.plain_shield")
            return
        for text in parts(re.sub(r", ((?:zvyšuje|snižuje|dává|přidává) [^,;]+)", r" (\1)", entry.value)):
            self._take(entry, text, _PLACES.get(entry.key, self.spare))

    def read_coins(self, draft: Draft, entry: Entry) -> None:
        """A bare number is in the coin that the label names, or else in gold."""
        amount = signed(entry.value)
        if not amount or not amount.whole:
            if not self._pay_in(entry.value):
                self.read(draft, entry)
            return
        units = (unit_of(entry.label), entry.label.lower().replace("zlato", "zl"))
        if any(self._pay_in(f"{amount.number} {unit}") for unit in units):
            return
        if not self._pay_in(f"{amount.number} zl"):
            draft.keep(entry, "import.unread")
        elif amount.number:
            draft.remark(entry, "import.gold", value=amount.number)
