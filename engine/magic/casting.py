"""Casting a spell, from paying for it to its roll for success."""

from fractions import Fraction

from attrs import evolve, field, frozen

from engine.core import effects
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.spelling import nearest
from engine.core.state import ROUND, SHIFT, Creature, Does, State
from engine.core.table import Command, Table
from engine.core.terms import Term, rounded
from engine.creatures.attributes import lineage, of_class
from engine.creatures.roster import reveal
from engine.magic import held_items, long_work
from engine.magic.aiming import Aim, check_aim
from engine.magic.charms import betray
from engine.magic.durations import roll_duration
from engine.magic.long_work import CASTING, LongWork
from engine.magic.mana import CASTERS, Caster, caster, pay_mana, success_chance
from engine.magic.powers import SPELLS, Item, Spell
from engine.magic.pricing import Price, price
from engine.magic.shapes import check_model
from engine.magic.spellbook import knows, most_spells, spell_called
from engine.magic.taking_effect import PowerUse, take_effect
from engine.turns.budget import Act, spend
from engine.turns.rounds import pass_rounds

SPELL_ROLL = Purpose("spell", "kouzlo", seen="trial")


@frozen
class SpellCast(Event):
    """Opens a spell; its rolls and its effects follow, unless it is only begun."""

    tag = "cast"
    who: Who
    spell: str
    targets: tuple[Who, ...] = ()
    buys: str = ""
    units: int = 1
    source: str = ""
    begun: bool = False


@frozen
class SpellFailed(Event):
    tag = "spell-failed"
    who: Who
    fatal: bool = False


def _rules_of(state: State, creature: Creature, spell: Spell) -> Caster | None:
    """A spell that the book lacks goes by its caster's class."""
    own = None if spell.name in state.book[SPELLS] else caster(state, creature)
    return own or of_class(state.book, CASTERS, spell.school)


def _chance(state: State, creature: Creature, spell: Spell, order: LongWork) -> list[Term]:
    """No terms, no roll. An item's spell needs no skill."""
    if spell.sure_range and (order.aim.distance or 0) > spell.sure_range:
        stretches = ((order.aim.distance or 0) - 1) // spell.sure_range
        return [Term("base chance", 100), Term("distance", -spell.fades * stretches)]
    chance = None if order.source else success_chance(state, creature, _rules_of(state, creature, spell))
    if chance is None:
        return []
    halved = rounded(Fraction(chance, 2)) if "bound" in order.aim.ways else chance
    return [Term("int", chance), Term("bound or gagged", halved - chance)]


def _announce(table: Table, who: int, spell: Spell, order: LongWork, begun: bool = False) -> None:
    targets = tuple(target for target in order.aim.targets if target in table.state.creatures)
    table.emit(SpellCast(who, spell.name, targets, spell.buys or "", order.units, order.source, begun))


def _take_effect(table: Table, who: int, spell: Spell, order: LongWork) -> None:
    if chance := _chance(table.state, table[who], spell, order):
        checked = table.chance(SPELL_ROLL, who, chance)
        if not checked.success:
            table.emit(SpellFailed(who, checked.fatal))
            return
    strength = order.mana // 2 if "bound" in order.aim.ways else order.mana
    aim = evolve(order.aim, targets=tuple(t for t in order.aim.targets if t in table.state.creatures))
    if aim.targets or not order.aim.targets:
        take_effect(table, PowerUse(power=spell, user=who, aim=aim, mana=strength, units=order.units))


def _finish(table: Table, who: int, order: LongWork) -> None:
    spell = spell_called(table.state, order.name)
    _announce(table, who, spell, order)
    _take_effect(table, who, spell, order)


long_work.FINISH[CASTING] = _finish


