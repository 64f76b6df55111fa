"""Training for the next level."""

from attrs import evolve, frozen

from engine.belongings.transfers import pay_coins
from engine.characters.classes import class_traits
from engine.characters.experience import xp_gained
from engine.core.charts import at_level
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.money import GOLD, Coins
from engine.core.refusal import Objection, Refusal
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures import health
from engine.creatures.attributes import bonus_for

HIGHEST_LEVEL = 99


@frozen
class Levelled(Event):
    tag = "level"
    who: int
    level: int
    hp: int
    """Gained."""

    def apply(self, state: State) -> State:
        creature = state[self.who]
        assert isinstance(creature.sheet, Character)
        sheet = evolve(creature.sheet, level=self.level, hp=creature.max_hp + self.hp, next_xp=None)
        return state.change(self.who, sheet=sheet, hp=creature.hp + self.hp if creature.hp else 0)


@reaction
def levelled(table: Table, who: int) -> None:
    """A character has trained, and its sheet has the new level."""


def next_xp(state: State, creature: Creature) -> int | None:
    """None past the table's end, unless the sheet gives the figure."""
    sheet, steps = creature.sheet, class_traits(state, creature).xp
    if not isinstance(sheet, Character):
        return None
    if sheet.next_xp is not None:
        return sheet.next_xp
    return steps[sheet.level - 1] if sheet.level <= len(steps) else None


def may_train(state: State, creature: Creature) -> bool:
    needed = next_xp(state, creature)
    return needed is not None and creature.sheet.xp >= needed


def training_cost(state: State, creature: Creature, level: int) -> Coins:
    """For this level; past the table's end, its last figure."""
    costs = class_traits(state, creature).training
    return Coins(at_level(costs, level - 1) * GOLD if costs else 0)


@xp_gained.add()
def _offer_training(table: Table, who: int) -> None:
    creature = table[who]
    if isinstance(creature.sheet, Character) and may_train(table.state, creature):
        level = creature.sheet.level + 1
        price = str(training_cost(table.state, creature, level))
        table.notice("training.offer", who=who, level=level, price=price)


@frozen
class Train(Command):
    """Of several, those who are ready train."""

    targets: tuple[int, ...]
    price: Coins | None = None

    def run(self, table: Table) -> None:
        if table.state.fight:
            table.object("training.in_fight")
        characters = [who for who in self.targets if isinstance(table[who].sheet, Character)]
        if not characters:
            raise Refusal("gear.monster", who=self.targets[0])
        objections: list[Objection] = []
        for who in characters:
            with table.or_skip(who, objections):
                self._train(table, table[who])
        if len(objections) == len(characters):
            raise objections[0]

    def _train(self, table: Table, creature: Creature) -> None:
        state, sheet, who = table.state, creature.sheet, creature.id
        assert isinstance(sheet, Character)
        level, needed = sheet.level + 1, next_xp(state, creature)
        if level > HIGHEST_LEVEL:
            raise Refusal("roster.no_change", who=who)
        if not creature.hp:
            table.object("health.dead", who=who)
        if needed is None:
            table.object("training.no_figure", who=who, level=level)
        elif sheet.xp < needed:
            table.object("training.too_soon", who=who, xp=sheet.xp, least=needed, level=level)
        price = training_cost(state, creature, level) if self.price is None else self.price
        if self.price is None and level - 1 > len(class_traits(state, creature).training) > 0:
            table.notice("training.last_price", price=str(price))
        pay_coins(table, who, int(price))
        # A potion's strength is not the character's own, so the written score counts.
        terms = [Term("con", bonus_for(state, sheet.constitution))]
        gained = max(1, table.roll("hp", class_traits(state, creature).hp_die, who, terms).total)
        table.emit(Levelled(who, level, gained))
        health.settle(table, who)
        levelled(table, who)
        _offer_training(table, who)
