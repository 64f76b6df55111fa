"""Casting or brewing over several rounds of a fight.

The work is done when its last round is spent on it, or at the latest when that round is over.
"""

from collections.abc import Callable

from attrs import evolve, field, frozen

from engine.core import effects
from engine.core.events import Event
from engine.core.schema import Who, spec
from engine.core.state import ROUND, Creature, Effect, Part, State
from engine.core.table import Table
from engine.creatures.health import Hurt, after_wound, status_changed
from engine.magic.aiming import Aim
from engine.turns.budget import Act, Tallied, acted, disabilities, spend

CASTING, BREWING = "casting", "brewing"
_ACTS = {CASTING: Act.CAST, BREWING: Act.LONG}
_WORKED = "laboured"


@frozen(kw_only=True)
class LongWork(Part):
    """With no condition, there is none."""

    tag = "labour"
    condition: str = ""
    name: str = ""
    """The spell or the item."""
    aim: Aim = field(factory=Aim)
    mana: int = 0
    units: int = 1
    source: str = ""
    """The item that casts the spell."""
    foes: int | None = None


@frozen
class LongWorkSet(Event):
    tag = "labour"
    who: Who
    work: LongWork = field(factory=LongWork, metadata=spec(key="labour"))

    def apply(self, state: State) -> State:
        return state.set_part(self.who, self.work)


FINISH: dict[str, Callable[[Table, int, LongWork], None]] = {}
"""What completes each kind of work."""


def rounds_left(creature: Creature) -> int:
    """Counting this one, unless it has been spent on the work already."""
    effect = creature.effect(creature.part(LongWork).condition)
    return -(-(effect.left or 0) // ROUND) - bool(creature.tally.get(_WORKED)) if effect else 0


def _stop(table: Table, who: int) -> LongWork:
    work = table[who].part(LongWork)
    table.emit(LongWorkSet(who))
    effects.end(table, who, work.condition)
    return work


def spoil(table: Table, who: int) -> None:
    if table[who].part(LongWork).condition:
        table.notice("magic.spoiled", who=who, item=table[who].part(LongWork).name)
        _stop(table, who)


def begin(table: Table, who: int, work: LongWork, seconds: int) -> None:
    """The first round has been paid for."""
    table.emit(LongWorkSet(who, work))
    table.emit(Tallied(who, _WORKED))
    effects.begin(table, who, effects.condition(table.state, work.condition, seconds))


def go_on(table: Table, who: int) -> None:
    """Spend another round's worth on it. One who has time for two in a round is done sooner."""
    work, left = table[who].part(LongWork), rounds_left(table[who]) - 1
    effect = table[who].effect(work.condition)
    assert effect
    table.emit(LongWorkSet(who))  # Or paying would count as doing something else.
    spend(table, who, _ACTS[work.condition])
    if left <= 0:
        effects.end(table, who, work.condition)
        FINISH[work.condition](table, who, work)
        return
    table.notice("magic.goes_on", who=who, item=work.name, left=left)
    table.emit(LongWorkSet(who, work))
    table.emit(Tallied(who, _WORKED))
    if effect.left != (left + 1) * ROUND:
        table.emit(effects.EffectBegan(who, evolve(effect, left=(left + 1) * ROUND)))


@effects.effect_ended.add()
def _time_is_up(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if who == effects.PLACE or effect.name != table[who].part(LongWork).condition:
        return
    if expired:
        FINISH[effect.name](table, who, _stop(table, who))
    else:
        spoil(table, who)


@effects.effect_began.add()
def _overcome(table: Table, who: int, effect: Effect) -> None:
    act = None if who == effects.PLACE else _ACTS.get(table[who].part(LongWork).condition)
    if act and disabilities(table.state, table[who], act):
        spoil(table, who)


@acted.add()
def _turn_to_something_else(table: Table, who: int, act: Act) -> None:
    if act is not Act.HOLD:
        spoil(table, who)


@after_wound.add()
def _wounded(table: Table, hurt: Hurt) -> None:
    """A wound at the start of the next round comes too late."""
    if not table[hurt.who].effects:
        return
    effect = table[hurt.who].effect(table[hurt.who].part(LongWork).condition)
    if effect and effect.left and hurt.amount and not hurt.shadow:
        spoil(table, hurt.who)


@status_changed.add()
def _fallen(table: Table, who: int) -> None:
    if table[who].status != "up":
        spoil(table, who)
