"""The lines that say what is in a room: creatures, treasure, traps, doors, light and sounds."""

import re
from collections.abc import Iterator
from contextlib import suppress

import tomli

from content.importing import words
from content.importing.counts import singular, split_count
from content.importing.reading import read_stat_line
from content.importing.words import parts
from content.values import read_value
from content.writing import write_rows
from engine.adventuring.traps import Trap
from engine.core.charts import Rulebook
from engine.core.refusal import Refusal
from engine.core.schema import Spec
from engine.core.serialising import Stored
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold
from engine.creatures.library import sheets_by_spelling

LABELS = {
    "wandering": r"(?:wandering|random|potuln[ey]|nahodn[ae])(?: \w+)?",
    "creatures": r"creatures?|monsters?|enem(?:y|ies)|foes?|inhabitants?|encounter|npcs?"
    r"|tvor(?:ove)?|nestvur[ay]|priser[ay]|nepritel|nepratele|protivni(?:k|ci)|obyvatele?|monstr(?:a"
    r"|um)|setkani|n(?= ?:)",
    "treasure": r"treasures?|loot|poklady?|korist",
    "trap": r"traps?|pasti?",
    "door": r"(?:(?:secret|locked|tajne|zamcene) )?(?:doors?|dvere)",
    "noise": r"noise|hluk",
    "light": r"light(?:ing)?|lit|svetlo|osvetleni",
    "sound": r"sounds?|zvuky?|z(?= ?:)",
    "read": r"read(?: aloud)?|(?:pre)?c(?:ist|ti)(?: nahlas| hracum)?|hracum",
}
_HEX = r"[a-z]{1,2}\d{1,3}"
_LABELLED = re.compile(
    rf"(?:{'|'.join(f'(?P<{key}>{each})' for key, each in LABELS.items())})"
    rf"(?P<where> \(?(?:at |na )?{_HEX}\)?)? ?(?::| - |$)"
)
_AT = re.compile(rf",? ?\(?\b(?:at|na) ({_HEX}(?:,? {_HEX})*)\b\)?")
_HIDDEN = re.compile(r",? ?\(?\b(?:hidden|hiding|lurking|[su]kryt[yiae]|schovan[yiae]|v zaloze)\b\)?")
_NEUTRAL = re.compile(r",? ?\(?\b(?:neutral|friendly|neutralni|pratelsk[yae])\b\)?")
_STAT = re.compile(r"\b(?:zvt|uc|oc|zivotaschopnost|viability|attack|defence)\b\W{0,3}\d")
_LIVES = re.compile(r"\b([1-9]\d{0,3}) (?:zivot\w*|zt|hp)\b")
_STAT_BLOCK = re.compile(r"^\W*(?:zivotaschopnost|zvt|viability|utocne cislo|uc)\b", re.MULTILINE)
_ATTRIBUTE = r"(?:str|dex|con|int|cha|roz|zvt|sil|obr|odl|chr|sila|obratnost|odolnost|inteligence|charisma)"
_ROLL = re.compile(rf"\b{_ATTRIBUTE}(?: ?\+ ?{_ATTRIBUTE})*[ ~-]+\d{{1,3}}")
_LONGEST_EFFECT = 30
"""In words."""
_FIGURES = {
    "plainness": "plainness|napaditost|napadnost",
    "disarm": "disarm|zneskodneni",
    "strength": "strength|danger|sila|pevnost|nebezpecnost",
    "lock": "lock|zamek",
    "hurts": "hurts|zrani",
    "chance": "chance|sance",
    "every": r"every|kazd\w+",
}
_PERIOD = re.compile(r"\b(?:every|each|kazd\w+) (?:(\d{1,3}) )?(hours?|hodin[uy]?|shifts?|smen[uy]?)\b")
_DARK = re.compile(
    r"\b(?:no|not|none|without|off|false|out|dead|cold|if|when|only|un(?:lit|lighted)|dark\w*|black\w*|extinguished"
    r"|ne|neni|nic|zadn\w+|bez|tm[aeuy]|temn\w+|nesviti|nehori|neosvetl\w+|nezapal\w+|(?:z|vy|u)has\w+|jen|kdyz|pokud)\b"
)
_LIT = re.compile(
    r"\b(?:yes|true|lit|bright\w*|dim\w*|day(?:light)?|sun\w*|torch\w*|lamps?|lanterns?|candle\w*|fire\w*|brazier\w*"
    r"|glow\w*|ano|osvetlen[oay]|sviti|hori|denni|slun\w+|pochod\w+|louc\w*|lamp[ay]|lucern\w+|svi[cč]\w+|ohen|ohnist\w+"
    r"|krb|sero|slabe|jasne)\b"
)
_KEY = re.compile(r"\b(?:key|klic)(?::| -)? (?P<name>[^,;()]+)")


