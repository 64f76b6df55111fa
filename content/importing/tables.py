"""Rows of labels with rows of values under them, in cells or with only spaces between."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from content.importing.cells import Cells, is_header
from content.importing.entries import Entry, labelled
from content.importing.labels import FIGHTING, LISTS, column_label, exact_label, label_of
from engine.core import limits

_VALUE = re.compile(r"(?:\([^()]*\)|[^ (]|\()+")
_FIGURE = re.compile(r"[(+-]{0,2}\d|-$")
_UNIT = re.compile(r"(?:mn|kg|zl|st|md|gp|sp|cp|sáh[ůy]?),?|\(.*")
_FEWEST = 3


def header_keys(cells: tuple[str, ...]) -> list[str]:
    return [label.key if (label := column_label(cell)) else "" for cell in cells]


def _spaced_labels(text: str) -> tuple[str, ...]:
    """The labels of a line that has little else."""
    words, cells, unknown = text.split(), list[str](), 0
    if re.search(r"[\d:,]", text) or len(words) > 40:
        return ()
    while words and unknown < 2:
        length = next((n for n in (3, 2, 1) if _is_label(" ".join(words[:n]))), 0)
        if not length and cells and words[0].startswith("("):
            cells[-1] += " " + words[0]
        else:
            cells.append(" ".join(words[: length or 1]))
            unknown += not length
        del words[: length or 1]
    return tuple(cells) if len(cells) >= _FEWEST + 2 * unknown and unknown < 2 else ()


def _is_label(text: str) -> bool:
    return bool(exact_label(text) or (" " not in text and (label := column_label(text)) and not label.meant))


def _spaced_values(text: str, named: bool) -> tuple[str, ...]:
    """A name is the words before the first figure. A unit or a bracket belongs to the figure before it."""
    cells, in_name = list[str](), named
    for piece in _VALUE.findall(text):
        in_name &= not _FIGURE.match(piece)
        if cells and (in_name or _UNIT.fullmatch(piece) or cells[-1].endswith(",")):
            cells[-1] += " " + piece
        else:
            cells.append(piece)
    return tuple(cells)


def has_names(header: tuple[str, ...]) -> bool:
    """Whether each row under it is a thing of its own, rather than a part of the block above."""
    keys = header_keys(header)
    return is_header(header) and ("name" in keys or keys[0] in ("", *LISTS))


def with_cells(rows: list[Cells]) -> Iterator[Cells]:
    """A table that was copied from a PDF has only spaces between its cells."""
    header: tuple[str, ...] = ()
    named = False
    for row in rows:
        text = " ".join(filter(None, row.cells))
        if len(text) > limits.LINE_LENGTH or ":" in text:
            header = ()
        elif len(row.cells) == 1 and (labels := _spaced_labels(text)):
            header, named = labels, has_names(labels)
            row = row._replace(cells=labels)
        elif is_header(row.cells):
            header = ()
        elif header and len(row.cells) != len(header) and re.search(r"\d", text):
            cells = _spaced_values(text, named)
            if len(cells) == len(header):
                row = row._replace(cells=cells)
            elif named and sum(bool(_FIGURE.match(cell)) for cell in cells) > 1 and text[0].isalpha():
                row = Cells(row.line, cells, uneven=True)
        yield row


def is_row_of_labels(cells: tuple[str, ...]) -> bool:
    """Such as `SIL OBR ODL INT CHAR`, whose values are on the next line."""
    filled = [cell for cell in cells if cell]
    keys = {label.key for cell in filled if (label := exact_label(cell))}
    return is_header(cells) or (len(keys) >= _FEWEST and 3 * len(keys) > 2 * len(filled))


def fits_under(header: Cells, row: Cells, is_first: bool) -> bool:
    """Each row under a stat block's figures is one more monster, but scores have only one."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) < 2 or len(row.cells) > len(header.cells) or (label_of(filled[0]) and len(filled) == 2):
        return False
    return is_first or not FIGHTING.isdisjoint(header_keys(header.cells))


def under(header: Cells, row: Cells) -> list[Entry]:
    """The row's cells, each with the label of its column."""
    return [
        labelled(row.line, written, label, cell)
        if (label := column_label(written))
        else Entry(row.line, (cell,), written)
        for written, cell in zip_longest(header.cells[: len(row.cells)], row.cells, fillvalue="")
        if cell
    ]
