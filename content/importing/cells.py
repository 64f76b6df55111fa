"""Text as lines of cells, whether tabs, pipes, semicolons, commas or wide gaps part them."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from content.importing.labels import FIGHTING, column_label, label_of
from engine.core.refusal import Refusal
from engine.core.spelling import printable

MOST_LINES = 20_000
MOST_CELLS = 1_000
_OF_A_TABLE = FIGHTING | {"str", "weapon_strength", "damage", "quality", "price", "weight", "mana", "casting"}

_TIDY = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("\ufeff\u200b\u00ad", "")
    | {"½": " 1/2", "¼": " 1/4", "⁄": "/", "’": "'"}
)
COLOUR_CODES = re.compile(r"\x1b\[[\d;]{0,20}m")
"""As text copied from a terminal has."""
_MARKUP = re.compile(r"\*\*|__|^\s*[*•·>]\s+|^\s*-\s+(?=[^\W\d])")
_LEADER = re.compile(r"^([^\W\d_][\w ]{0,30}?):? ?[._…]{3,}+ ?(?=[\w(+-])")
"""The dots that lead from a label to its value on a form."""
_RULE = re.compile(r"[\s|:=_*+-]*|\W*sep=.\W*|```\w*", re.IGNORECASE)


class Cells(NamedTuple):
    line: int
    cells: tuple[str, ...]
    uneven: bool = False
    """A row of a table with only spaces in it, whose figures are more or fewer than the columns."""


def is_header(cells: Sequence[str]) -> bool:
    """Whether these are the labels of a table that has a creature, a spell or a thing on each row."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(
        re.match(r"[(+-]{0,3}\d", cell) or re.search(r": ?\S", cell) for cell in filled
    ):
        return False
    if re.search(r" \w{4,}[.!?]$", filled[-1]) and not column_label(filled[-1]):
        return False  # A sentence with a few labels' words between its commas.
    keys = [label.key for cell in filled[:MOST_CELLS] if (label := column_label(cell))]
    return (
        len(set(keys)) > 1 and not _OF_A_TABLE.isdisjoint(keys) and 3 * len(keys) > len(filled[:MOST_CELLS])
    )


def _delimiter(lines: list[str]) -> str:
    """The one that parts labels from what follows them, if the text is CSV."""
    for delimiter in ";\t,":
        rows = [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines if delimiter in line]
        has_header = any(map(is_header, rows))
        labelled = sum(bool(label_of(row[0])) for row in rows)
        if has_header or (labelled >= 2 and 2 * labelled >= len(rows)):
            return delimiter if delimiter != "\t" or any('\t"' in line for line in lines) else ""
    return ""


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    first = 1
    try:
        for row in reader:
            label, _colon, value = "".join(row[:1]).partition(": ")
            is_labelled = value and label_of(label) and first == reader.line_num
            yield first, [lines[first - 1].rstrip(delimiter)] if is_labelled else row
            first = reader.line_num + 1
    except csv.Error as error:
        raise Refusal("import.not_csv", line=first, cause=str(error)) from None


def _split(line: str) -> list[str]:
    if "|" in line:
        return line.strip().removeprefix("|").removesuffix("|").split("|")
    return line.split("\t") if "\t" in line else re.split(r" {3,}", line.strip())


def read_cells(text: str) -> list[Cells]:
    """Empty lines and ruled ones are left out."""
    lines = re.split(
        r"\r\n|[\r\n]", unicodedata.normalize("NFC", COLOUR_CODES.sub("", text)).translate(_TIDY)
    )
    if len(lines) > MOST_LINES:
        raise Refusal("import.too_long", limit=MOST_LINES)
    delimiter = _delimiter(lines)
    rows = _csv_rows(lines, delimiter) if delimiter else enumerate(map(_split, lines), 1)
    found = []
    for number, row in rows:
        whole = (delimiter or " ").join(row)
        if whole.strip(delimiter + " ") and (whole.strip() == "-" or not _RULE.fullmatch(whole)):
            cells = ("; ".join(cell.strip().split("\n")) for cell in row)
            cells = (_MARKUP.sub("", _LEADER.sub(r"\1: ", cell)) for cell in cells)
            found.append(Cells(number, tuple(map(printable, cells))))
    return found