def plain(text: str) -> str:
    """With no capitals, diacritics or odd dashes, and every character still in its place."""
    return re.sub("[−–—]", "-", words.plain(text))


def label_of(line: str) -> tuple[str, str]:
    """Its kind and the rest of it; or nothing and all of it."""
    match = _LABELLED.match(plain(line))
    if not match:
        return "", line
    where = f" at {match['where'].strip(' ()').split()[-1]}" if match["where"] else ""
    return next(key for key in LABELS if match[key]), line[match.end() :].strip() + where


def _cut(text: str, pattern: re.Pattern[str]) -> tuple[str, re.Match[str] | None]:
    match = pattern.search(plain(text))
    return (text[: match.start()] + text[match.end() :] if match else text), match


def _cut_from_brackets(text: str, pattern: re.Pattern[str]) -> tuple[str, re.Match[str] | None]:
    """Cut out a remark, and leave the brackets that it shares with others."""
    if not (match := pattern.search(plain(text))):
        return text, None
    before, after = text[: match.start()], text[match.end() :]
    if "(" in match[0] and ")" not in match[0]:
        return f"{before} ({after.lstrip(' ,;')}", match
    return before + (")" if ")" in match[0] and "(" not in match[0] else "") + after, match


def _hexes(text: str) -> tuple[str, str]:
    text, at = _cut_from_brackets(text, _AT)
    return text, at[1].replace(",", "") if at else ""


def _figures(text: str, *keys: str) -> tuple[str, Stored]:
    found = {}
    for key in keys:
        unit = r"(?: ?%| shifts?\b| smen[uy]?\b)?"
        text, match = _cut(text, re.compile(rf"\b(?:{_FIGURES[key]}):? ?([+-]?\d{{1,3}}){unit}"))
        if match:
            found[key] = int(match[1])
    return text, found


def _left_over(text: str) -> str:
    return re.sub(r"(?: ?[,;])+", ",", re.sub(r"\([ ,;]*\)", "", " ".join(text.split()))).strip(" ,.;:–-")


def named_with_figures(text: str, book: Rulebook, unnamed_attack: str) -> Stored | None:
    """The group of a stat line, or of a name with only its hp."""
    lives = _LIVES.search(plain(text))
    if not _STAT.search(plain(text)):
        return {"sheet": {"name": text.partition("(")[0].strip(" ,"), "hp": int(lives[1])}} if lives else None
    try:
        block = read_stat_line(text, book, "?", unnamed_attack)
    except Refusal:
        return None
    assert block.row
    return {"sheet": tomli.loads(write_rows(MONSTERS, [block.row]))[MONSTERS.name][0], **block.of_a_group}


def _group(text: str, book: Rulebook, unnamed_attack: str) -> Stored | None:
    text, at = _hexes(text)
    text, hidden = _cut_from_brackets(text, _HIDDEN)
    text, neutral = _cut_from_brackets(text, _NEUTRAL)
    text += ")" * (text.count("(") > text.count(")"))
    text = re.sub(r"^(?:an?|the) ", "", text.strip(" ."), flags=re.IGNORECASE)
    if _STAT.search(plain(text)) or (neutral and _LIVES.search(plain(text))):
        if not (group := named_with_figures(text, book, unnamed_attack)):
            return None
    else:
        counted, known = split_count(text), sheets_by_spelling(book)
        name = counted.name
        names = (name, singular(name, book)) if fold(name) else ()
        sheet = next((known[fold(each)] for each in names if fold(each) in known), None)
        if not sheet or not counted.of_a_group:
            return None
        group = {"name": sheet.name, **counted.of_a_group}
    group = {key: value for key, value in group.items() if value != 1}
    group |= {"hidden": True} if hidden else {}
    group |= {"side": "neutral"} if neutral else {}
    return group | ({"at": at} if at else {})


def read_groups(text: str, book: Rulebook, unnamed_attack: str) -> Iterator[tuple[str, Stored | None]]:
    """Each part of a list, with its group if it is understood. What only qualifies one belongs to it."""
    bare = _STAT.search(re.sub(r"\([^()]*\)", "", plain(text))) and text.count("(") < 2
    pieces: list[str] = []
    for piece in (
        [text] if bare else parts(text, r";|,|(?: (?:and|a|\+)|(?<!\d) (?:or|nebo)) (?!\d+ ?(?:zt|hp|ziv))")
    ):
        rest = _NEUTRAL.sub("", _HIDDEN.sub("", _AT.sub("", plain(piece))))
        if pieces and (not rest.strip(" .") or re.fullmatch(_HEX, rest.strip(" ."))):
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    return ((piece, _group(piece, book, unnamed_attack)) for piece in pieces)


