"""What a creature carries, and how fast that lets it move."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from attrs import frozen

from engine.core.charts import Band, Chart
from engine.core.hooks import gather, stage
from engine.core.ruleset import setting
from engine.core.sheets import Character
from engine.core.state import Creature, Does, State
from engine.core.terms import total
from engine.core.things import kit_of
from engine.creatures import gear
from engine.creatures.attributes import bonus, modifiers, race


@frozen(kw_only=True)
class Load(Band):
    """`up_to` is in multiples of the creature's capacity."""

    mobility: Fraction
    defence: int = 0
    initiative: int = 0
    sprint: bool = True


LOADS = Chart("loads", Load)


@stage
def gear_weight(state: State, creature: Creature) -> int:
    shield = gear.shield(state, creature)
    arms = sum(weapon.weight for weapon in gear.weapons(state, creature))
    return arms + gear.armour(state, creature).weight + (shield.weight if shield else 0)


@gather
def burdens(state: State, creature: Creature, sheet: Character) -> Iterator[int]:
    """The weights that a character carries."""
    yield gear_weight(state, creature)
    yield sheet.load
    for thing in kit_of(creature).at("quiver"):
        if thing.kind not in state.book[gear.WEAPONS]:
            yield thing.count * setting(state, "arrow-weight")


def carried(state: State, creature: Creature) -> int:
    """A monster's stat block already allows for what it carries."""
    return sum(burdens(state, creature, creature.sheet)) if isinstance(creature.sheet, Character) else 0


def capacity(state: State, creature: Creature) -> int:
    return max(30, 360 + 30 * bonus(state, creature, "str"))


def load(state: State, creature: Creature) -> Load:
    weight = carried(state, creature)
    return state.book.band(LOADS, weight and -(-weight // capacity(state, creature)))


def mobility(state: State, creature: Creature) -> int:
    people, unladen = race(state, creature), creature.sheet.mobility
    extra = total(modifiers(state, creature, "mobility"))
    if people is None:
        return max(0, (setting(state, "monster-mobility") if unladen is None else unladen) + extra)
    if unladen is None:
        unladen = people.mobility + bonus(state, creature, "dex") + 2 * bonus(state, creature, "str")
    share = load(state, creature).mobility
    return max(1, min(21, ceil((unladen + extra) * share))) if share else 0


def speed(creature: Creature) -> Fraction:
    """Haste doubles, and slowness halves, how much a creature does in a round."""
    return Fraction(
        2 if creature.under(Does.DOUBLE_SPEED) else 1, 2 if creature.under(Does.HALF_SPEED) else 1
    )
