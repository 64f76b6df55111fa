"""An alchemist sees the mana in things, and carries a store of it in a chest."""

from collections.abc import Iterator

from attrs import frozen

from engine.alchemy.making import has_chest
from engine.core.charts import at_level
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.spelling import fold
from engine.core.state import SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level
from engine.creatures.load import burdens
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.charms import betray
from engine.magic.mana import caster, mana
from engine.magic.powers import ALCHEMY
from engine.turns.budget import Act, check_able
from engine.turns.rounds import pass_rounds

SEEING_MANA_ROLL = Purpose("seeing mana", "vidění magenergie")

MAGS_TO_A_COIN = 5
"""For each level."""


@burdens.add()
def _mana_in_the_chest(state: State, creature: Creature, sheet: Character) -> Iterator[int]:
    if has_chest(state, creature) and (rules := caster(state, creature)) and rules.brews:
        yield -(-mana(state, creature) // (MAGS_TO_A_COIN * sheet.level))


@frozen
class ManaSought(Event):
    tag = "mana-sought"
    who: Who
    thing: str = ""
    target: Who = 0
    seen: int = 0


@frozen
class SeeMana(Command):
    """In a creature, in a known item, or in anything whose mana the GM gives."""

    actor: int
    target: int = 0
    thing: str = ""
    mana: int | None = None

    def run(self, table: Table) -> None:
        who, rules = self.actor, caster(table.state, table[self.actor])
        if not rules or not rules.sees_mana:
            raise Refusal("alchemy.not_alchemist", who=who)
        if table.state.fight:
            raise Refusal("magic.not_in_fight")
        check_able(table, who, Act.LONG)
        amount, missed = (
            self._amount(table),
            bookkeeping.key(Kept.UNSEEN_MANA, fold(self.thing) or table[self.target].label),
        )
        if bookkeeping.number(table[who], missed, "level") >= level(table[who]):
            table.object("alchemy.looked_already", who=who)
        betray(table, who)
        pass_rounds(table, SHIFT)
        chance = at_level(at_level(rules.sees_mana, level(table[who])), max(1, -(-amount // 10)))
        seen = table.chance(SEEING_MANA_ROLL, who, [Term("base chance", chance)]).success and amount
        table.emit(ManaSought(who, self.thing, self.target, int(seen)))
        if not seen:
            bookkeeping.put(table, who, missed, level=level(table[who]))

    def _amount(self, table: Table) -> int:
        if self.mana is not None:
            return self.mana
        if self.target:
            return mana(table.state, table[self.target])
        item = table.book[ALCHEMY].get(self.thing)
        if item is None or item.any_mana:
            raise Refusal("alchemy.how_much_mana", item=self.thing)
        return item.mana
