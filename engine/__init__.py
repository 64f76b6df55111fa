"""The game: pure, with no words for people, no files and no clock of its own.

Importing a subject registers its charts, events and rules, and the order here is the order
in which their modifiers are listed and their reactions run.
"""

from importlib import import_module

_SUBJECTS = (
    "turns.groups",
    "turns.intents",
    "turns.sides",
    "turns.points",
    "turns.actions",
    "turns.moves",
    "turns.tasks",
    "creatures.equipping",
    "creatures.experience",
    "rolling",
    "resting",
    "combat.attacking",
    "combat.positions",
    "combat.manoeuvres",
    "combat.flight",
    "combat.fire",
    "house.situations",
    "house.criticals",
    "house.movement",
    "house.ramming",
    "house.lunge",
    "house.arms",
    "house.landing",
    "house.shields",
    "house.shooting",
    "house.metals",
    "creatures.belongings",
    "characters",
    "adventuring",
    "magic",
    "secrecy",
    "encounters",
)

for _subject in _SUBJECTS:
    import_module(f"engine.{_subject}")
