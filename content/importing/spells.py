"""A spell's or a magic item's description as a row of its table."""

import re
from collections.abc import Iterator
from itertools import groupby

from content.effect_lines.defining import USUAL_RANGE, charges_by_name, is_for_foes, kind_by_name
from content.effect_lines.reading import read_effect
from content.importing.draft import Draft, Reader
from content.importing.effects import DICE_FOR_MANA, is_an_effect, read_effects
from content.importing.entries import Entry
from content.importing.figures import Figures, counted, read_weight, reader, signed
from content.importing.gear import read_price
from content.importing.identity import read_identity
from content.importing.labels import OF_A_SPELL
from content.importing.words import COUNT, DICE, MANA, NUMBER, dice, number, plain
from content.values import EFFECT
from engine.core.refusal import Refusal
from engine.magic.durations import read_duration
from engine.magic.effect_lines import ANY_NUMBER

_FATHOMS = r"sah[uy]?|s|fathoms?"
_SELF = re.compile(r"0|(?:jen |pouze |sam )?(?:kouzelnik|hranicar|sesilatel|na sebe|self|(?:the )?caster)")
_VIABILITY = r"(?:zivotaschopnost|zvt|viability)"
_BY_VIABILITY = re.compile(
    rf"(?:(\d{{1,3}})\+)?(?:(\d{{1,3}})[x*]?)?{_VIABILITY}(?:[x*](\d{{1,3}}))?(?:\+(\d{{1,3}}))?(?:{MANA})?"
)
_FOR_EACH = re.compile(
    rf"({NUMBER}) ?(?:{MANA})? ?(?:za|na|per|a|/) ?(?:kazd\w+ |1 )?(kolo|round|smenu|shift)"
)
_FOR_DISTANCE = re.compile(
    rf"(?:(?P<first>{NUMBER}) ?(?:{MANA})? ?(?:\+|plus|a) ?)?(?P<more>{NUMBER}) ?(?:{MANA})? ?(?:za|na"
    r"|per|/) ?"
    rf"(?:kazd\w+ |every |each )?(?:(?P<step>[1-9]\d{{0,3}}) ?)?(?:{_FATHOMS})\.?(?: vzdalenosti"
    r"| dosahu| of range)?"
)
_MISSILE = r"(?:sip|blesk|strel|paprs|kouli|ostep|kopi|sipk|arrow|bolt|missile|ray|dart)\w*"
_FOR_A_MISSILE = re.compile(
    rf"(?P<first>{NUMBER}) ?(?:{MANA})? ?(?:za|na|per|/) ?(?:kazd\w+ |jed\w+ |prvni |1 |each "
    rf"|one )?{_MISSILE}"
    rf"(?:(?:,| a| \+) (?P<more>{NUMBER}) ?(?:{MANA})? za (?:kazd\w+ )?dalsi(?: {_MISSILE})?)?"
)
_ACTIONS = re.compile(rf"({COUNT}) (?:akc[ei]|actions?)")
_TIME = re.compile(rf"({DICE}|\d{{1,4}}(?: ?(?:-|az) ?\d{{1,4}})?|{COUNT}) ?([a-z]+)\.?")
_AREA = re.compile(
    rf"\b(?:polomer\w*|okruh\w*|radius|(prumer\w*|diameter))(?: of)? (\d{{1,4}}) ?(?:{_FATHOMS})\b"
)
_AT_ONCE = re.compile(r"0|ihned|hned|okamzit\w*|instant\w*|at once|immediate\w*")
_CHARGES = re.compile(
    rf"\b({COUNT})(?: nabo\w+| pouziti| davk\w+| davek| charges| uses|(?:krat| ?x| times)\b(?! denne"
    r"| za| a day))"
    rf"|(?:naboj\w*|pouziti|charges|uses): ({COUNT})"
)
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
    if match := _FOR_DISTANCE.fullmatch(text):
        step, more = number(match["step"] or "1"), number(match["more"])
        reach = {"range_step": step, "free_range": step - 1 if match["first"] else 0}
        return Figures(
            {"mana": number(match["first"] or match["more"]), "buys": "range", "more": more, **reach}
        )
    if match := _FOR_A_MISSILE.fullmatch(text):
        further = {"more": number(match["more"])} if match["more"] else {}
        return Figures({"mana": number(match["first"]), "buys": "bolts", **further})
    if match := DICE_FOR_MANA.match(text):
        return Figures({"mana": number(match[1])})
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
    if match := _AREA.search(text):
        radius = int(match[2]) // 2 if match[1] else int(match[2])
        return Figures({"radius": max(1, radius), "unaimed": True, "targets": ANY_NUMBER})
    if match := re.match(rf"(?:kuzel|cone)\b\D*(?:(\d{{1,4}}) ?(?:{_FATHOMS}))?", text):
        length = {"range": int(match[1])} if match[1] else {}
        return Figures({"cone": True, "targets": ANY_NUMBER, **length})
    beings = r"(?:tvor|postav|nestvur|osob|bytost|cil|creature|target|person)\w*"
    match = re.match(rf"(?:az |nejvyse |max\.? |up to )?({COUNT}) {beings}", text)
    return Figures({"targets": number(match[1])}, match.end() == len(text)) if match else None


