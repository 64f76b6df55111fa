"""A spell's description as a row of the table of spells. What it does is left to the GM."""

import re
from collections.abc import Iterator
from itertools import groupby

from content.importing.draft import Draft, Reader
from content.importing.entries import Entry
from content.importing.figures import Figures, reader, signed
from content.importing.identity import read_identity
from content.importing.labels import OF_A_SPELL, exact_label
from content.importing.words import COUNT, DICE, MANA, NUMBER, dice, number, plain
from engine.core.refusal import Refusal
from engine.magic.durations import read_duration

_FATHOMS = r"sah[uy]?|s|fathoms?"
_SELF = re.compile(r"0|(?:jen |pouze |sam )?(?:kouzelnik|hranicar|sesilatel|na sebe|self|(?:the )?caster)")
_VIABILITY = r"(?:zivotaschopnost|zvt|viability)"
_BY_VIABILITY = re.compile(
    rf"(?:(\d{{1,3}})\+)?(?:(\d{{1,3}})[x*]?)?{_VIABILITY}(?:[x*](\d{{1,3}}))?(?:\+(\d{{1,3}}))?(?:{MANA})?"
)
_FOR_EACH = re.compile(
    rf"({NUMBER}) ?(?:{MANA})? ?(?:za|na|per|a|/) ?(?:kazd\w+ |1 )?(kolo|round|smenu|shift)"
)
_TIME = re.compile(rf"({DICE}|\d{{1,4}}(?: ?(?:-|az) ?\d{{1,4}})?|{COUNT}) ?([a-z]+)\.?")
_AT_ONCE = re.compile(r"0|ihned|hned|okamzit\w*|instant\w*|at once|immediate\w*")
_TRAP = re.compile(r"([a-z. +]{3,30}?)[ ~:,/-]{1,3}(\d{1,3})\b(.*)")
_ALIAS = re.compile(r"(.+?) ?(?:\*([^*]+)\*?|\(([^()]+)\))")


@reader
def _read_mana(draft: Draft, entry: Entry) -> Figures | None:
    text = plain(entry.value)
    if re.fullmatch("zadna|none", text):
        return Figures({"mana": 0})
    if match := _BY_VIABILITY.fullmatch(re.sub("[ ()]", "", text)):
        if re.search(r"\+ ?\d+ ?\) ?[x*]|[x*] ?\(", text):
            return None
        factor = int(match[2] or 1) * int(match[3] or 1)
        return Figures({"mana": int(match[1] or 0) + int(match[4] or 0), "per_viability": factor})
    if (match := _FOR_EACH.fullmatch(text)) and number(match[1]):
        return Figures(
            {"mana": number(match[1]), "buys": "rounds" if match[2] in ("kolo", "round") else "shifts"}
        )
    first = re.search(rf"(?<![\w.,]){NUMBER}(?: (?:nebo|az|or) \d+)? ?{MANA}", text)
    value = signed(text[first.start() if first else 0 :], MANA)
    return Figures({"mana": value.number}, value.whole and not (first and first.start())) if value else None


@reader
def _read_range(draft: Draft, entry: Entry) -> Figures | None:
    text = plain(entry.value)
    if re.fullmatch(r"dot[ye]k(em)?|touch", text) or _SELF.fullmatch(text):
        return Figures({})
    text = re.sub(r"^(?:do|az|max\.?|up to) ", "", text)
    value = signed(text, _FATHOMS)
    in_fathoms = re.match(rf"(?:{NUMBER}|{COUNT}) ?(?:$|[(,;]|(?:{_FATHOMS})\b)", text)
    return Figures({"range": value.number}, value.whole) if value and in_fathoms else None


@reader
def _read_targets(draft: Draft, entry: Entry) -> Figures | None:
    text = plain(entry.value)
    if _SELF.fullmatch(text):
        return Figures({"targets": 0})
    if match := re.fullmatch(
        rf"(?:koule|kruh|sphere|circle)?(?: o | of )?(?:polomeru?|radius) (\d{{1,4}}) ?(?:{_FATHOMS})", text
    ):
        return Figures({"radius": int(match[1]), "unaimed": True})
    beings = r"(?:tvor|postav|nestvur|osob|bytost|cil|creature|target|person)\w*"
    match = re.match(rf"(?:az |nejvyse |max\.? |up to )?({COUNT}) {beings}", text)
    return Figures({"targets": number(match[1])}, match.end() == len(text)) if match else None


@reader
def _read_time(draft: Draft, entry: Entry) -> Figures | None:
    text = plain(entry.value)
    if _AT_ONCE.fullmatch(text):
        return Figures({}) if entry.key == "lasts" else Figures({"casting": "1 round"}, whole=False)
    if not (match := _TIME.match(text)):
        return None
    amount = str(number(match[1])) if re.fullmatch(COUNT, match[1]) else dice(match[1].replace("az", "-"))
    time = f"{amount} {entry.value[match.start(2) : match.end(2)]}"
    try:
        read_duration(time)
    except Refusal:
        return None
    return Figures({entry.key: time}, match.end() == len(text))


def _read_trap(draft: Draft, entry: Entry) -> None:
    """`Odl ~ 9 ~ 0`: the attributes, the danger, and what luck is worth, which is the GM's."""
    if re.fullmatch("zadna|neni|ne|none|no", plain(entry.value)):
        return
    match = _TRAP.fullmatch(plain(entry.value))
    words = [word.strip(" .") for word in match[1].split("+")] if match else []
    saves = [
        word if word in ("roz", "zvt") else label.key if (label := exact_label(word)) else ""
        for word in words
    ]
    if not match or not int(match[2]) or not draft.put({"trap": saves, "danger": int(match[2])}):
        draft.keep(entry, "import.unread")
    elif not re.fullmatch(r"[ ~:,/-]*(0|nic)?", match[3]):
        draft.keep(entry, "import.partly", value=f"{match[1].strip()} ~ {match[2]}")


@reader
def _read_class(draft: Draft, entry: Entry) -> Figures | None:
    found = read_identity(entry.value, draft.book, ("class",))
    return Figures({**found.table}, not found.rest and not found.branch) if found.table else None


_READERS: dict[str, Reader] = {
    "mana": _read_mana,
    "range": _read_range,
    "targets": _read_targets,
    "casting": _read_time,
    "lasts": _read_time,
    "trap": _read_trap,
    "class": _read_class,
    "formula": reader(lambda draft, entry: Figures({"aliases": [entry.value.strip('*_„“"')]})),
}


def _with_prose(entries: list[Entry]) -> Iterator[Entry]:
    """The lines below the figures are the description, word for word."""
    last = max((entry.line for entry in entries if entry.key in (*OF_A_SPELL, "mana")), default=0)
    for line, group in groupby(entries, key=lambda entry: entry.line):
        first, *others = group
        if line <= last or (first.key in (*_READERS, "notes") and not others):
            yield from (first, *others)
        else:
            is_whole = all(entry.value in first.source for entry in (first, *others))
            text = first.source if is_whole and first.source else " ".join(map(str, (first, *others)))
            yield Entry(line, (text,), key="notes")


def read_spell(draft: Draft, entries: list[Entry]) -> None:
    if named := _ALIAS.fullmatch(draft.name):
        draft.name, draft.table["aliases"] = named[1], [named[2] or named[3]]
    draft.read(_with_prose(entries), _READERS)
    if "mana" not in draft.table:
        draft.remark_on_all("import.no_mana")
    if not draft.book.find(draft.chart, draft.name):
        draft.table["judged"] = True
