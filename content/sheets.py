"""Changing one thing on a sheet, including the numbers that are not keys of their own."""

from attrs import evolve

from content.mistakes import placed
from content.rows import changed
from content.values import fields_of, read_fields
from engine.combat.numbers import numbers
from engine.core.sheets import Attack, Character, Monster, Sheet
from engine.core.state import Creature, State
from engine.creatures.attributes import bonus_for
from engine.creatures.outfit import outfitted

_OF_AN_ATTACK = ("attack", "damage", "parry")


def editable_keys(sheet: Sheet) -> list[str]:
    derived = (
        (*_OF_AN_ATTACK, "str", "dex") if isinstance(sheet, Monster) else ("attack", "damage", "defence")
    )
    return [
        *derived,
        *(
            key
            for key in fields_of(type(sheet))
            if key not in ("cs", "cs_forms", "ours", "text", "text_cs", "particulars")
        ),
    ]


def edited(state: State, sheet: Sheet, key: str, text: str, attack_name: str) -> Sheet:
    """A monster's `attack`, `damage` and `parry` are those of its first attack, named here if new.

    A character's `attack`, `damage` and `defence` are reached by a standing correction.
    """
    if key in fields_of(type(sheet)) or key not in editable_keys(sheet):
        return changed(sheet, {key: text}, state.book)
    if key in ("str", "dex"):  # A stat block has only their bonuses.
        (score,) = read_fields(Character, {key: text}, state.book).values()
        return changed(sheet, {f"{key}_bonus": bonus_for(state, score)}, state.book)
    with placed(key=key):
        (value,) = read_fields(Attack, {"attack" if key == "defence" else key: text}, state.book).values()
    if isinstance(sheet, Monster):
        first, *others = sheet.attacks or (Attack(name=attack_name, attack=0),)
        return evolve(sheet, attacks=(evolve(first, **{key: value}), *others))
    unhurt = outfitted(state, Creature(id=0, label=sheet.name, sheet=sheet, side="party", hp=1, batch=0))
    correction = getattr(sheet, f"{key}_bonus") + value - getattr(numbers(state, unhurt), key)
    return evolve(sheet, **{f"{key}_bonus": correction})
