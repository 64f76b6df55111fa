"""Smell, infravision and ultrahearing, and a guard dog's nose."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from engine.board.board import Board, token_of
from engine.board.hexes import LEANS, Hex
from engine.characters.classes import SENSES, Sense, race_traits
from engine.characters.ranger import breed_of
from engine.core.hooks import gather
from engine.core.ruleset import setting
from engine.core.sheets import Monster
from engine.core.spelling import fold
from engine.core.state import Creature, Does, State
from engine.creatures.vulnerability import nature

INCHES_A_FATHOM = 100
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


def is_sight(sense: Sense) -> bool:
    """What the invisible escape is a way of seeing."""
    return "invisible" in sense.misses


def felt_distance(state: State, creature: Creature, other: Hex) -> int | None:
    """On a map that is cut out of rock, what lies between counts too: as the fathoms that it takes off."""
    board, own, sense = state.part(Board), token_of(state, creature.id), sense_of(state, creature)
    if not own or not sense or board.floor is None:
        return own.at.distance(other) if own else None
    lost = []
    for line in (own.at.line_to(other, lean) for lean in LEANS):
        stone = sum(board.is_wall(at) or at in board.doors.secret for at in line)
        wood = sum(map(board.blocks, line)) - stone
        walls = {"stone": stone * INCHES_A_FATHOM, "wood": wood * setting(state, "door-inches")}
        lost.append(sense.range - sense_range(state, creature, sense, walls))
    return own.at.distance(other) + min(lost)


@gather
def strangers(state: State, creature: Creature) -> Iterator[tuple[Creature, int | None]]:
    """The living who are not on its side, each with its distance if the map gives one."""
    for other in state.creatures.values():
        if other.present and other.side != creature.side:
            token = token_of(state, other.id)
            yield other, felt_distance(state, creature, token.at) if token else None
