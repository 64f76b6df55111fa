"""Between fights: light, traps, searching, travel and rest."""

from engine.adventuring import (
    camping,
    carrying,
    chases,
    doors,
    guide,
    journeys,
    meeting,
    perception,
    provisions,
    traps,
)

__all__ = [
    "camping",
    "carrying",
    "chases",
    "doors",
    "guide",
    "journeys",
    "meeting",
    "perception",
    "provisions",
    "traps",
]
