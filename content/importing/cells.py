"""Text as lines of cells, whether tabs, pipes, semicolons, commas or wide gaps part them."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from content.importing.labels import FIGHTING, label_of
from engine.core.refusal import Refusal
from engine.core.spelling import printable

MOST_LINES = 20_000

_TIDY = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("\ufeff\u200b\u00ad", "")
    | {"½": " 1/2", "¼": " 1/4", "⁄": "/"}
)
_MARKUP = re.compile(r"\*\*|__|^\s*[*•·>]\s+|^\s*-\s+(?=[^\W\d])")
_RULE = re.compile(r"[\s|:=_*+-]*|\W*sep=.\W*|```\w*", re.IGNORECASE)


class Cells(NamedTuple):
    line: int
    cells: tuple[str, ...]


def is_header(cells: Sequence[str]) -> bool:
    """Whether these are the labels of a table that has a creature on each row."""
    filled = [cell for cell in cells if cell]
    keys = [label.key for cell in filled if (label := label_of(cell))]
    if len(keys) < 2 or not set(keys) & set(FIGHTING) or any(re.match(r"[(+-]*\d", c) for c in filled):
        return False
    return 3 * len(keys) > len(filled)


def _delimiter(lines: list[str]) -> str:
    """The one that parts labels from what follows them, if the text is CSV."""
    for delimiter in ";\t,":
        rows = [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines if delimiter in line]
        if any(map(is_header, rows)) or sum(bool(label_of(row[0])) for row in rows) >= 2:
            return delimiter if delimiter != "\t" or any('\t"' in line for line in lines) else ""
    return ""


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    first = 1
    try:
        for row in reader:
            yield first, row
            first = reader.line_num + 1
    except csv.Error as error:
        raise Refusal("import.not_csv", line=first, cause=str(error)) from None


def _split(line: str) -> list[str]:
    if "|" in line:
        return line.strip().removeprefix("|").removesuffix("|").split("|")
    return line.split("\t") if "\t" in line else re.split(r" {3,}", line.strip())


def read_cells(text: str) -> list[Cells]:
    """Empty lines and ruled ones are left out."""
    lines = re.split(r"\r\n|[\r\n]", unicodedata.normalize("NFC", text).translate(_TIDY))
    if len(lines) > MOST_LINES:
        raise Refusal("import.too_long", limit=MOST_LINES)
    delimiter = _delimiter(lines)
    rows = _csv_rows(lines, delimiter) if delimiter else enumerate(map(_split, lines), 1)
    found = []
    for number, row in rows:
        whole = (delimiter or " ").join(row)
        if whole.strip(delimiter + " ") and (whole.strip() == "-" or not _RULE.fullmatch(whole)):
            cells = (_MARKUP.sub("", "; ".join(cell.strip().split("\n"))) for cell in row)
            found.append(Cells(number, tuple(map(printable, cells))))
    return found
