"""In which of the four ways a creature fights."""

from typing import Literal

from engine.core.ruleset import setting
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.creatures.vulnerability import nature

Style = Literal["mindless", "beast", "soldier", "cunning"]
_MOST_INT_OF_A_BEAST = 3


def style_of(state: State, creature: Creature) -> Style:
    """As its sheet says, or else by its INT and kind. A character has a player's wits."""
    sheet = creature.sheet
    if not isinstance(sheet, Monster):
        return "cunning"
    if sheet.tactic:
        return sheet.tactic
    wits, kind = sheet.intelligence, nature(state, creature)
    if wits is not None and wits >= setting(state, "cunning-int"):
        return "cunning"
    dull = wits is not None and wits <= _MOST_INT_OF_A_BEAST
    if wits == 0 or (kind == "undead" and (dull or wits is None)):
        return "mindless"
    return "beast" if dull or kind == "animal" else "soldier"
