"""Smell, infravision and ultrahearing, and a guard dog's nose."""

import re
from collections.abc import Mapping
from fractions import Fraction

from engine.characters.classes import SENSES, Sense, race_traits
from engine.characters.ranger import breed_of
from engine.combat.positions import distance_between
from engine.core.sheets import Monster
from engine.core.spelling import fold
from engine.core.state import Creature, Does, State
from engine.creatures.vulnerability import nature

_UNSEEN = re.compile(r"\b(unseen|horror|neviden[yaei]|hruza)\b")


def sense_of(state: State, creature: Creature) -> Sense | None:
    if folk := race_traits(state, creature):
        return state.book[SENSES].get(folk.sense)
    if dog := breed_of(state, creature):
        return state.book[SENSES].get(dog.sense_asleep if creature.under(Does.SENSELESS) else dog.sense)
    return None


def sense_range(state: State, creature: Creature, sense: Sense, walls: Mapping[str, int]) -> int:
    """In fathoms, through walls of so many inches."""
    around = [*state.effects, *creature.effects]
    steps = {str(what): inches for what, inches in sense.through.items()}
    if any(effect.name in sense.stopped_by for effect in around):
        return 0
    if any(inches and what not in steps for what, inches in walls.items()):
        return 0
    return max(
        0, sense.range - int(sum(Fraction(inches, steps.get(what, 1)) for what, inches in walls.items()))
    )


def escapes(state: State, sense: Sense, creature: Creature) -> bool:
    """Whether its nature keeps it from this sense at any range. The unseen are known by their names."""
    sheet = creature.sheet
    unseen = isinstance(sheet, Monster) and _UNSEEN.search(
        fold(" ".join((sheet.vulnerability, *sheet.spellings)))
    )
    kinds = {
        "unseen" if unseen else nature(state, creature),
        "invisible" if creature.under(Does.UNSEEN) else "",
    }
    return not kinds.isdisjoint(sense.misses)


def strangers(state: State, creature: Creature) -> list[tuple[Creature, int | None]]:
    """The living who are not on its side, each with its distance if the map gives one."""
    others = (c for c in state.creatures.values() if c.present and c.side != creature.side)
    return [(other, distance_between(state, creature.id, other.id)) for other in others]
