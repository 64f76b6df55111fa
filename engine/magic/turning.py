"""A wizard turns the unseen away."""

from attrs import field, frozen

from engine.core import effects
from engine.core.charts import Chart, Row, at_level
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.state import SHIFT, Does
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.charms import betray
from engine.magic.mana import caster
from engine.turns.budget import Act, spend

TURNING_THE_UNSEEN_ROLL = Purpose("turning the unseen", "odvracení neviděných", seen="trial")

_FAILED = bookkeeping.key(Kept.TURNING_FAILED)


@frozen(kw_only=True)
class Horror(Row):
    needs: tuple[int, ...] = field(metadata=spec(low=0, high=12))
    """On 2k6, by the wizard's level; 0 where it cannot be done."""


HORRORS = Chart("horrors", Horror)


@frozen
class TurningTried(Event):
    tag = "turning"
    who: Who
    horror: str


@frozen
class TurnUnseen(Command):
    """Those named are the horrors, which flee if it works."""

    actor: int
    horror: Horror
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        who, rules = self.actor, caster(table.state, table[self.actor])
        if not rules or not rules.turns_unseen:
            table.object("magic.not_wizard", who=who)
        needed = at_level(self.horror.needs or (0,), level(table[who]))
        if not needed:
            raise Refusal("magic.cannot_turn", who=who, item=self.horror.name)
        if table[who].has(_FAILED):
            table.object("magic.turned_too_soon", who=who)
        spend(table, who, Act.CAST)
        betray(table, who)
        table.emit(TurningTried(who, self.horror.name))
        if table.check(TURNING_THE_UNSEEN_ROLL, who, [], [Term("difficulty", needed)], Dice(2, 6)):
            for target in self.targets:
                effects.begin(table, target, effects.usual(table.state, Does.GONE))
        else:
            bookkeeping.put(table, who, _FAILED, SHIFT)
