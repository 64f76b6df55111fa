"""Casting or brewing over several rounds of a fight.

The work is done when its last round is spent on it, or at the latest when that round is over.
"""

from collections.abc import Callable

from attrs import evolve, field, frozen

from engine.core import effects
from engine.core.events import Event
from engine.core.state import ROUND, Creature, Effect, Part, State
from engine.core.table import Table
from engine.creatures.health import Hurt, after_wound, status_changed
from engine.magic.aiming import Aim
from engine.turns.budget import Act, Tallied, acted, disabilities, spend

CASTING, BREWING = "casting", "brewing"
_ACTS = {CASTING: Act.CAST, BREWING: Act.LONG}
_LABOURED = "laboured"


@frozen(kw_only=True)
class Labour(Part):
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
class LabourSet(Event):
    tag = "labour"
    who: int
    labour: Labour = field(factory=Labour)

    def apply(self, state: State) -> State:
        return state.set_part(self.who, self.labour)


FINISH: dict[str, Callable[[Table, int, Labour], None]] = {}
"""What completes each kind of labour."""


def rounds_left(creature: Creature) -> int:
    """Counting this one, unless it has been spent on the work already."""
    effect = creature.effect(creature.part(Labour).condition)
    return -(-(effect.left or 0) // ROUND) - bool(creature.tally.get(_LABOURED)) if effect else 0


def _stop(table: Table, who: int) -> Labour:
    labour = table[who].part(Labour)
    table.emit(LabourSet(who))
    effects.end(table, who, labour.condition)
    return labour


def spoil(table: Table, who: int) -> None:
    if table[who].part(Labour).condition:
        table.notice("magic.spoiled", who=who, item=table[who].part(Labour).name)
        _stop(table, who)


def begin(table: Table, who: int, labour: Labour, seconds: int) -> None:
    """The first round has been paid for."""
    table.emit(LabourSet(who, labour))
    table.emit(Tallied(who, _LABOURED))
    effects.begin(table, who, effects.condition(table.state, labour.condition, seconds))


def go_on(table: Table, who: int) -> None:
    """Spend another round's worth on it. One who has time for two in a round is done sooner."""
    labour, left = table[who].part(Labour), rounds_left(table[who]) - 1
    effect = table[who].effect(labour.condition)
    assert effect
    table.emit(LabourSet(who))  # Or paying would count as doing something else.
    spend(table, who, _ACTS[labour.condition])
    if left <= 0:
        effects.end(table, who, labour.condition)
        FINISH[labour.condition](table, who, labour)
        return
    table.notice("magic.goes_on", who=who, item=labour.name, left=left)
    table.emit(LabourSet(who, labour))
    table.emit(Tallied(who, _LABOURED))
    if effect.left != (left + 1) * ROUND:
        table.emit(effects.EffectBegan(who, evolve(effect, left=(left + 1) * ROUND)))


@effects.effect_ended.add()
def _time_is_up(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if who == effects.PLACE or effect.name != table[who].part(Labour).condition:
        return
    if expired:
        FINISH[effect.name](table, who, _stop(table, who))
    else:
        spoil(table, who)


@effects.effect_began.add()
def _overcome(table: Table, who: int, effect: Effect) -> None:
    act = None if who == effects.PLACE else _ACTS.get(table[who].part(Labour).condition)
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
    effect = table[hurt.who].effect(table[hurt.who].part(Labour).condition)
    if effect and effect.left and hurt.amount and not hurt.shadow:
        spoil(table, hurt.who)


@status_changed.add()
def _fallen(table: Table, who: int) -> None:
    if table[who].status != "up":
        spoil(table, who)
