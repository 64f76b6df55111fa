"""Odds and ends that are swung or thrown as weapons. All of it is ours."""

import re

from attrs import evolve

from engine.core.charts import Rulebook
from engine.core.spelling import fold
from engine.core.state import Creature
from engine.core.things import kit_of
from engine.creatures.gear import WEAPONS, PrintedAttack, Weapon

MODEL = "torch"
_BURNING = re.compile(r"\b(?:horici\w*|zapalen\w+|planouci\w*|zhnouci\w*|burning|flaming|blazing|lit)\b")


def is_burning(name: str) -> bool:
    return bool(_BURNING.search(fold(name)))


def makeshift_weapon(book: Rulebook, creature: Creature, name: str) -> Weapon | None:
    """A thing that it carries, or any that burns, with a torch's figures. Only what burns sets alight."""
    model = book[WEAPONS].get(MODEL)
    if not model or not (kit_of(creature).count(name) or is_burning(name)):
        return None
    return evolve(model, name=name, cs="", aliases=(), ignites=is_burning(name))


def is_makeshift(book: Rulebook, weapon: Weapon) -> bool:
    return weapon.name not in book[WEAPONS] and not isinstance(weapon, PrintedAttack)