@reader
def _read_time(draft: Draft, entry: Entry) -> Figures | None:
    text = plain(entry.value)
    if _AT_ONCE.fullmatch(text):
        return Figures({}) if entry.key == "lasts" else Figures({"casting": "1 round"}, whole=False)
    if entry.key == "casting" and (actions := _ACTIONS.fullmatch(text)):
        return Figures({"actions": number(actions[1]), "casting": f"{-(-number(actions[1]) // 2)} rounds"})
    if not (match := _TIME.match(text)):
        return None
    amount = str(number(match[1])) if re.fullmatch(COUNT, match[1]) else dice(match[1].replace("az", "-"))
    time = f"{amount} {entry.value[match.start(2) : match.end(2)]}"
    try:
        read_duration(time)
    except Refusal:
        return None
    return Figures({entry.key: time}, match.end() == len(text))


@reader
def _read_class(draft: Draft, entry: Entry) -> Figures | None:
    found = read_identity(entry.value, draft.book, ("class",))
    return Figures({**found.table}, not found.rest) if found.table else None


_READERS: dict[str, Reader] = {
    "mana": _read_mana,
    "range": _read_range,
    "targets": _read_targets,
    "casting": _read_time,
    "lasts": _read_time,
    "trap": lambda draft, entry: None,  # It is read with the effect.
    "class": _read_class,
    "formula": reader(lambda draft, entry: Figures({"aliases": [entry.value.strip('*_„“"')]})),
}


_FIGURES = (*OF_A_SPELL, "mana", "recipe", "price", "weight")


def _with_prose(entries: list[Entry]) -> Iterator[Entry]:
    """The lines below the figures are the description, word for word."""
    last = max((entry.line for entry in entries if entry.key in _FIGURES), default=0)
    for line, group in groupby(entries, key=lambda entry: entry.line):
        first, *others = group
        if is_an_effect(first):
            yield first._replace(values=(first.source.partition(":")[2].strip() or first.value,))
        elif line <= last or (first.key in (*_READERS, "notes") and not others):
            yield from (first, *others)
        else:
            is_whole = all(entry.value in first.source for entry in (first, *others))
            text = first.source if is_whole and first.source else " ".join(map(str, (first, *others)))
            yield Entry(line, (text,), key="notes")


def read_spell(draft: Draft, entries: list[Entry]) -> None:
    if named := _ALIAS.fullmatch(draft.name):
        draft.name, draft.table["aliases"] = named[1], [named[2] or named[3]]
    entries = list(_with_prose(entries))
    draft.read(entries, _READERS)
    is_whole, is_new = read_effects(draft, entries), not draft.book.find(draft.chart, draft.name)
    if "mana" not in draft.table and " mana" not in draft.table.get(EFFECT, ""):
        draft.remark_on_all("import.no_mana")
        draft.table |= {"cost_unknown": True} if is_new else {}
    if is_new:
        draft.table["judged"] = not is_whole
        _reach_foes(draft, entries)


def _reach_foes(draft: Draft, entries: list[Entry]) -> None:
    """What is for foes, and has no range at all, gets the usual one."""
    if (
        EFFECT in draft.table
        and "range" not in draft.table
        and all(entry.key != "range" for entry in entries)
    ):
        line = read_effect(draft.table[EFFECT], draft.book)
        if line.range is None and is_for_foes(line) and draft.table.get("kind") != "potion":
            draft.table["range"] = USUAL_RANGE
            draft.remark_on_all("import.usual_range", count=USUAL_RANGE)


def _read_recipe(draft: Draft, entry: Entry) -> None:
    """`Suroviny:` is a price, and `Výroba:` a time."""
    if plain(entry.label).startswith("vyroba"):
        _read_time(draft, entry._replace(key="making"))
    else:
        read_price(draft, entry._replace(values=(entry.value.partition("(")[0].strip(),)))


def read_item(draft: Draft, entries: list[Entry]) -> None:
    entries = list(_with_prose(entries))
    readers = {key: read for key, read in _READERS.items() if key not in ("class", "casting")}
    readers |= {"mana": counted(MANA), "price": read_price, "weight": read_weight, "recipe": _read_recipe}
    draft.read(entries, readers, many=("recipe",))
    is_new = not draft.book.find(draft.chart, draft.name)
    if is_new:
        draft.table["kind"] = kind_by_name(draft.name) or "tool"
        charges = _CHARGES.search(plain(" ".join(map(str, entries))))
        draft.table["charges"] = (
            number(charges[1] or charges[2])
            if charges
            else int(bool(re.search("vybuch|explod", plain(str(entries))))) or charges_by_name(draft.name)
        )
    is_whole = read_effects(draft, entries)
    if is_new:
        draft.table["judged"] = not is_whole
        _reach_foes(draft, entries)
