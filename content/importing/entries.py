"""Lines as entries: a label with its values, or loose text."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from content.importing.cells import Cells
from content.importing.counts import count_alone, count_start, split_count
from content.importing.labels import LISTS, OF_A_SPELL, Label, exact_label, is_among, label_of
from content.importing.lines import PROSE, WORDY, Found, count_fighting, find_labels
from content.importing.words import without_brackets
from engine.core import limits

CAPITAL = "[A-ZÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ]"
_FIGURE = re.compile(r" ?[(+-]{0,3} ?\d")
_NEXT_NAME = re.compile(
    rf"[;.] ([^;.]{{1,60}}[^\W\d]\)?:?)$|, ([^;.,]{{1,60}}:)$"
    rf"|(?<=\S) ({CAPITAL}[^\W\d]{{2,}}(?: [^\W\d]+){{0,3}}):?$"
)
_UNKNOWN_LABEL = re.compile(rf"(?<=[^\s,;]) ({CAPITAL}[^\W\d_]{{1,20}}\.?(?: [^\W\d_]{{1,20}}){{0,2}}): ")
_CLAUSE_END = re.compile(r"[^\W\d]{4}[.!?] |[:;] ")
_CONJUNCTION = re.compile(r"^(?:a|i|and|plus|s|se|with|nebo|or|\+) ")
_SLASHED = re.compile(
    r"(?<![\w/])((?:[^\W\d]{2,15} ?/ ?){1,5}[^\W\d]{2,15}):?"
    r" ((?:[+-]?\d{1,6} ?/ ?){1,5}[+-]?\d{1,6})(?![\d/])"
)
_TIMES_FIRST = re.compile(r"\b(\d ?[x×]) ((?i:[úu][čc]|útok)\b:?)")
_MARKS = " ,;:-(|•·"


class Entry(NamedTuple):
    line: int
    values: tuple[str, ...]
    """One for each column."""
    label: str = ""
    """As it is written; loose text has none."""
    key: str = ""
    meant: str = ""
    heads: bool = False
    """It is the name at the head of a stat line."""
    source: str = ""
    """The whole line that it begins on."""

    @property
    def value(self) -> str:
        return " ".join(filter(None, self.values))

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" if self.label and self.value else self.label or self.value


def labelled(line: int, written: str, label: Label, *values: str) -> Entry:
    return Entry(line, values, written.strip(" :=-"), label.key, label.meant)


def as_name(entry: Entry) -> str:
    """Without the marks and the number of a heading."""
    return re.sub(r"^(?:\d+[.)]|[a-z]\)) ", "", entry.value.strip('#*_: "„“'))


def is_name(entry: Entry) -> bool:
    """Whether loose text could be a heading rather than a sentence, or the end of a value."""
    if entry.key or entry.label or len(entry.value) > 2 * limits.NAME_LENGTH:
        return False
    text = split_count(as_name(entry)).name
    fits = len(text) <= limits.NAME_LENGTH and len(text.split()) <= 7 and text[:1].isalpha()
    odd = re.search(r"[.!?,]$|[:=%]|\d\D+\d", text.partition("(")[0]) or ("/" in text and text[0].islower())
    return fits and not odd and not text.endswith(".")


def _loose(line: int, text: str) -> Iterator[Entry]:
    if text.strip(_MARKS + ".)") and not is_among("titles", text):
        yield Entry(line, (text,))


def _head(line: int, text: str, heads: bool) -> Iterator[Entry]:
    """What stands before a stat line's figures: a name, which may be the end of a sentence."""
    text = _CONJUNCTION.sub("", text.strip(_MARKS).lstrip(". "))
    if text and count_alone(text):
        yield Entry(line, (text,), key="count")
        return
    cut = max((end.end() for end in _CLAUSE_END.finditer(without_brackets(text))), default=0)
    cut = 0 if count_alone(text[cut:]) else cut
    cut += (count_start(text[cut:]) or 0) if split_count(text[cut:]).name == text[cut:] else 0
    if not is_name(Entry(line, (text[cut:],))):
        cut = text.rfind(" ") + 1
    name = Entry(line, (text[cut:],), heads=heads)
    if not is_name(name) or is_among("titles", text):
        yield from _loose(line, text)
    else:
        yield name
        yield from _loose(line, text[:cut].strip(_MARKS) if re.search(r"[^\W\d]{2}", text[:cut]) else "")


