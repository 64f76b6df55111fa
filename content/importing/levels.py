"""A class's table of levels, as a GM copies it from a book: experience, mana, attacks and the like."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from content.importing.cells import Cells
from content.importing.identity import read_identity
from content.importing.words import NUMBER, RATE, number, parts, plain, rate
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.creatures.attributes import CLASSES

_COLUMNS = {
    "level": r"uroven|urovne|ur|level|lvl",
    "xp": r"zkusenost\w*|zt|zk|xp|exp\w*",
    "mana": r"magenergie|mag[yu]?|mana",
    "attacks": r"utok[yu]?|attacks",
    "spells": r"kouzla|kouzel|spells",
    "training": r"vycvik\w*|cena|training|cost",
    "hp": r"zivot[yu]|hp",
}
_IN_A_SENTENCE = re.compile(r"(?:(\d{1,2})\.? ?(?:uroven|level)|(?:uroven|level) (\d{1,2}))\W+(?P<rest>.+)")
_LEVEL = re.compile(r"(\d{1,2})\.?")


class LevelTable(NamedTuple):
    line: int
    profession: str
    """Empty if nothing near the table names a class."""
    figures: dict[str, dict[str, Any]]
    """By key and level."""
    unread: list[str]
    """The headings of the columns that mean nothing here."""
    lines: frozenset[int]


def _key_of(heading: str) -> str:
    return next(
        (key for key, words in _COLUMNS.items() if re.search(rf"\b(?:{words})\b", plain(heading))), ""
    )


def _cells(row: Cells) -> list[str]:
    return list(row.cells) if len(row.cells) > 1 else row.cells[0].split()


def _is_a_header(cells: list[str]) -> bool:
    keys = list(map(_key_of, cells))
    return keys[:1] == ["level"] and any(keys[1:]) and not any(re.search(r"\d|:", cell) for cell in cells)


def _in_sentences(rows: list[Cells]) -> tuple[list[list[str]], int]:
    """Lines such as `6. úroveň: 13 000 zk., 12 magů, 1 útok`, as a table."""
    levels: dict[str, dict[str, str]] = {}
    for row in rows:
        if not (match := _IN_A_SENTENCE.fullmatch(plain(" ".join(row.cells)))):
            break
        figures = (re.search(rf"\d+/\d|{NUMBER}", part) for part in parts(match["rest"]))
        own = levels[match[1] or match[2]] = {_key_of(each.string): each[0] for each in figures if each}
        own |= {"attacks": str(rate(often))} if (often := RATE.search(match["rest"])) else {}
    keys = [key for key in _COLUMNS if any(key in figures for figures in levels.values())]
    table = [
        ["level", *keys],
        *([level, *(own.get(key, "") for key in keys)] for level, own in levels.items()),
    ]
    return (table, len(levels)) if keys else ([], 0)


def _upright(rows: list[Cells]) -> tuple[list[list[str]], int]:
    """The table that begins here with its header first, and how many lines it has. It may lie on its side."""
    table = [_cells(rows[0])]
    across = _key_of(table[0][0]) == "level" and table[0][2:] and all(map(_LEVEL.fullmatch, table[0][1:]))
    if not across and not _is_a_header(table[0]):
        return _in_sentences(rows)
    for cells in map(_cells, rows[1:]):
        if not cells or not (
            _key_of(cells[0]) and not cells[0].endswith(":") if across else _LEVEL.fullmatch(cells[0])
        ):
            break
        if len(cells) > len(table[0]) or (len(cells) < len(table[0]) and (across or len(rows[0].cells) == 1)):
            raise Refusal("import.uneven_levels", line=rows[len(table)].line)
        table.append(cells)
    return ([list(column) for column in zip(*table, strict=True)] if across else table), len(table)


def _figure(key: str, text: str) -> str:
    text = re.sub(r" ?(?:zl|zt|mag\w*)\.?$", "", plain(text)).strip()
    if key == "hp":
        return text.removeprefix("+")
    return str(number(text)) if re.fullmatch(NUMBER, text) else text.replace(",", ".")


def level_tables(rows: list[Cells], book: Rulebook, unnamed: str) -> Iterator[LevelTable]:
    """The class is named on the line above each, or else by `unnamed`."""
    at = 0
    while at < len(rows):
        table, length = _upright(rows[at:]) if rows[at].cells[0] else ([], 0)
        if length < 2:
            at += 1
            continue
        (header, *body), above = table, rows[at - 1 : at]
        captions = [*(" ".join(row.cells) for row in above), " ".join(header), unnamed]
        named = [
            read_identity(_as_nominative(text, book), book, ("class",)).table.get("class", "")
            for text in captions
        ]
        figures: dict[str, dict[str, Any]] = {}
        for cells in body:
            for key, text in zip(map(_key_of, header[1:]), cells[1:], strict=False):
                if key and text.strip("- "):
                    figures.setdefault(key, {})[cells[0].rstrip(".")] = _figure(key, text)
        lines = frozenset(row.line for row in rows[at - bool(above and named[0]) : at + length])
        unread = [heading for heading in header[1:] if heading and not _key_of(heading)]
        yield LevelTable(rows[at].line, next(filter(None, named), ""), figures, unread, lines)
        at += length


def _as_nominative(text: str, book: Rulebook) -> str:
    """`Tabulka úrovní bojovníka` names a class too."""
    forms = (book.find_inflected(CLASSES, word) for word in re.findall(r"[^\W\d]+", text))
    return next((found[0].name for found in forms if found), text)
