"""Mana, spells, alchemy and monsters' abilities."""

from engine.magic import (
    abilities,
    casting,
    changes,
    familiars,
    insight,
    making,
    minds,
    poisons,
    spellbook,
    traits,
    turning,
    using,
)

__all__ = [
    "abilities",
    "casting",
    "changes",
    "familiars",
    "insight",
    "making",
    "minds",
    "poisons",
    "spellbook",
    "traits",
    "turning",
    "using",
]