def read_wandering(text: str) -> tuple[str, Stored]:
    """What is left for the creatures, and how often they come."""
    text, period = _cut(text, _PERIOD)
    text, figures = _figures(text, "chance", "every")
    if period:
        figures["every"] = int(period[1] or 1) * (6 if period[2].startswith("h") else 1)
    text, percent = _cut(text, re.compile(r"\b(\d{1,3}) ?%"))
    return _left_over(text), figures | ({"chance": int(percent[1])} if percent else {})


def read_treasure(text: str) -> Stored:
    text, figures = _figures(text, "plainness")
    things = parts(_left_over(text) if figures else text.rstrip("."), r";|(?<!\d),|,(?!\d)| (?:and|a) (?=\d)")
    return {"treasure": ", ".join(things), **figures}


def _longest_effect(text: str, book: Rulebook) -> tuple[int, int] | None:
    """Where in the text a trap's effect line stands: from its roll to as far as it can be read."""
    if not (roll := _ROLL.search(plain(text))):
        return None
    ends = [word.end() for word in re.finditer(r"[^\s,;.()]+", text) if word.end() >= roll.end()]
    for end in reversed(ends[:_LONGEST_EFFECT]):
        with suppress(Refusal):
            read_value(Trap, Spec(), _joined(text[roll.start() : end]), book)
            return roll.start(), end
    return None


def _joined(words: str) -> str:
    """Without a comma between the danger and the outcome."""
    return re.sub(r"^(\D+\d+),", r"\1", words)


def read_trap(text: str, book: Rulebook) -> Stored | None:
    text, at = _hexes(text)
    if not (span := _longest_effect(text, book)):
        return None
    roll, (text, figures) = (
        text[slice(*span)],
        _figures(text[: span[0]] + text[span[1] :], "plainness", "disarm"),
    )
    return {"at": at, "name": _left_over(text), "roll": _joined(roll), **figures}


def read_door(text: str) -> Stored | None:
    text, at = _hexes(text)
    text, figures = _figures(text, "plainness", "strength", "lock", "hurts")
    figures |= {"hurts": str(figures["hurts"])} if "hurts" in figures else {}
    if key := _KEY.search(plain(text)):
        figures["key"], text = (
            text[slice(*key.span("name"))].strip(" ."),
            text[: key.start()] + text[key.end() :],
        )
    text, locked = _cut(text, re.compile(r"\b(?:locked|zamcen[eoay])\b"))
    figures |= {"locked": True} if locked else {}
    return {"at": at, "name": _left_over(text), **figures} if figures else None


def is_lit(text: str) -> bool | None:
    """A word of darkness wins, as in `an unlit torch`. None if there is no word of either kind."""
    if _DARK.search(plain(text)):
        return False
    return True if _LIT.search(plain(text)) else None


def read_sound(text: str) -> Stored:
    """`Hádka (35%)`."""
    text, loudness = _cut(text, re.compile(r"\(?\b(\d{1,2}|100) ?%\)?"))
    is_silent = re.fullmatch(r"nic|ticho|nothing|none|silence|-|", plain(_left_over(text)))
    return {"sound": "" if is_silent else text.strip()} | ({"loudness": int(loudness[1])} if loudness else {})


def to_be_read(text: str) -> tuple[str, str]:
    """What is read aloud, and what follows its closing quotation mark and so is the GM's."""
    quoted = re.fullmatch(r"[\"„“«‚](.+?)[\"“”»‘](.*)", text)
    return (quoted[1], quoted[2].strip(" .")) if quoted else (text, "")


def stays_put(text: str) -> bool:
    """Of the line `Noise:`, whether it says that no noise draws the room's creatures out."""
    return bool(re.fullmatch(r"(?:they |it )?stays?|zustan\w+|zustava\w*", plain(text).rstrip(".")))


def options_of(text: str) -> list[str]:
    """The two sides of `2 goblins or 1 orc`. `2 or 3 goblins` is one."""
    text = re.sub(r"(?i)^\s*(?:either|bu[dď]) ", "", text)
    return parts(text, r"(?<!\d),? (?:or|nebo|anebo) (?!\d+ ?(?:zt|hp|ziv))") or [text]


def has_a_stat_block(text: str) -> bool:
    return bool(_STAT_BLOCK.search(plain(text)))


def is_stat_line(text: str) -> bool:
    return len(_STAT.findall(plain(text))) > 1


def has_figures(text: str) -> bool:
    """Whether it holds a figure of a stat line, or a saving roll."""
    return bool(_STAT.search(plain(text)) or _ROLL.search(plain(text)))
