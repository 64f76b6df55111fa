"""Bleeding, which criticals and blows at the helpless both cause, and first aid, which stops it."""

from collections.abc import Callable, Iterator

from attrs import frozen

from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.limits import DICE
from engine.core.purposes import Purpose
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import MINUTE, Creature, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import bonus
from engine.creatures.editing import GAUGES, cures
from engine.creatures.health import status_changed, wound
from engine.turns import clock
from engine.turns.budget import Act, spend
from engine.turns.tasks import Did

BLEEDING_ROLL = Purpose("bleeding", "krvácení", seen="amount")
FIRST_AID_ROLL = Purpose("first aid", "první pomoc", seen="trial")


@frozen
class Bleeding(Part):
    """What is lost at the start of each round: so many k6, and a fixed amount."""

    tag = "bleeding"
    dice: int = 0
    fixed: int = 0

    def __bool__(self) -> bool:
        return bool(self.dice or self.fixed)

    @property
    def loss(self) -> Dice:
        return Dice(self.dice, 6, self.fixed)


@frozen
class BleedingChanged(Event):
    tag = "bleeding"
    who: Who
    dice: int = 0
    fixed: int = 0
    by: Who = 0
    cause: str = ""

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Bleeding(self.dice, self.fixed))


def open_wound(table: Table, who: int, by: int, cause: str, dice: int = 0, fixed: int = 0) -> None:
    """Dice add up; the fixed amount does not stack with itself."""
    now = table[who].part(Bleeding)
    if table[who].status != "dead":
        table.emit(BleedingChanged(who, min(DICE, now.dice + dice), max(now.fixed, fixed), by, cause))


def stop_bleeding(table: Table, who: int) -> None:
    if table[who].part(Bleeding):
        table.emit(BleedingChanged(who))


@clock.ticking.add()
def _bleeders(state: State) -> list[int]:
    return [c.id for c in state.creatures.values() if c.part(Bleeding) and not c.away]


@clock.round_starts.add()
def _bleed(table: Table) -> None:
    for who in _bleeders(table.state):
        wound(table, who, table.amount(BLEEDING_ROLL, table[who].part(Bleeding).loss, who), "bleeding")


@clock.before_waiting.add()
def _never_skip_past_a_bleeding_friend(table: Table, seconds: int) -> None:
    for who in _bleeders(table.state) if seconds >= MINUTE else ():
        if table[who].side == "party" and table[who].hidden:
            table.notice("bleeding.no_skipping", who=who)  # A refusal would give it away.
        elif table[who].side == "party":
            table.object("bleeding.no_skipping", who=who)


@status_changed.add()
def _the_dead_do_not_bleed(table: Table, who: int) -> None:
    if table[who].status == "dead":
        stop_bleeding(table, who)


@cures.add()
def _cure(state: State, creature: Creature) -> Iterator[tuple[str, Callable[[Table, int], None]]]:
    if creature.part(Bleeding):
        yield "bleeding", stop_bleeding


def _set_dice(table: Table, who: int, dice: int) -> None:
    if dice > 0 and table[who].hp:
        table.emit(BleedingChanged(who, min(DICE, dice), table[who].part(Bleeding).fixed))
    else:
        table.emit(BleedingChanged(who))


GAUGES["bleeding"] = _set_dice


@frozen
class FirstAid(Command):
    actor: int
    target: int

    def run(self, table: Table) -> None:
        state, helper = table.state, table[self.actor]
        if not table[self.target].part(Bleeding):
            table.object("bleeding.none", who=self.target)
        spend(table, self.actor, Act.LONG)
        table.emit(Did(self.actor, "aid", target=self.target))
        terms = [Term("int", bonus(state, helper, "int")), Term("first aid", helper.sheet.first_aid)]
        danger = [Term("difficulty", setting(state, "first-aid-difficulty"))]
        dice = Dice(setting(state, "first-aid-dice"), setting(state, "first-aid-die"))
        if table.check(FIRST_AID_ROLL, self.actor, terms, danger, dice):
            stop_bleeding(table, self.target)
