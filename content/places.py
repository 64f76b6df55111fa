"""The short forms in which an encounter gives hexes and groups."""

import re

from content.keys import spellings
from engine.board.hexes import Hex
from engine.core.spelling import fold


def read_hexes(text: str) -> tuple[Hex, ...]:
    """Hexes, and straight lines of them: `h7 c1-c6`."""
    hexes: list[Hex] = []
    for word in fold(text).replace(",", " ").replace(";", " ").split():
        first, last = Hex.parse(word.partition("-")[0]), Hex.parse(word.split("-", 1)[-1])
        low, high = sorted((first.row, last.row))
        column = [Hex(first.column, row) for row in range(low, high + 1)]
        hexes += column if first.column == last.column else first.line_to(last)
    return tuple(dict.fromkeys(hexes))


def read_group(text: str) -> tuple[str, int, bool]:
    """The name, count and hiddenness in `goblin x3 hidden`. A count that is not given is 0."""
    words, count, hidden = text.split(), 0, False
    while words:
        if times := re.fullmatch(r"[x×]0*([1-9]\d{0,8})|([1-9]\d{0,8})[x×]", words[-1].lower().rstrip(",")):
            count = int(times[1] or times[2])
        elif fold(words[-1]).rstrip(",") in map(fold, spellings("hidden")):
            hidden = True
        else:
            break
        words.pop()
    return " ".join(words).rstrip(","), count, hidden


def group_table(text: str) -> dict[str, object]:
    name, count, hidden = read_group(text)
    return {"name": name, "count": count or 1, "hidden": hidden}