def _of_label(line: int, text: str, found: Found, value: str) -> Iterator[Entry]:
    """A label that we do not know ends the value too."""
    written = text[found.start + len(found.value) : found.end].strip(" .") if found.value else ""
    if found.value:
        yield Entry(line, (found.value,), written, found.label.key)
        yield from _loose(line, value)
        return
    unknown = [] if found.label.key in PROSE else list(_UNKNOWN_LABEL.finditer(without_brackets(value)))
    ends = [*(each.start() for each in unknown), len(value)]
    yield labelled(line, text[found.start : found.end], found.label, value[: ends[0]])
    for each, end in zip(unknown, ends[1:], strict=True):
        yield Entry(line, (value[each.end() : end],), each[1])


def _of_labels(line: int, text: str, found: list[Found], named: bool = False) -> Iterator[Entry]:
    """`named` is for what is in brackets after a name."""
    keys = [each.label.key for each in found]
    is_stat_line = count_fighting(text, found) > 1
    heads = is_stat_line and not named and bool({"viability", "hp"} & set(keys))
    before = text[: found[0].start].strip(_MARKS) if found else text
    if is_stat_line and (not named or count_alone(before)):
        yield from _head(line, before, heads)
    else:
        yield from _loose(line, before)
    if is_stat_line and re.search(r"[\d)]\.$", text):
        text = text[:-1]
    seen = set()
    for each, following in zip(found, [*found[1:], None], strict=False):
        seen.add(each.label.key)
        value = text[each.end : following.start if following else None].strip(" ,;|•·")
        value = re.sub(r"(?<=[\d)])(?: -| /|\.| a| and)$", "", value) if following and is_stat_line else value
        opens = following and following.label.key in ("viability", "hp", keys[0]) and each.label.key != "name"
        again = following and opens and (following.label.key in seen or seen >= {"attack", "defence"})
        name = _NEXT_NAME.search(value) if again else None
        yield from _of_label(line, text, each, value[: name.start()] if name else value)
        if name:
            yield from _head(line, name[name.lastindex or 0], heads)


def _unslashed(match: re.Match[str]) -> str:
    """`ÚČ/OČ 4/3` is `ÚČ: 4, OČ: 3`."""
    labels, values = (group.replace(" ", "").split("/") for group in match.groups())
    if len(labels) != len(values) or not all(map(exact_label, labels)):
        return match[0]
    return ", ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))


def _of_text(line: int, text: str) -> Iterator[Entry]:
    """Figures in brackets are a stat line, unless they belong to a list or a note."""
    if (
        text.startswith("#")
        and (label := exact_label(text.lstrip("# ")))
        and label.key in (*LISTS, "attributes", "coins")
    ):
        text = text.lstrip("# ")
    if len(text) > limits.LINE_LENGTH or text.startswith(("#", "//")) or text == "-":
        yield from () if is_among("titles", text.lstrip("# ")) else [Entry(line, (text,))]
        return
    at, text = 0, _TIMES_FIRST.sub(r"\2 \1", _SLASHED.sub(_unslashed, text))
    for bracket in re.finditer(r"\(_{5,}\)", without_brackets(text)):
        inside = text[bracket.start() + 1 : bracket.end() - 1]
        found = find_labels(inside)
        figures = count_fighting(inside, found)
        if not figures or (figures == 1 and found[0].label.key != "viability"):
            continue
        before = text[at : bracket.start()]
        labels = [
            each
            for each in find_labels(before)
            if each.firm or each.value or re.search(r"\d", before[each.end :])
        ]
        if labels and (figures == 1 or labels[-1].label.key in PROSE - {"name"}):
            break
        heads = bool({"viability", "hp"} & {each.label.key for each in (*labels, *found)})
        if labels and labels[0].start:
            yield from _head(line, before[: labels[0].start], heads)
            before = before[labels[0].start :]
            labels = find_labels(before)
        yield from _of_labels(line, before, labels) if labels else _head(line, before, heads)
        yield from _of_labels(line, inside, found, named=bool(before.strip(_MARKS)))
        at = bracket.end()
    rest = text[at:].lstrip(_MARKS + ".") if at else text
    if at and count_alone(rest):
        yield Entry(line, (rest,), key="count")
    else:
        yield from _of_labels(line, rest, find_labels(rest))


