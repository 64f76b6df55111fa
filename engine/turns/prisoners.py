"""Foes that are tied up. A prisoner counts as beaten until its bonds come off."""

from engine.core import effects
from engine.core.effects import PLACE
from engine.core.state import Creature, Effect
from engine.core.table import Table
from engine.turns.rounds import last_blow_struck

BOUND, PRISONER = "bound", "prisoner"
"""The condition that ties a creature up, and the one that a foe is given when it is captured so."""


def is_prisoner(creature: Creature) -> bool:
    return creature.present and creature.has(PRISONER)


def _capture_if_bound(table: Table, who: int) -> None:
    foe = table[who]
    if foe.side == "enemy" and foe.present and not is_prisoner(foe) and foe.has(BOUND):
        effects.begin(table, who, effects.condition(table.state, PRISONER))


@effects.effect_began.add()
def _capture(table: Table, who: int, effect: Effect) -> None:
    if who != PLACE and effect.name == BOUND:
        _capture_if_bound(table, who)


@last_blow_struck.add()
def _capture_the_bound(table: Table) -> None:
    for who in table.state.creatures:
        _capture_if_bound(table, who)


@effects.effect_ended.add()
def _set_free(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if who != PLACE and effect.name == BOUND:
        effects.end(table, who, PRISONER)
