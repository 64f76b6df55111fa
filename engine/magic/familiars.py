"""A wizard summons a familiar."""

from attrs import evolve, field, frozen

from engine.core.charts import Chart, Row
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.sheets import MONSTERS
from engine.core.state import SHIFT
from engine.core.table import Command, Table
from engine.creatures.attributes import level
from engine.creatures.library import called
from engine.creatures.roster import Add
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.charms import betray
from engine.magic.mana import caster, pay_mana
from engine.turns.budget import Act, check_able
from engine.turns.rounds import pass_rounds

MANA, SECONDS, IN_A_LIFETIME = 11, 13 * SHIFT, 3


@frozen(kw_only=True)
class Familiar(Row):
    spells: int = field(metadata=spec(low=0))
    """How many of its master's spells it knows."""


FAMILIARS = Chart("familiars", Familiar, names_from="monster")


@frozen
class Summoned(Event):
    tag = "summoned"
    who: Who
    familiar: str


@frozen
class Summon(Command):
    actor: int
    familiar: Familiar
    czech: bool = False

    def run(self, table: Table) -> None:
        who, name = self.actor, self.familiar.name
        master, rules = table[who], caster(table.state, table[who])
        if table.state.fight:
            raise Refusal("magic.not_in_fight")
        check_able(table, who, Act.CAST)
        if not rules or not rules.familiar_level:
            table.object("magic.not_wizard", who=who)
        elif level(master) < rules.familiar_level:
            table.object("magic.familiar_level", who=who, level=rules.familiar_level)
        before = bookkeeping.of_kind(master.effects, Kept.SUMMONED)
        if name in before or len(before) >= IN_A_LIFETIME:
            table.object("magic.summoned_before", who=who, most=IN_A_LIFETIME)
        betray(table, who)
        table.emit(Summoned(who, name))
        pay_mana(table, who, MANA)
        pass_rounds(table, SECONDS)
        bookkeeping.put(table, who, bookkeeping.key(Kept.SUMMONED, name))
        sheet = evolve(table.book[MONSTERS][name], spells=master.sheet.spells[: self.familiar.spells])
        Add(called(sheet, self.czech), hidden=master.hidden, side=master.side).run(table)
