"""Poklady: what each monster carries, in the spelling that `loot` reads. A lair's hoard is only a note."""

import re

from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.labels import unit_of
from content.importing.words import DICE, MANA, NUMBER, dice, number, parts, plain
from engine.belongings.treasure import MAGIC_WORTH
from engine.core import limits
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.creatures.supplies import EQUIPMENT

_AMOUNT = rf"(?:{DICE}|\d{{1,3}} ?(?:-|az) ?\d{{1,3}}(?!\d| \d)|{NUMBER})"
_PAIR = re.compile(rf"({_AMOUNT}|-)(?: ?(?:zl|gp)\.?)? ?[/\\] ?({_AMOUNT}|-)(?: ?{MANA})?")
_LOT = re.compile(rf"({_AMOUNT})(?![.,]\d) ?(.*)")
_LAIR = re.compile(
    r"\b(sidl|doupe|doupet|hnizd|vesnic|osad|brloh|brloz|nor[ae]\b|jeskyn|tabor|pelech|pelis|skrys|ukryt"
    r"|hrob[kc]|kmen\b|tlup|smeck|skupin|celkem|dohromady"
    r"|lair|hoard|nest\b|den\b|village|camp\b|tribe|in all|total)"
)
_OWN = re.compile(
    r"\(?\b(?:u sebe|pri sobe|kazd[ya]|jedinec|jednotlivec|na kus|na jedince|each|carried)\b:?\)?"
)
_UNSURE = re.compile(r"\b(viz|podle|dle|see|nebo|or|zvl|nahodn\w+|random|ruzne|varies)\b|\d ?/|/ ?\d|[%?]")
_SEPARATOR = (
    r";|(?<!\d),|,(?!\d)|(?:(?<=/\d)|(?<=/\d\d)),(?=[\d ]{1,12}/)|\+(?!\d(?:$|[,;]))|\b(?:a|and|plus)\b"
)


def _amount(text: str) -> str:
    if re.fullmatch(NUMBER, text):
        return str(number(text))
    return "0" if text == "-" else dice(text.replace("az", "-"))


def _coins(text: str) -> Coins | None:
    try:
        return Coins.read(re.sub(NUMBER, lambda match: str(number(match[0])), text))
    except Refusal:
        return None


def _gold_and_mana(draft: Draft, gold: str, mana: str) -> list[str]:
    if gold.isdigit() and mana.isdigit() and len(gold) < 8 and len(mana) < 6:
        return [f"{gold}/{mana}"]
    in_things = (
        f"0/{mana}" if mana.isdigit() and len(mana) < 6 else f"{mana} {draft.book[EQUIPMENT][MAGIC_WORTH].cs}"
    )
    return [text for amount, text in ((gold, f"{gold} zl"), (mana, in_things)) if amount != "0"]


def _spelled(draft: Draft, entry: Entry, part: str) -> list[str] | None:
    text = plain(part)
    if pair := _PAIR.fullmatch(text):
        return _gold_and_mana(draft, _amount(pair[1]), _amount(pair[2]))
    if gold := re.fullmatch(rf"(?:zlato|zlatych|zl|gold):? ({_AMOUNT})", text):
        return [f"{_amount(gold[1])} zl"]
    if (coins := _coins(text)) is not None:
        return [str(coins)]
    if _UNSURE.search(text) or len(part) > limits.NAME_LENGTH or not re.search(r"\w", part):
        return None
    if not (lot := _LOT.fullmatch(text)):
        return None if re.search(DICE, text) or text[0].isdigit() else [part]
    amount, thing = _amount(lot[1]), part[lot.start(2) :]
    if re.fullmatch(MANA, lot[2]):
        return _gold_and_mana(draft, "0", amount)
    if not thing and amount != "0":
        unit = next((u for u in (unit_of(entry.label), entry.label) if _coins(f"1 {u}")), "")
        thing = unit or "zl"
        if not unit:
            draft.remark(entry, "import.gold", value=amount)
    if coin := _coins(f"1 {thing}"):
        thing = str(coin).removeprefix("1 ")
    elif re.search(DICE, lot[2]) or _coins("1 " + lot[2].partition(" ")[0]):
        return None
    return [f"{amount} {re.sub('^[x×] ', '', thing)}".strip()]


def _opened(bracket: re.Match[str]) -> str:
    inside = plain(bracket[1])
    is_a_part = re.search(r"\d ?/ ?\d", inside) or (_LAIR.search(inside) and re.search(r"\d", inside))
    return f";{bracket[1]};" if is_a_part else bracket[0]


def _parts(text: str) -> list[str]:
    """A plus within dice parts nothing. What is in brackets after a figure is a part of its own."""
    for roll in re.finditer(DICE, plain(text)):
        text = (
            text[: roll.start()]
            + roll[0].replace("+", "\0").replace("(", "\1").replace(")", "\2")
            + text[roll.end() :]
        )
    text = re.sub(r"\(([^()]*)\)", _opened, text)
    text = re.sub(r"(/\d{1,2}) (?=(?:\d{1,2}|\d{4,9}|\d{1,2} \d{3})/)", r"\1;", text)
    text = re.sub(r"(/\d{1,5}) (?=(?:v |ve |in )?[^\W\d]{3,12}:? \d)", r"\1;", text)
    restored = str.maketrans("\0\1\2", "+()")
    return [part.translate(restored).strip(" .") for part in parts(text, _SEPARATOR) if part.strip(" .")]


def read_treasure(draft: Draft, entry: Entry) -> None:
    carried, hoard, unread = list[str](), list[str](), list[str]()
    has_pair = in_lair = False
    for part in _parts(entry.value):
        if own := _OWN.search(plain(part)):
            part, in_lair = (part[: own.start()] + part[own.end() :]).strip(), False
        lair, is_pair = _LAIR.search(plain(part)), bool(_PAIR.search(plain(part)))
        in_lair |= bool(lair and not re.search(r"\d", part[: lair.start()]) and re.search(r"[\d:]", part))
        if in_lair or (lair and re.search(r"\d|\(|\bve? |\bin ", part)) or (is_pair and has_pair):
            hoard.append(part)
        elif spelled := _spelled(draft, entry, part):
            carried += spelled
            has_pair |= is_pair
        elif (pair := _PAIR.match(plain(part))) and re.match(r" [(a-z]", plain(part)[pair.end() :]):
            carried += _spelled(draft, entry, part[: pair.end()]) or []
            unread.append(part[pair.end() :].strip())
            has_pair = True
        elif part:
            unread.append(part)
    if carried:
        draft.table["treasure"] = ", ".join(filter(None, (draft.table.get("treasure"), *carried)))
    if hoard:
        draft.keep(entry, "import.hoard", value=", ".join(hoard))
    if unread:
        draft.keep(entry, "import.treasure", value=", ".join(unread))
