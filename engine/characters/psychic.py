"""A ranger's psychic power: telekinesis, pyrokinesis or telepathy."""

from collections.abc import Mapping
from fractions import Fraction

from attrs import evolve, field, frozen

from engine.characters.advancing import levelled
from engine.characters.classes import class_traits
from engine.characters.deeds import finish, use_gift
from engine.core import effects
from engine.core.charts import Band, Chart, at_level
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.schema import Who, spec
from engine.core.sheets import Character, Monster
from engine.core.state import SHIFT, Creature, Does, State
from engine.core.table import Command, Table
from engine.creatures.attributes import level
from engine.creatures.vulnerability import nature

PSYCHIC_POWER_ROLL = Purpose("psychic power", "mimosmyslová schopnost")


@frozen(kw_only=True)
class Power(Band):
    """`up_to` is the k% that wakes it. Each other figure is given by degree of mastery."""

    reach: tuple[int, ...] = field(metadata=spec(low=0))
    between_minds: bool = False
    """Its reach is a distance, plus the other mind's. Any other is divided by a weight or distance."""
    wood: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    stone: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    metal: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    """The inches of each that take two fathoms off the reach."""


POWERS = Chart("powers", Power)


@frozen
class PowerWoke(Event):
    tag = "power"
    who: Who
    power: str

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        assert isinstance(sheet, Character)
        return state.change(self.who, sheet=evolve(sheet, power=self.power))


@frozen
class PowerUsed(Event):
    tag = "power-used"
    who: Who
    power: str
    given: int
    """The weight to move, or the distance to the fuel or the other mind; 0 if none was named."""
    reach: int
    """Fathoms, or for pyrokinesis rounds."""
    target: Who = 0


def _is_awake(state: State, creature: Creature) -> bool:
    return 0 < class_traits(state, creature).psychic_level <= level(creature)


def power_of(creature: Creature) -> str:
    return creature.sheet.power if isinstance(creature.sheet, Character) else ""


def degree(state: State, creature: Creature) -> int:
    """The first at the level where it wakes, and one more with each level, unless the sheet says."""
    written = creature.sheet.power_degree if isinstance(creature.sheet, Character) else None
    woke = class_traits(state, creature).psychic_level or level(creature)
    return written or max(1, level(creature) - woke + 1)


def _at(figures: tuple[int, ...], mastery: int) -> int:
    return at_level(figures, mastery) if figures else 0


@levelled.add()
def wake_power(table: Table, who: int) -> None:
    if _is_awake(table.state, table[who]) and not power_of(table[who]):
        table.emit(PowerWoke(who, table.roll_on(POWERS, PSYCHIC_POWER_ROLL, who).name))


@frozen
class UsePower(Command):
    """A ranger whose sheet names no power has the first one that it uses."""

    power: str
    actor: int
    given: int = 0
    target: int = 0
    walls: Mapping[str, int] = field(factory=dict)

    def run(self, table: Table) -> None:
        state, who, ranger = table.state, self.actor, table[self.actor]
        if not power_of(ranger) and _is_awake(state, ranger):
            table.emit(PowerWoke(who, self.power))
        elif power_of(ranger) != self.power:
            table.object("classes.no_gift", who=who, term=self.power)
        if spent := ranger.effect_that(Does.NO_PSYCHIC_POWER):
            table.object("psychic.too_soon", who=who, minutes=-(-(spent.left or 0) // 60))
        if self.target and _is_magical(state, table[self.target]):
            table.object("psychic.magical", target=self.target)
        use_gift(table, who, SHIFT)
        finish(table, SHIFT)
        table.emit(PowerUsed(who, self.power, self.given, self._reach(state), self.target))
        effects.begin(table, who, effects.usual(state, Does.NO_PSYCHIC_POWER))

    def _reach(self, state: State) -> int:
        row = state.book[POWERS].get(self.power) or state.book.built_in(POWERS)[self.power]
        mastery = degree(state, state[self.actor])
        reach = _at(row.reach, mastery)
        if not row.between_minds:
            return reach // max(1, self.given)
        if self.target and power_of(state[self.target]) == row.name:
            reach += _at(row.reach, degree(state, state[self.target]))
        steps = {what: _at(getattr(row, what), mastery) for what in self.walls}
        lost = sum(Fraction(inches, steps[what]) for what, inches in self.walls.items() if steps[what])
        return max(0, reach - 2 * int(lost))


def _is_magical(state: State, creature: Creature) -> bool:
    return isinstance(creature.sheet, Monster) and (
        creature.sheet.magical or nature(state, creature) == "undead"
    )
