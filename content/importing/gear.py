"""A row of a table of weapons, armour, shields or equipment."""

import re
from collections.abc import Iterator

from content.importing.draft import Draft, Reader, is_blank
from content.importing.entries import Entry
from content.importing.figures import Figures, counted, read_weight, reader, signed
from content.importing.labels import Label, column_label, unit_of
from content.importing.words import MANA, NUMBER, number, plain
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.creatures.gear import ARMOURS, MAGIC_WEAPON, SHIELDS, WEAPONS

_RANGES = ("short_range", "medium_range", "long_range")
_GRIP = re.compile(
    r"(?P<light>lehk[aey]|light)|(?P<medium>stredni|medium)|(?P<heavy>tezk[aey]|heavy)"
    r"|(?P<two>obourucni|dvourucni|two-handed)|(?P<one>jednorucni|one-handed)|zbran[e]?|weapons?"
)
_LAUNCHER = re.compile(r"\b(luk|kuse|samostril|prak|foukacka|\w*bow|sling|blowgun)\b")
_FOOTNOTE = re.compile(r"(?: ?[#*†|]){1,4}$")


def read_grip(text: str) -> Figures | None:
    """`těžké obouruční`, in a column or on a line above its rows."""
    words = re.findall(r"\w+(?:-\w+)?", plain(text))
    found = [match.lastgroup for word in words if (match := _GRIP.fullmatch(word))]
    table: dict[str, object] = {}
    for kind in filter(None, found):
        table |= {"two_handed": kind == "two"} if kind in ("one", "two") else {"heft": kind}
    return Figures(table, len(found) == len(words)) if table else None


def read_price(draft: Draft, entry: Entry) -> None:
    text = re.sub(NUMBER, lambda match: str(number(match[0])), plain(entry.value))
    is_bare, unit = re.fullmatch(r"\d+([.,]\d+)?", text), unit_of(entry.label)
    try:
        price = Coins.read(f"{text} {unit or 'zl'}" if is_bare else text)
    except Refusal:
        price = None
    if price is None or not draft.put({"price": int(price)}):
        draft.keep(entry, "import.unread")
    elif is_bare and price and not unit:
        draft.remark(entry, "import.gold", value=text)


@reader
def _read_strength(draft: Draft, entry: Entry) -> Figures | None:
    """It may have the damage and the parry with it: `4/+1/-1`."""
    match = re.match(
        r"([+-]?\d{1,3})(?:[.,]0+)?(?:/([+-]?\d{1,3}))?(?:/([+-]?\d{1,3}))?(?![\dkd]|[.,]\d)",
        entry.value.replace(" ", ""),
    )
    if not match or re.match(r"\d+ \d", entry.value):
        return None
    figures = zip(("strength", "damage", "parry"), match.groups(), strict=True)
    return Figures({key: int(value) for key, value in figures if value}, match.end() == len(match.string))


def _rising(key: str, counts: tuple[int, ...]) -> Reader:
    def read(draft: Draft, entry: Entry) -> Figures | None:
        text = re.sub(r" ?(sah[uy]?|s|fathoms?)\.?$|[.,]0+$", "", plain(entry.value))
        figures = [int(each) for each in re.findall(r"\d{1,4}", text)]
        if (
            not re.fullmatch(r"\d{1,4}(?:(?: ?[/;-] ?|, | az | )\d{1,4}){0,2}", text)
            or len(figures) not in counts
        ):
            return None
        return (
            Figures({key: figures * (2 if len(figures) == 1 else 1)}) if figures == sorted(figures) else None
        )

    return reader(read)


def _read_enchantment(draft: Draft, entry: Entry) -> None:
    """A weapon that has mana in it wounds as a magic one."""
    if (mana := signed(entry.value, MANA)) and mana.number:
        draft.table["harm"] = MAGIC_WEAPON
        draft.keep(entry, "import.magic_weapon")


_OF_ANY: dict[str, Reader] = {"weight": read_weight, "price": read_price}
_OF_ARMOUR = _OF_ANY | dict.fromkeys(("quality", "defence"), counted(key="quality"))
_OF_A_WEAPON: dict[str, Reader] = {
    **_OF_ANY,
    **dict.fromkeys(("str", "weapon_strength", "attack"), _read_strength),
    **dict.fromkeys(("parry", "defence"), counted(key="parry")),
    **dict.fromkeys(("ranges", "range"), _rising("ranges", (3,))),
    "damage": counted(),
    "mana": _read_enchantment,
    "length": _rising("length", (1, 2)),
    "grip": reader(lambda draft, entry: read_grip(entry.value)),
    "two_handed": reader(
        lambda draft, entry: Figures({"two_handed": entry.value.lower() == "x" or entry.value})
    ),
}


def _meant(entries: list[Entry]) -> Iterator[Entry]:
    """Three columns of ranges are one value, a short range is a length, and a bonus is a quality."""
    columns = [entry for entry in entries if entry.key in _RANGES and not is_blank(entry)]
    for entry in entries:
        if entry.key == "range" and re.fullmatch(r"[1-4]( ?- ?[1-4])?( s\w*)?", entry.value):
            yield entry._replace(key="length")
        elif not entry.key and column_label(str(entry).partition(":")[0]) == Label("grip"):
            yield entry._replace(key="grip", values=(str(entry).partition(":")[2].strip(),))
        elif not entry.key and plain(entry.label).startswith("bonus"):
            yield entry._replace(key="quality")
        elif entry.key not in _RANGES:
            yield entry
    if columns:
        label, value = ("/".join(texts) for texts in zip(*((c.label, c.value) for c in columns), strict=True))
        yield Entry(columns[0].line, (value,), label, "ranges")


def _complete_weapon(draft: Draft) -> None:
    table = draft.table
    if "ranges" in table and "length" not in table and _LAUNCHER.search(plain(draft.name)):
        table["reload"] = "quick"
        draft.remark_on_all("import.launcher")
    elif "ranges" not in table and "length" not in table:
        table["length"] = [1, 1]
        draft.remark_on_all("import.no_length")
    if "damage" not in table:
        draft.remark_on_all("import.no_damage")


def read_gear(draft: Draft, entries: list[Entry]) -> None:
    if _FOOTNOTE.search(draft.name):
        written, draft.name = draft.name, _FOOTNOTE.sub("", draft.name)
        draft.remark(Entry(draft.line, (written,)), "import.footnote")
    is_armour = draft.chart in (ARMOURS, SHIELDS)
    readers = _OF_A_WEAPON if draft.chart is WEAPONS else _OF_ARMOUR if is_armour else _OF_ANY
    draft.read(_meant(entries), readers, many=("grip",))
    if draft.book.find(draft.chart, draft.name):
        return
    if draft.chart is WEAPONS and "strength" not in draft.table:
        raise Refusal("import.no_strength")
    if draft.chart is ARMOURS and "quality" not in draft.table:
        raise Refusal("import.no_quality")
    if draft.chart is WEAPONS:
        _complete_weapon(draft)
