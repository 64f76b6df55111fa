"""What lasting magic does as time passes: it wears out a dancer, holds off a condition, or drinks blood."""

from engine.core import effects
from engine.core.state import DAY, Effect, State
from engine.core.table import Table
from engine.creatures.attributes import level
from engine.creatures.health import Hurt, after_wound, wound
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.powers import ALCHEMY, Item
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


def start_thirst(table: Table, who: int, item: Item) -> None:
    name = bookkeeping.key(Kept.THIRST, item.name)
    if item.traits and item.traits.thirst and not table[who].has(name):
        bookkeeping.put(table, who, name, DAY, count=item.traits.thirst * level(table[who]))


@after_wound.add()
def _drink_blood(table: Table, hurt: Hurt) -> None:
    wearer = table.state.creatures.get(hurt.by)
    if wearer and wearer.effects and hurt.by != hurt.who and not hurt.shadow:
        for mark in bookkeeping.of_kind(wearer.effects, Kept.THIRST).values():
            bookkeeping.put(
                table, hurt.by, mark.name, mark.left, count=max(0, mark.mods["count"] - hurt.amount)
            )


@effects.effect_ended.add()
def _drink_the_wearers_own(table: Table, who: int, effect: Effect, expired: bool) -> None:
    name = bookkeeping.subject_of(effect, Kept.THIRST)
    if name and table[who].hp and name in in_force(table.state, table[who]):
        if effect.mods["count"]:
            wound(table, who, effect.mods["count"], name)
        start_thirst(table, who, table.book[ALCHEMY][name])
