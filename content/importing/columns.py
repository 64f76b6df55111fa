"""Several creatures side by side, in cells or with only spaces between their values."""

import re
from collections import Counter

from content.importing.entries import CAPITAL, Entry, is_name
from engine.core import limits

_COUNTED = ("viability", "hp", "attack", "defence", "con", "int", "size", "xp", "morale")
_PIECE = re.compile(r"(?:\([^()]*\)|[^\s(]|\()+")
_CAPITALISED = re.compile(rf"(?<=\s)(?={CAPITAL})")


def _carries_on(key: str, last: str, piece: str) -> bool:
    """Whether a piece belongs to the value before it."""
    if last[-1] in ",;+/=" or piece[0] in ",;/=" or piece == "+" or re.search(r"\d -$|\b(ale|nebo)$", last):
        return True
    if re.match(r"\([^\d(]*[^\W\d]", piece) or (key == "viability" and re.match(r"[(+]|-\d", piece)):
        return True
    if key == "vulnerability":
        return not re.match(r"(?i:zv[ií][rř]e|humanoid|nemrtv|drak|lykan|nevid|animal|undead)|-$", piece)
    if key == "attack" and re.match(r"\(?\d+ ?[x×]", piece) and not piece[-1].isdigit():
        return True
    if key in ("attack", "defence") and last.endswith(")") and piece[0] == "+":
        return True
    return key not in ("size", "treasure", "alignment", "other") and piece[0].isalpha()


def _spaced(entry: Entry) -> list[str]:
    values: list[str] = []
    for piece in _PIECE.findall(entry.value) if len(entry.value) <= limits.LINE_LENGTH else [entry.value]:
        if values and _carries_on(entry.key, values[-1], piece):
            values[-1] += " " + piece
        else:
            values.append(piece)
    return values


def _width(entry: Entry) -> int:
    return max((number for number, value in enumerate(entry.values, 1) if value), default=0)


def count_columns(entries: list[Entry]) -> int:
    """Cells say so themselves. With spaces, most lines must agree."""
    counted = [entry for entry in entries if entry.key in _COUNTED and entry.value]
    widths = [_width(entry) for entry in counted if len(list(filter(None, entry.values))) > 1]
    if 2 * len(widths) > len(counted):
        return max(widths)
    votes = Counter(len(_spaced(entry)) for entry in counted)
    count = min(votes, key=lambda count: (-votes[count], count), default=1)
    return count if votes[count] > 1 else 1


def shares(entry: Entry, count: int) -> list[Entry] | None:
    """The entry of each column, unless it cannot be told which value is whose."""
    if not entry.key and _width(entry) > 1 and len(entry.values) > count:
        entry = entry._replace(label=entry.values[0], values=entry.values[1:])
    if len(entry.values) >= count or not entry.value:
        values = [*entry.values, *[""] * count][:count] if _width(entry) <= count else []
    else:
        values, words = _spaced(entry) if entry.key else [], entry.value.split()
        first = words[: len(words) // count]
        values = [" ".join(first)] * count if first * count == words else values
    return [entry._replace(values=(value,)) for value in values] if len(values) == count else None


def column_names(entries: list[Entry], count: int) -> tuple[list[str], list[Entry]]:
    """The names above the columns, and the entries that they came from."""
    first = next(number for number, entry in enumerate(entries) if entry.key in _COUNTED)
    above = [entry for entry in entries[:first] if not entry.key and entry.line != entries[first].line]
    named, lines = [entry for entry in entries if entry.key == "name"], list(filter(is_name, above))[-count:]
    for entry in (*named, *reversed(above)):
        if len(cells := [cell for cell in entry.values if cell]) in (count, count + 1):
            return cells[-count:], [entry]
    alike = len(lines) == count and len({len(_CAPITALISED.split(entry.value)) for entry in lines}) == 1
    for entry in named or (
        [] if alike else [entry for entry in above if not re.search(r"\d", entry.value)][-1:]
    ):
        for names in (entry.value.split(","), _CAPITALISED.split(entry.value), entry.value.split()):
            if len(names) == count:
                return [name.strip() for name in names], [entry]
    return ([entry.value for entry in lines], lines) if len(lines) == count else ([""] * count, [])
