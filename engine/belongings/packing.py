"""What things weigh, and whether they fit into a creature's bags."""

from collections.abc import Iterator

from engine.belongings.lots import find_gear
from engine.core.money import GOLD, SILVER
from engine.core.ruleset import setting
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.things import Thing, kit_of
from engine.creatures.gear import Gear
from engine.creatures.load import burdens
from engine.creatures.supplies import EQUIPMENT, Equipment


def held_equipment(state: State, creature: Creature) -> Iterator[tuple[Equipment, Thing]]:
    for thing in kit_of(creature):
        if row := state.book[EQUIPMENT].get(thing.kind):
            yield row, thing


def coin_weight(state: State, coppers: int) -> int:
    """Money is carried in the largest coins."""
    count = coppers // GOLD + coppers % GOLD // SILVER + coppers % SILVER
    return count * setting(state, "coins-weigh") if count else 0


def _packed(state: State, creature: Creature) -> Iterator[tuple[Gear, int]]:
    """The rows of what it carries besides its arms, with their counts. What lies beside it in camp is not."""
    for thing in kit_of(creature).at("pack", "worn"):
        if not thing.laid_aside_from and (row := find_gear(state.book, thing.kind)):
            yield row, thing.count


def _in_bags(state: State, creature: Creature) -> list[tuple[Gear, int]]:
    return [(row, n) for row, n in _packed(state, creature) if not (isinstance(row, Equipment) and row.worn)]


@burdens.add()
def _belongings(state: State, creature: Creature, sheet: Character) -> Iterator[int]:
    yield coin_weight(state, sheet.coins)
    yield from (row.weight * count for row, count in _packed(state, creature))


def room(state: State, creature: Creature) -> tuple[int, int]:
    """The weight that has to go into containers, and how much they hold."""
    loose = sum(row.weight * count for row, count in _in_bags(state, creature))
    holds = sum(row.holds * thing.count for row, thing in held_equipment(state, creature))
    return loose + coin_weight(state, creature.sheet.coins), holds


def unpacked(state: State, creature: Creature) -> str:
    """A thing for which no one bag has room, once the heavier ones are packed, each where it fits closest."""
    containers = ((row, thing) for row, thing in held_equipment(state, creature) if row.holds)
    bags = sorted(row.holds for row, thing in containers for _ in range(min(thing.count, 99)))
    for row, count in sorted(_in_bags(state, creature), key=lambda thing: -thing[0].weight):
        if row.weight:
            for at, free in enumerate(bags):
                fits = min(count, free // row.weight)
                bags[at], count = free - fits * row.weight, count - fits
            if count:
                return row.name
            bags.sort()
    return ""
