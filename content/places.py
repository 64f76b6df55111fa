"""The short forms in which an encounter gives hexes and groups."""

import re

from content.keys import spellings
from engine.board.hexes import Hex
from engine.spelling import fold


def read_hexes(text: str) -> tuple[Hex, ...]:
    """Hexes, and straight lines of them: `h7 c1-c6`."""
    hexes: list[Hex] = []
    for word in fold(text).replace(",", " ").replace(";", " ").split():
        first, last = Hex.parse(word.partition("-")[0]), Hex.parse(word.split("-", 1)[-1])
        low, high = sorted((first.row, last.row))
        column = [Hex(first.column, row) for row in range(low, high + 1)]
        hexes += column if first.column == last.column else first.line_to(last)
    return tuple(dict.fromkeys(hexes))


def group_table(text: str) -> dict[str, object]:
    """`goblin x3 hidden`, of which all after the name is optional."""
    words, table = text.split(), dict[str, object]()
    while len(words) > 1:
        if count := re.fullmatch(r"[x×](\d+)|(\d+)[x×]", words[-1].lower()):
            table["count"] = count[1] or count[2]
        elif fold(words[-1]) in map(fold, spellings("hidden")):
            table["hidden"] = True
        else:
            break
        words.pop()
    return {"name": " ".join(words), **table}
