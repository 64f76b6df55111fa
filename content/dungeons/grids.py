"""Random tables and price lists, in the ways that people write them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from content.dungeons.lines import plain
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.serialising import Stored

Rows = Sequence[Sequence[str]]
Faces = list[int]

_DIE = re.compile(r"(?<!\w)(\d?[kd](?:\d{1,3}|%))(?!\w)")
_RANGE = r"\d{1,3}(?: ?(?:-|az|to) ?\d{1,3})?"
_FACES = rf"{_RANGE}(?: ?, ?{_RANGE})*"
_ROW = re.compile(rf"({_FACES})(?: ?[.:)=] ?| - | )(.+)")
_MONEY = r"\d[\d ]{0,8}(?:[.,]\d+)? ?(?:zl|st|md|gp|sp|cp|zlat|stribr|med|gold|silver|copper)\w*\.?"
_PRICED = re.compile(
    rf"(?P<name>.+?)(?: za | for | at | po | stoji | ?[:(=] ?| - | ?[.…]{{2,}} ?"
    rf"| )(?P<price>{_MONEY}(?: {_MONEY})*)\)?(?: (?:an?|each|per|za) ?\w*| ?\([^()]*\))?\.?"
)
_PRICE = re.compile(r"cena|ceny|price|cost|stoji")
_A_NUMBER = r"(?:(\d|jednou|dvakrat|trikrat|once|twice) ?(?:x|×|krat|times)? )?"
_TIMES = {"jednou": 1, "once": 1, "dvakrat": 2, "twice": 2, "trikrat": 3}


def die_in(text: str) -> str:
    return match[1].replace("d", "k") if (match := _DIE.search(plain(text))) else ""


def _faces(text: str, sides: int) -> Faces:
    """`00` is a hundred, and `0` on a k10 is ten."""
    faces = Faces()
    for part in plain(text).split(","):
        ends = [
            int(n) or (100 if len(n) > 1 or sides == 100 else sides or 10) for n in re.findall(r"\d+", part)
        ]
        faces += range(ends[0], ends[-1] + 1)
    return [face for face in faces if sides != 66 or 1 <= face % 10 <= 6]


def numbered(die: str, rows: Iterable[tuple[str, str]]) -> tuple[str, list[tuple[Faces, str]]] | None:
    """A table's die and its rows. With no die named, it is the one that its numbers fill."""
    rows = list(rows)
    if len(rows) < 2 or not all(re.fullmatch(_FACES, plain(faces).rstrip(".:)")) for faces, _text in rows):
        return None
    sides = Dice.parse(die).sides if die else 0
    found = [(_faces(faces, sides), text) for faces, text in rows]
    every = sorted(face for faces, _text in found for face in faces)
    if (
        not every
        or len(set(every)) < len(every)
        or not (die or every == list(range(every[0], every[-1] + 1)))
    ):
        return None
    low, high = every[0], every[-1]
    if not die and (not 1 <= low <= 3 or high % low or high // low not in (3, 4, 6, 8, 10, 12, 20, 100)):
        return None
    return die or f"{low}k{high // low}", found


def in_a_grid(caption: str, rows: Rows) -> tuple[str, list[tuple[Faces, str]]] | None:
    has_a_header = not re.fullmatch(_FACES, plain(rows[0][0]))
    die = (die_in(rows[0][0]) if has_a_header else "") or die_in(caption)
    is_rolled = die or not has_a_header or re.fullmatch(r"hod|roll|kostka|die|dice|%|", plain(rows[0][0]))
    body = ((row[0], ", ".join(filter(None, row[1:]))) for row in rows[has_a_header:])
    return numbered(die, body) if is_rolled else None


def by_time_of_day(rows: Rows) -> list[tuple[str, Rows]]:
    """A grid with a column for the day and one for the night is two, each with that column's heading."""
    columns = [
        n
        for n, cell in enumerate(rows[0])
        if n and re.fullmatch(r"(?:ve |v |by |at )?(?:dne|den|noci?|day|night)", plain(cell))
    ]
    return (
        [(rows[0][n], [(row[0], "".join(row[n : n + 1])) for row in rows]) for n in columns]
        if columns[1:]
        else [("", rows)]
    )


def as_a_row(line: str) -> tuple[str, str] | None:
    """`1-2: wolves`."""
    match = _ROW.fullmatch(plain(line))
    return (match[1], line[match.start(2) :]) if match else None


def in_a_sentence(text: str) -> tuple[str, str, list[tuple[Faces, str]]] | None:
    """The caption, the die and the rows of `In the niche: k10 1-4 nothing 5-8 rope 9-10 lantern`."""
    if not (start := re.search(rf"{_DIE.pattern}\)?[:,]? (?=0?1(?!\d))", plain(text))):
        return None
    rest, rows, due = text[start.end() :], list[tuple[int, int]](), 1
    for match in re.finditer(rf"(?<![\w+-])({_RANGE})(?: ?[.:)=] ?| - | )(?=\S)", plain(rest)):
        faces = _faces(match[1], Dice.parse(start[1]).sides)
        if faces[:1] == [due] and (not rows or match.start() > rows[-1][1]):
            rows, due = [*rows, match.span()], faces[-1] + 1
    ends = [*(begin for begin, _end in rows[1:]), len(rest)]
    cells = (
        (rest[a:b].strip(" .:)=-"), rest[b:end].strip(" ,;."))
        for (a, b), end in zip(rows, ends, strict=False)
    )
    table = numbered(start[1].replace("d", "k"), cells)
    caption = re.split(r"(?<=[.!?]) ", text[: start.start()])[-1].strip(" :(–-")
    return (caption, *table) if table else None


def how_often(caption: str) -> Stored:
    """`za den a za noc`, `twice a day`, `každou noc`."""
    words = {
        "by_day": (
            r"denne|(?:za|kazdy|a|per|each|every|by) (?:den|day)|ve dne|daily|denni|day(?:time)?(?= enc)"
        ),
        "by_night": (
            r"(?:za|kazdou|a|per|each|every|by|at|and) (?:noc|night)|v noci|nightly|nocni|night(?= enc)"
        ),
    }
    found = {
        key: re.search(rf"(?<!\w){_A_NUMBER}(?:{each})\b", plain(caption)) for key, each in words.items()
    }
    return {key: _TIMES.get(match[1]) or int(match[1] or 1) for key, match in found.items() if match}


def _ware(name: str, price: str, unit: str = "") -> Stored | None:
    with suppress(Refusal):
        coins = Coins.parse(f"{price} {unit}" if re.fullmatch(r"[\d., ]+", price) else price.rstrip("."))
        return {"name": name.strip(" :–-.…"), "price": str(coins)}
    return None


def priced_in_a_grid(rows: Rows) -> tuple[list[Stored], list[str]] | None:
    """The wares, and the rows whose price cannot be read."""
    column = next((n for n, cell in enumerate(rows[0]) if n and _PRICE.match(plain(cell))), None)
    has_a_header = column is not None
    column = column or next(
        (n for n, cell in enumerate(rows[0]) if n and re.fullmatch(_MONEY, plain(cell))), None
    )
    if not column:
        return None
    unit = next(iter(re.findall(r"\b(zl|st|md|gp|sp|cp)\b", plain(rows[0][column]))), "zl")
    read = [(row, _ware(row[0], "".join(row[column : column + 1]), unit)) for row in rows[has_a_header:]]
    return [ware for _row, ware in read if ware], [" · ".join(row) for row, ware in read if not ware]


def priced_in_a_line(text: str) -> list[Stored]:
    """`rope 2 zl, a torch for 1 st`. Nothing, unless each part of it is a ware."""
    parts = re.split(
        r"(?<!\d),(?: (?:a|and)\b)?|,(?!\d)(?: (?:a|and)\b)?|;| (?:a|and) (?=.*\d)", text.strip(" .")
    )
    matches = [(part.strip(), _PRICED.fullmatch(plain(part.strip()))) for part in parts if part.strip()]
    wares = [
        match and _ware(part[: match.end("name")], part[slice(*match.span("price"))])
        for part, match in matches
    ]
    return [ware for ware in wares if ware] if all(wares) else []
