"""What a block describes: a monster, a character, a spell, a piece of gear, or something of another game."""

import re
from functools import cache
from typing import Any

from content.effect_lines.defining import kind_by_name
from content.importing.draft import is_blank
from content.importing.effects import is_an_effect
from content.importing.entries import Entry
from content.importing.identity import read_identity
from content.importing.labels import OF_A_SPELL, SCORES, is_among
from content.importing.prose import read_prose
from content.importing.words import data, plain
from engine.core.charts import Chart, Rulebook
from engine.core.refusal import Refusal
from engine.core.sheets import CHARACTERS, MONSTERS
from engine.creatures.gear import ARMOURS, SHIELDS, WEAPONS
from engine.creatures.supplies import EQUIPMENT
from engine.magic.powers import ALCHEMY, SPELLS

_OF_A_CREATURE = {"viability", "hp", "dex", "con", "int", "cha", "xp", "morale", "vulnerability", "mobility"}
_OF_A_WEAPON = {"damage", "parry", "length", "ranges", "short_range"}
_SEARCHED = 20_000
"""So many characters of a block are enough to tell its game."""
_SHIELD = re.compile(r"\b(stit|pukler|paveza|terc|shield|buckler|pavise)")


@cache
def _marks() -> dict[str, dict[re.Pattern[str], int]]:
    """By game, each with its weight."""
    return {
        game: {
            re.compile(r"\b" + mark.lstrip("!").replace("#", r"\b:? ?[(+-]?\d")): 1 + mark.startswith("!")
            for mark in marks
        }
        for game, marks in data("words")["games"].items()
    }


def other_game(entries: list[Entry]) -> str:
    """The game whose marks these lines bear. Only ours has viability."""
    if any(entry.key == "viability" and not entry.meant for entry in entries):
        return ""
    text = plain("\n".join(map(str, entries))[:_SEARCHED])
    found = {
        game: sum(n for mark, n in marks.items() if mark.search(text)) for game, marks in _marks().items()
    }
    first, best = next(iter(found)), max(found, key=found.__getitem__)
    return next((game for game in (first, best) if found[game] > 1), "")


def _is_character(name: str, entries: list[Entry], keys: set[str], book: Rulebook) -> bool:
    """A foe may have a race and a class too: it has an attack or a defence, but no full set of scores."""
    texts = [name, *(entry.value for entry in entries if entry.key in ("", "name", "race", "class"))][:8]
    known = {key for text in texts for key in read_identity(text[:200], book, ("race", "class")).table}
    has_scores = len(keys.intersection(SCORES)) >= len(SCORES) - 1 or "attributes" in keys
    if keys & {"attack", "defence"}:
        is_foe = keys & {"morale", "vulnerability"} or not keys >= {*SCORES, "hp"}
        return len(known) == 2 and has_scores and not is_foe
    if has_scores:
        return bool(known or keys & {"race", "class", "weapons", "armour", "items"})
    return len(known) == 2 or keys >= {"race", "class"}


def gear_chart(keys: set[str], is_table: bool = True) -> Chart[Any] | None:
    """By the labels alone. The first column of a table is often headed `Zbraň` or `Zbroj`."""
    if keys & _OF_A_CREATURE:
        return None
    is_weighed = is_table and "weight" in keys and "size" not in keys
    is_ware = is_weighed or bool(
        keys & {"price", "length", "ranges", "short_range"} and (is_table or "price" in keys)
    )
    if (
        keys & {"str", "weapon_strength"}
        and "attack" not in keys
        and keys & {*_OF_A_WEAPON, "defence", "weight", "price"}
    ):
        return ARMOURS if "quality" in keys else WEAPONS
    if keys & {"attack", "damage"} and (is_ware or (keys & {"weapon", "weapons"} and "name" not in keys)):
        return WEAPONS
    if "attack" in keys:
        return None
    if "quality" in keys or ("defence" in keys and is_ware) or (is_table and keys & {"armour", "shield"}):
        return ARMOURS
    return EQUIPMENT if keys & {"price", "weight"} and "defence" not in keys else None


def _says_what_it_does(entries: list[Entry], book: Rulebook) -> bool:
    described = " ".join(
        dict.fromkeys(entry.source or str(entry) for entry in entries if entry.key not in ("price", "weight"))
    )
    return bool(read_prose(described[:_SEARCHED], book).findings)


def chart_of(name: str, entries: list[Entry], columns: set[str], book: Rulebook) -> Chart[Any]:
    """`columns` are the keys of the table that the block is a row of."""
    if game := other_game([Entry(0, (name,)), *entries]):
        raise Refusal("import.other_game", name=game)
    keys = columns | {entry.key for entry in entries if not is_blank(entry) or entry.key in OF_A_SPELL}
    if "viability" in keys:
        return MONSTERS
    has_effect, fights = (
        any(map(is_an_effect, entries)),
        keys & {"hp", "attack", "defence", "damage", "weapon_strength"},
    )
    is_an_item = (
        kind_by_name(name)
        and not columns
        and "casting" not in keys
        and not _is_character(name, entries, keys, book)
    )
    if not fights and (
        "recipe" in keys
        or (is_an_item and (has_effect or keys & {*OF_A_SPELL, "mana"} or _says_what_it_does(entries, book)))
    ):
        return ALCHEMY
    if has_effect and not fights and not columns:
        return ALCHEMY if keys & {"price", "weight"} else SPELLS
    of_a_spell = keys & {*OF_A_SPELL, "mana"}
    if len(of_a_spell) > 1 and ("casting" in keys or not keys & {"hp", "attack", "defence", "str"}):
        return SPELLS
    if _is_character(name, entries, keys, book):
        return CHARACTERS
    has_numbers = "attack" in keys and any(
        e.key == "defence" and not is_among("weak", e.label) for e in entries
    )
    chart = gear_chart(keys, bool(columns) and not has_numbers)
    if chart is EQUIPMENT and not columns and "price" not in keys:
        return MONSTERS
    signs = (entry.value[:1] for entry in entries if entry.key in ("quality", "defence"))
    if chart is ARMOURS and (_SHIELD.search(plain(name)) or "shield" in columns or "+" in signs):
        return SHIELDS
    return chart or MONSTERS
