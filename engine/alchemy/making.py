"""An alchemist makes an item."""

from attrs import frozen

from engine.belongings.coins import pay
from engine.belongings.inventory import part_with
from engine.belongings.lots import Lot
from engine.combat.positions import distance_between
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import ROUND, SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures import gear
from engine.magic import held_items, long_work
from engine.magic.charms import betray
from engine.magic.durations import roll_duration
from engine.magic.long_work import BREWING, LongWork
from engine.magic.mana import CASTERS, ManaChanged, caster, pay_mana, success_chance
from engine.magic.outcomes import hand_over
from engine.magic.powers import ALCHEMY, Item
from engine.turns.budget import Act, spend
from engine.turns.rounds import pass_rounds

MAKING_ROLL = Purpose("making", "výroba", seen="trial")

NEARBY, PER_FOE = 2, -10


@frozen
class MakingBegan(Event):
    tag = "making"
    who: Who
    item: str
    seconds: int


@frozen
class MakingFailed(Event):
    tag = "making-failed"
    who: Who
    item: str
    fatal: bool = False


def has_chest(state: State, creature: Creature) -> bool:
    return any(item.holds_mana for item in held_items.held(state, creature))


def _foes_nearby(state: State, who: int) -> int:
    distances = [distance_between(state, who, foe.id) for foe in state.foes_of(state[who])]
    return sum(distance is not None and distance <= NEARBY for distance in distances)


def _finish(table: Table, who: int, order: LongWork) -> None:
    state, item = table.state, table.book[ALCHEMY][order.name]
    rules = caster(state, table[who])
    rules = next((row for row in (rules, *state.book[CASTERS].values()) if row and row.brews), None)
    foes = _foes_nearby(state, who) if order.foes is None else order.foes
    skill = Term(rules.attribute if rules else "dex", success_chance(state, table[who], rules) or 100)
    checked = table.chance(MAKING_ROLL, who, [skill, Term("foes nearby", PER_FOE * foes)])
    if not checked.success:
        table.emit(MakingFailed(who, item.name, checked.fatal))
        return
    hand_over(table, who, item.name, mana=order.mana if item.any_mana else 0)
    if item.any_mana:
        table.emit(ManaChanged(who, 0, order.mana, item.name))


long_work.FINISH[BREWING] = _finish


@frozen
class Make(Command):
    """Mana and ingredients are spent whatever comes of it. With no item, the alchemist goes on."""

    actor: int
    item: Item | None = None
    mana: int | None = None
    foes: int | None = None
    free: bool = False
    """The ingredients are at hand, and cost nothing."""

    def run(self, table: Table) -> None:
        under_way = table[self.actor].part(LongWork)
        if under_way.condition == BREWING and (not self.item or self.item.name == under_way.name):
            long_work.go_on(table, self.actor)
        elif self.item:
            self._begin(table, self.item)
        else:
            raise Refusal("alchemy.which_item", who=self.actor)

    def _begin(self, table: Table, item: Item) -> None:
        who, rules = self.actor, caster(table.state, table[self.actor])
        if not item.making:
            raise Refusal("alchemy.not_made", item=item.name)
        if item.any_mana and not self.mana:
            raise Refusal("alchemy.how_much_mana", item=item.name)
        if self.mana is not None and not item.any_mana:
            raise Refusal("alchemy.no_such_way", item=item.name)
        if not (rules and rules.brews):
            table.object("alchemy.not_alchemist", who=who)
        seconds, cost = roll_duration(table, item.making, who), self.mana or item.mana
        if table.state.fight and seconds >= SHIFT:
            table.object("alchemy.too_slow", item=item.name)
        spend(table, who, Act.LONG)
        betray(table, who)
        table.emit(MakingBegan(who, item.name, seconds))
        if item.home:
            table.notice("alchemy.at_home", item=item.name)
        if not has_chest(table.state, table[who]):
            table.notice("alchemy.no_chest", who=who)
        pay_mana(table, who, cost)
        self._pay_for_materials(table, item)
        order = LongWork(condition=BREWING, name=item.name, mana=cost, foes=self.foes)
        if table.state.fight and seconds > ROUND:
            long_work.begin(table, who, order, seconds)
            return
        if not table.state.fight:
            pass_rounds(table, seconds)
        if table[who].status == "up":
            _finish(table, who, order)

    def _pay_for_materials(self, table: Table, item: Item) -> None:
        """A weapon or armour to work on is the alchemist's own, or else bought."""
        coppers = item.price
        if item.base and held_items.holds(table[self.actor], item.base):
            part_with(table, self.actor, Lot(item.base))
        elif item.base:
            charts = (table.book[gear.WEAPONS], table.book[gear.ARMOURS], table.book[gear.SHIELDS])
            coppers += next(chart[item.base].price for chart in charts if item.base in chart)
        if not self.free:
            pay(table, self.actor, coppers)
