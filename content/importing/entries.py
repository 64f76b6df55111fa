"""Lines as entries: a label with its values, or loose text."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from content.importing.cells import Cells
from content.importing.labels import OTHER, Label, exact_label, label_of
from engine.core import limits

CAPITAL = "[A-ZÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ]"
_WORD = re.compile(r"[^\W\d_]+\.?")
_FIGURE = re.compile(r"\s*[(+-]*\s?\d")
_SIZE = re.compile(r"\s+(A0|[A-E])\b")
_NEXT_NAME = re.compile(rf"(?<=\S) ({CAPITAL}[^\W\d]{{2,}}(?: [^\W\d]+){{0,3}}):?$")
_WORDY = ("vulnerability", "treasure", "alignment", OTHER)


class Entry(NamedTuple):
    line: int
    values: tuple[str, ...]
    """One for each column."""
    label: str = ""
    """As it is written; loose text has none."""
    key: str = ""
    meant: str = ""

    @property
    def value(self) -> str:
        return " ".join(filter(None, self.values))

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" if self.label else self.value


class _Found(NamedTuple):
    start: int
    end: int
    label: Label
    colon: bool


def labelled(line: int, written: str, label: Label, *values: str) -> Entry:
    return Entry(line, values, written.strip(" :=-"), label.key, label.meant)


def _label_at(text: str, words: list[re.Match[str]], opens: bool) -> _Found | None:
    """The longest label that begins with the first of these words. Most is forgiven at a line's start."""
    start = words[0].start()
    for word in reversed(words):
        written, rest = text[start : word.end()], text[word.end() :]
        if re.search(r"[^\w .]|\d", written):
            continue
        colon = re.match(r"\s*[:=]| - (?!.*(?:^| )-(?: |$))" if opens else r"\s*[:=]", rest)
        label = label_of(written) if opens or (colon and len(written) > 7) else exact_label(written)
        if label is None:
            continue
        if colon:
            return _Found(start, word.end() + colon.end(), label, True)
        fits = _SIZE.match(rest) if label.key == "size" else label.key != "name" and _FIGURE.match(rest)
        bare = re.match(r"\s*($|-|viz\b|pouze\b|[a-e]0?$)", rest) and label.key not in ("name", "weapon")
        wordy = label.key in _WORDY and exact_label(written) and not text.endswith(".") and len(written) > 5
        if fits or (opens and bare and not (label.meant and not rest)) or wordy:
            return _Found(start, word.end(), label, False)
    return None


def _labels_in(text: str) -> list[_Found]:
    """Copying from a web page loses line breaks, so a label may stand anywhere outside brackets."""
    words, found = list(_WORD.finditer(text)), list[_Found]()
    for number, word in enumerate(words if re.search(r"[\d:]", text) else words[:1]):
        before = text[: word.start()]
        if (found and word.start() < found[-1].end) or before.count("(") > before.count(")"):
            continue
        if label := _label_at(text, words[number : number + 3], opens=not before):
            found.append(label)
    if (
        len(found) == 1
        and found[0].start
        and text[found[0].start].islower()
        and found[0].label.key != "viability"
    ):
        return []  # Such as `Zvláštní útok: jed`.
    if found and found[0].start == 0 and found[0].label.key in ("notes", "name") and len(found) < 3:
        return [each for each in found if each.colon]
    if len(found) >= 3 or (found and found[0].start == 0 and found[0].label.key != OTHER):
        return found
    return [each for each in found if each.colon or each.start == 0]


def _of_text(line: int, text: str) -> Iterator[Entry]:
    found = _labels_in(text) if len(text) <= limits.LINE_LENGTH and not text.startswith(("#", "//")) else []
    if loose := text[: found[0].start].strip(" ,;:-(") if found else text:
        yield Entry(line, (loose,))
    firsts = {each.start for each in found if each.label.key == found[0].label.key == "viability"}
    for each, end in zip(found, [*(later.start for later in found[1:]), len(text)], strict=False):
        value = text[each.end : end].strip(" ,;")
        name = _NEXT_NAME.search(value) if end in firsts and each.label.key != "name" else None
        written = text[each.start : each.end]
        yield labelled(line, written, each.label, value[: name.start()] if name else value)
        if name:
            yield Entry(line, (name[1],))


def _of_cells(line: int, cells: tuple[str, ...]) -> Iterator[Entry]:
    filled = [cell for cell in cells if cell]
    starts = [n for n, cell in enumerate(cells) if label_of(cell) and (n == 0 or exact_label(cell))]
    if len(filled) == 1 and (len(cells) == 1 or not starts):
        yield from _of_text(line, filled[0])
    elif any(re.search(r": ?\S", cell) and _labels_in(cell[: limits.LINE_LENGTH]) for cell in filled):
        yield from _of_text(line, " ".join(filled))
    elif starts and not any(cells[: starts[0]]):
        # In a row of names, a creature may well be called Tvor.
        starts = [start for start in starts if start == starts[0] or start - 1 not in starts]
        for start, end in pairwise([*starts, len(cells)]):
            label = label_of(cells[start])
            assert label
            yield labelled(line, cells[start], label, *cells[start + 1 : end])
    else:
        yield Entry(line, cells)


def _joined(last: Entry, entry: Entry) -> Entry | None:
    """A value on the line below its label, or one more attack or defence below the first."""
    if not last.key or entry.key or entry.value.startswith("#"):
        return None
    if last.values in ((), ("",)) and (
        _FIGURE.match(entry.value) or not is_name(entry) or len(entry.value) < 3
    ):
        return last._replace(values=entry.values)
    if last.key in ("attack", "defence") and re.match(r"[(+]+\s?[+-]?\d|\d+\s?[/(]|(?i:nebo)\b", entry.value):
        joint = " " if last.value.endswith((",", "+")) else "; "
        if len(list(filter(None, last.values))) == 1 and len(last.value) < limits.LINE_LENGTH:
            return last._replace(values=(last.value + joint + entry.value,))
    return None


def as_name(entry: Entry) -> str:
    """Without the marks and the number of a heading."""
    return re.sub(r"^\d+[.)] ", "", entry.value.strip('#*_: "„“'))


def is_name(entry: Entry) -> bool:
    """Whether loose text could be a heading rather than a sentence, or the end of a value."""
    text = as_name(entry)
    fits = len(text) <= limits.NAME_LENGTH and len(text.split()) <= 7 and text[:1].isalpha()
    odd = re.search(r"[.!?,]$|[:=%]|\d\D+\d", text.partition("(")[0]) or ("/" in text and text[0].islower())
    return fits and not entry.key and not odd and not text.endswith(".")


def read_entries(rows: list[Cells]) -> list[Entry]:
    entries: list[Entry] = []
    for line, cells in rows:
        for entry in _of_cells(line, cells) if any(cells) else ():
            last = entries[-1] if entries else None
            if last and last.key in (*_WORDY, "name") and not entry.key and last.values == ("",):
                entries[-1] = last._replace(values=entry.values)
            elif last and (joined := _joined(last, entry)):
                entries[-1] = joined
            else:
                entries.append(entry)
    return entries
