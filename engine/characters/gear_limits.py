"""What a class may not use. A limit warns, and never refuses."""

from typing import get_args

from engine.belongings.inventory import gear_packed
from engine.belongings.lots import find_gear
from engine.characters.classes import Heft, class_traits
from engine.combat.equipping import Equipped, after_equipping
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.creatures import gear
from engine.creatures.gear import Armour, Gear, Shield, Weapon
from engine.house.armour import Piece

_HEFTS = get_args(Heft)


def is_barred(state: State, creature: Creature, item: Gear) -> bool:
    """Every class may use what can be thrown."""
    limits = class_traits(state, creature)
    if isinstance(item, Weapon):
        if gear.ordinary(state.book, item.name) in limits.barred or (item.reload and not limits.shoots):
            return True
        return not item.ranges and _HEFTS.index(item.heft) > _HEFTS.index(limits.heft)
    if isinstance(item, Armour):
        return item.quality > limits.best_armour
    if isinstance(item, Piece):
        return limits.best_armour <= 1
    return isinstance(item, Shield) and not limits.shield


def barred_gear(state: State, creature: Creature) -> list[Gear]:
    shield = gear.shield(state, creature)
    carried = [*gear.weapons(state, creature), gear.armour(state, creature), *([shield] if shield else [])]
    return [item for item in carried if is_barred(state, creature, item)]


@gear_packed.add()
def warn_if_barred(table: Table, who: int, item: Gear) -> None:
    if is_barred(table.state, table[who], item):
        table.notice("classes.barred", who=who, item=item.name)


@after_equipping.add()
def _warn(table: Table, who: int) -> None:
    """Of what has just been readied, or of all that a newcomer brings."""
    readied = next((e for e in reversed(table.events) if isinstance(e, Equipped) and e.who == who), None)
    if readied is None:
        for each in barred_gear(table.state, table[who]):
            warn_if_barred(table, who, each)
    elif not readied.off and (item := find_gear(table.book, readied.item)):
        warn_if_barred(table, who, item)