def _is_label_cell(cells: tuple[str, ...], number: int) -> bool:
    cell = cells[number]
    if not (label_of(cell) if number == 0 else exact_label(cell)):
        return False
    following = "".join(cells[number + 1 : number + 2])
    return not is_among("names", cell) or bool(_FIGURE.match(following) or (number == 0 and following))


def _of_cells(line: int, cells: tuple[str, ...]) -> Iterator[Entry]:
    filled = [cell for cell in cells if cell]
    if is_among("titles", " ".join(filled)):
        return
    starts = [number for number in range(len(cells)) if _is_label_cell(cells, number)]
    whole = [
        found[0]
        for cell in filled[:20]
        if len(filled) > 1 and (found := find_labels(cell[: limits.LINE_LENGTH])) and cell[found[0].end :]
    ]
    if len(filled) == 1 and (len(cells) == 1 or not starts):
        yield from _of_text(line, filled[0])
    elif any(each.firm for each in whole) or (len(whole) > 1 and not starts):
        yield from _of_text(line, " ".join(filled))
    elif starts and not any(cells[: starts[0]]):
        # In a row of names, a creature may well be called Tvor.
        taken = set(starts)
        starts = [start for start in starts if start == starts[0] or start - 1 not in taken]
        for start, end in pairwise([*starts, len(cells)]):
            label = label_of(cells[start]) or exact_label(cells[start])
            assert label
            yield labelled(line, cells[start], label, *cells[start + 1 : end])
    else:
        yield Entry(line, cells)


def _joined(last: Entry, entry: Entry) -> Entry | None:
    """A value on the line below its label, or one more attack or defence below the first."""
    if not last.key or entry.key or entry.label or entry.heads or entry.value.startswith("#"):
        return None
    if last.values in ((), ("",)) and entry.value.lower() in ("ano", "ne", "yes", "no"):
        return last._replace(values=entry.values)
    if last.values in ((), ("",)) and last.key not in PROSE - OF_A_SPELL - {"name", "notes"}:
        wordy = last.key in (*WORDY, *OF_A_SPELL, "name") and not is_among("names", last.label)
        is_value = _FIGURE.match(entry.value) or len(entry.value) < 3
        if wordy or is_value or not (is_name(entry) or is_among("names", last.label)):
            return last._replace(values=entry.values)
    if last.key in ("attack", "defence") and re.match(r"[(+]+\s?[+-]?\d|\d+\s?[/(]|(?i:nebo)\b", entry.value):
        joint = " " if last.value.endswith((",", "+")) else "; "
        if len(list(filter(None, last.values))) == 1 and len(last.value) < limits.LINE_LENGTH:
            return last._replace(values=(last.value + joint + entry.value,))
    return None


def _is_a_name(entry: Entry, following: Entry | None) -> bool:
    """Whether what looked like a label is a heading, such as `Obr` or `Zbroj oživlá`."""
    if not entry.value and is_among("names", entry.label):
        return True
    return (
        entry.key in LISTS
        and ":" not in entry.source
        and following is not None
        and following.key == "viability"
    )


def read_entries(rows: list[Cells]) -> list[Entry]:
    entries: list[Entry] = []
    for row in rows:
        source = " ".join(filter(None, row.cells))
        for entry in _of_cells(row.line, row.cells) if any(row.cells) else ():
            if entries and (joined := _joined(entries[-1], entry)):
                entries[-1] = joined
            else:
                entries.append(entry._replace(source=source))
    return [
        Entry(entry.line, (str(entry).replace(": ", " ", 1),), source=entry.source)
        if _is_a_name(entry, following)
        else entry
        for entry, following in zip(entries, [*entries[1:], None], strict=False)
    ]
