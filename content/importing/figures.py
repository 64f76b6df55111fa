"""The plain values of a sheet. Each is read as far as it is understood, and the rest is warned of."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from content.importing.draft import Draft, Reader
from content.importing.entries import Entry
from content.importing.labels import unit_of
from content.importing.words import MANA, NUMBER, NUMBER_WORD, number, parts, plain
from engine.characters.classes import ALIGNMENTS
from engine.creatures.vulnerability import HARMS, read_vulnerability

COINS_IN_A_KILOGRAM = 20

_WHOLE = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<number>{NUMBER}|{NUMBER_WORD}\b)(?:[.,]0{{1,2}}(?!\d))?"
    r"(?![.,]\d|[kd][\d%]|-$|e[+-]\d| ?%| ?[x*] ?(?:\d|\w{3}))"
    r"(?P<thousand> ?(?:tis\b\.?|tisice?\b))?"
)
_DECIMAL = rf"(?:\d{{1,6}}[.,]\d{{1,2}}(?!\d)|{NUMBER})"
_WEIGHT = re.compile(
    rf"(?:asi |cca\.? |about |~ ?)?({_DECIMAL})(?: ?(?:-|az|to) ?({_DECIMAL}))?"
    r" ?(kg|kilo\w*|mn|minc[ie]|coins)?\.?"
)
_ALIGNMENT = re.compile(
    r"(?P<lawful>zak\w*|zk|law\w*)|(?P<chaotic>zm\w*|chao\w*)|(?P<good>dob\w*|good)"
    r"|(?P<evil>zl\w*|evil)|(?P<neutral>neutr\w*)"
)


class Figures(NamedTuple):
    table: dict[str, object]
    whole: bool = True


class Signed(NamedTuple):
    number: int
    whole: bool


def signed(text: str, unit: str = "") -> Signed | None:
    """The whole number that a value begins with, and whether only its unit follows."""
    match = _WHOLE.match(plain(text))
    if not match:
        return None
    value = number(match["number"]) * (-1 if match["sign"] == "-" else 1) * (1000 if match["thousand"] else 1)
    return Signed(value, bool(re.fullmatch(rf"(?:{unit})?\.?", plain(text)[match.end() :].strip())))


def reader(read: Callable[[Draft, Entry], Figures | None]) -> Reader:
    """Of a function that says what a value holds, and whether that is all it says."""

    def take(draft: Draft, entry: Entry) -> None:
        figures = read(draft, entry)
        if figures is None or not draft.put(figures.table):
            draft.keep(entry, "import.unread")
        elif not figures.whole:
            draft.keep(entry, "import.partly", value=", ".join(map(str, figures.table.values())))

    return take


def counted(unit: str = "", key: str = "") -> Reader:
    def read(draft: Draft, entry: Entry) -> Figures | None:
        value = None if re.match(r"1/[24]\b", entry.value) else signed(entry.value, unit)
        return Figures({key or entry.key: value.number}, value.whole) if value else None

    return reader(read)


def _decimal(text: str) -> Fraction:
    return Fraction(number(text)) if re.fullmatch(NUMBER, text) else Fraction(text.replace(",", "."))


@reader
def read_weight(draft: Draft, entry: Entry) -> Figures | None:
    match = _WEIGHT.fullmatch(plain(entry.value))
    unit = (match[3] or unit_of(entry.label) or "mn") if match else ""
    in_kilograms = unit.startswith("k")
    if (
        not match
        or not re.match("k[gi]|mn|minc|coins", unit)
        or (in_kilograms and re.search(r"[.,]\d{3}", match[0]))
    ):
        return None
    ends = (_decimal(match[1]) + _decimal(match[2] or match[1])) * (
        COINS_IN_A_KILOGRAM if in_kilograms else 1
    )
    return Figures({"weight": (ends + 1) // 2}, whole=not match[2] and ends % 2 == 0)


@reader
def _read_size(draft: Draft, entry: Entry) -> Figures | None:
    match = re.fullmatch(r"(a0|[a-e])\b(.*)", plain(entry.value))
    return Figures({"size": match[1].upper()}, not match[2].strip(".")) if match else None


@reader
def _read_alignment(draft: Draft, entry: Entry) -> Figures | None:
    """`zmateně dobré`, `zák. zlo`, `chaoticky zlý`."""
    if draft.book.find(ALIGNMENTS, entry.value):
        return Figures({"alignment": entry.value})
    words = re.findall(r"\w+", plain(entry.value))
    meant = {match.lastgroup for word in words if (match := _ALIGNMENT.fullmatch(word))}
    name = " ".join(part for part in _ALIGNMENT.groupindex if part in meant)
    return Figures({"alignment": name}, len(meant) == len(words)) if name else None


def _read_vulnerability(draft: Draft, entry: Entry) -> None:
    """`H+` is a kind of harm of its own in the full game, and is left out."""
    known = re.sub(r"\b[A-Za-z]\+(?: ?\d[\d/]*)? ?(?:,|$) ?", "", entry.value).strip(" ,")
    found = read_vulnerability(draft.book, known)
    draft.table["vulnerability"] = known
    if found.unknown:
        hurting = (
            f"{harm} {factor}".removesuffix(" 1") for harm, factor in sorted(found.factors.items()) if factor
        )
        draft.keep(
            entry, "import.vulnerability", words=", ".join(found.unknown[:10]), value=", ".join(hurting)
        )
    elif known != entry.value.strip(" ,") or not all(letter in draft.book[HARMS] for letter in found.factors):
        draft.keep(entry, "import.letters")


@reader
def as_written(draft: Draft, entry: Entry) -> Figures:
    return Figures({entry.key: entry.value})


@reader
def _read_spells(draft: Draft, entry: Entry) -> Figures:
    return Figures({"spells": parts(entry.value)})


def left_of_most(key: str, one: int, other: int) -> dict[str, object]:
    """The keys of a sheet for `12/21`, in whichever order it is written."""
    left, most = sorted((one, other))
    return {key: most} if left == most else {key: most, f"{key}_left": left}


def _read_mana(draft: Draft, entry: Entry) -> None:
    if share := re.fullmatch(r"(\d{1,6}) ?(?:/|ze?|of) ?(\d{1,6})(?: ?mag\w*)?", entry.value):
        draft.table |= left_of_most("mana", int(share[1]), int(share[2]))
    else:
        counted(MANA)(draft, entry)


OF_ANY_SHEET: dict[str, Reader] = {
    "mana": _read_mana,
    "xp": counted(r"zt|xp|zk|zkusenost\w*|bodu"),
    # The kind of mover that follows the figure matters only to the full game's tables of travel.
    "mobility": counted(r"/ ?[a-z]+( [a-z]+)?"),
    "weight": read_weight,
    "size": _read_size,
    "gender": as_written,
    "alignment": _read_alignment,
    "vulnerability": _read_vulnerability,
    "spells": _read_spells,
}
