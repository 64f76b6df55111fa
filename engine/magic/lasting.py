"""What lasting magic does as time passes: it wears out a dancer, holds off a condition, or drinks blood."""

from engine.core import effects
from engine.core.state import DAY, Effect, State
from engine.core.table import Table
from engine.core.things import Thing, held_by, kit_of
from engine.creatures import handling
from engine.creatures.attributes import level
from engine.creatures.health import Hurt, after_wound, wound
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.powers import ALCHEMY
from engine.magic.traits import in_force, of_conditions
from engine.turns import clock


@clock.ticking.add()
def _wearing_out(state: State) -> list[int]:
    here = [c for c in state.creatures.values() if c.effects and c.present and c.status == "up"]
    return [c.id for c in here if any(traits.shadow for traits in in_force(state, c).values())]


@clock.round_starts.add()
def _wear_out(table: Table) -> None:
    fight = table.state.fight
    for who in () if fight and fight.began == table.state.clock else _wearing_out(table.state):
        for name, traits in in_force(table.state, table[who]).items():
            if traits.shadow:
                wound(table, who, traits.shadow, name, shadow=True)


def _suspended_by(state: State, who: int, effect: Effect) -> str:
    traits = None if effect.quiet or who == effects.PLACE else of_conditions(state.book).get(effect.name)
    return traits.suspends if traits else ""


@effects.effect_began.add()
def _suspend(table: Table, who: int, effect: Effect) -> None:
    name = _suspended_by(table.state, who, effect)
    if name and (held := table[who].effect(name)):
        bookkeeping.put(table, who, bookkeeping.key(Kept.SUSPENDED, name), held.left)
        table.emit(effects.EffectEnded(who, name))


@effects.effect_ended.add()
def _resume(table: Table, who: int, effect: Effect, expired: bool) -> None:
    name = _suspended_by(table.state, who, effect)
    if name and (mark := table[who].effect(bookkeeping.key(Kept.SUSPENDED, name))) and mark.left != 0:
        bookkeeping.drop(table, who, mark.name)
        effects.begin(table, who, effects.condition(table.state, name, mark.left))


def _daily_thirst(state: State, who: int, thing: Thing) -> int:
    """The hp of blood that a thing drinks a day, while it is worn by somebody alive."""
    item = state.book[ALCHEMY].get(thing.kind)
    if item and item.traits and thing.spot == "worn" and state[who].hp:
        return item.traits.thirst * level(state[who])
    return 0


def start_thirst(table: Table, who: int, thing: Thing) -> None:
    if thing.thirsts_until is None and (thirst := _daily_thirst(table.state, who, thing)):
        handling.alter(table, who, thing, thirst=thirst, thirsts_until=table.state.clock + DAY)


@after_wound.add()
def _drink_blood(table: Table, hurt: Hurt) -> None:
    wearer = table.state.creatures.get(hurt.by)
    if wearer and kit_of(wearer).timers and hurt.by != hurt.who and not hurt.shadow:
        for thing in kit_of(wearer):
            if thing.thirst:
                handling.alter(table, hurt.by, thing, thirst=max(0, thing.thirst - hurt.amount))


@clock.time_is_up.add()
def _drink_the_wearers_own(table: Table, holder: int, thing: Thing) -> None:
    if thing.thirsts_until is None or thing.thirsts_until > table.state.clock:
        return
    sated = handling.alter(table, holder, thing, count=thing.count, thirst=0, thirsts_until=None)
    if thing.thirst and _daily_thirst(table.state, holder, thing):
        wound(table, holder, thing.thirst, thing.kind)
    if kept := held_by(table.state, holder).get(sated.id):
        start_thirst(table, holder, kept)