@frozen
class Cast(Command):
    """With no spell, or with the one that is under way, the caster goes on with it."""

    actor: int
    spell: Spell | None = None
    aim: Aim = field(factory=Aim)
    mana: int | None = None
    source: Item | None = None
    called: str = ""
    """The own name or the guise of the piece that is its source."""

    def run(self, table: Table) -> None:
        who, under_way = self.actor, table[self.actor].part(LongWork)
        same = not self.spell or (
            self.spell.name == under_way.name and self.aim.targets in ((), under_way.aim.targets)
        )
        if under_way.condition == CASTING and same:
            long_work.go_on(table, who)
        elif self.spell:
            self._begin(table, self.spell)
        else:
            raise Refusal("magic.which_spell", who=who)

    def _begin(self, table: Table, spell: Spell) -> None:
        who, source = self.actor, self._source(table, spell)
        aim = self._aim(table, spell, source)
        check_aim(table, who, spell, aim)
        check_model(table, who, spell, aim)
        cost = self._price(table, spell, aim)
        hurried = spell.buys == "speed" and cost.units > 1
        seconds = ROUND if hurried else roll_duration(table, spell.casting, who)
        spend(table, who, spell.act if seconds == ROUND else Act.CAST)
        betray(table, who)
        if any(table[who].opposes(table[target]) for target in aim.targets):
            reveal(table, who)
        effects.end(table, who, CASTING)
        item = source.name if source else ""
        order = LongWork(
            condition=CASTING, name=spell.name, aim=aim, mana=cost.mana, units=cost.units, source=item
        )
        slow = bool(table.state.fight) and seconds > ROUND
        _announce(table, who, spell, order, begun=slow)
        self._pay(table, cost.mana, source)
        if slow:
            long_work.begin(table, who, order, seconds)
            return
        if seconds >= SHIFT:
            pass_rounds(table, seconds)
        _take_effect(table, who, spell, order)

    def _source(self, table: Table, spell: Spell) -> Item | None:
        """The item that is named, or one that has a spell which its bearer does not know."""
        state, creature, source = table.state, table[self.actor], self.source
        if not source and not knows(state, creature, spell) and spell.name in state.book[SPELLS]:
            able = [item for item in held_items.held(state, creature) if spell.name in item.spells]
            source = max(
                able,
                key=lambda i: (
                    held_items.is_ready(state, creature, i),
                    held_items.item_mana(state, creature, i),
                ),
                default=None,
            )
            if not source:
                self._mind_unlisted(table, spell)
        if source:
            if spell.name not in source.spells:
                raise Refusal("alchemy.not_its_spell", item=source.name, needed=spell.name)
            if not held_items.holds(creature, source.name):
                table.object("alchemy.lacks", who=self.actor, item=source.name)
            elif not held_items.is_ready(state, creature, source):
                table.object("alchemy.not_ready", who=self.actor, item=source.name)
        return source

    def _mind_unlisted(self, table: Table, spell: Spell) -> None:
        """A sheet that lists no spells leaves them to the GM."""
        sheet = table[self.actor].sheet
        could = not isinstance(sheet, Character) or (
            spell.school in lineage(table.book, sheet.profession)
            and most_spells(table.state, table[self.actor])
        )
        if sheet.spells or not could:
            table.object("magic.unknown", who=self.actor, item=spell.name)

    def _aim(self, table: Table, spell: Spell, source: Item | None) -> Aim:
        creature, aim = table[self.actor], self.aim
        if source or not (creature.under(Does.NO_GESTURES) or "bound" in aim.ways):
            return evolve(aim, ways=tuple(way for way in aim.ways if way != "bound"))
        rules = _rules_of(table.state, creature, spell)
        if rules and not rules.casts_bound:
            table.object("magic.needs_hands", who=self.actor)
        return evolve(aim, ways=tuple(dict.fromkeys((*aim.ways, "bound"))))

    def _price(self, table: Table, spell: Spell, aim: Aim) -> Price:
        if spell.name in table.book[SPELLS] and not spell.cost_unknown:
            return price(table, self.actor, spell, aim, self.mana)
        if self.mana is None:
            names = [name for row in table.book[SPELLS].values() for name in row.spellings]
            slip = "" if knows(table.state, table[self.actor], spell) else nearest(spell.name, names)
            raise Refusal("magic.needs_mana", item=spell.name, nearest=slip)
        return Price(self.mana)

    def _pay(self, table: Table, cost: int, source: Item | None) -> None:
        if not source:
            pay_mana(table, self.actor, cost)
            return
        left = held_items.item_mana(table.state, table[self.actor], source, self.called)
        if cost > left:
            table.object("alchemy.too_little_mana", item=source.name, cost=cost, left=left)
        held_items.set_item_mana(table, self.actor, source, max(0, left - cost), self.called)
