"""Effects that change a body: taking another's shape, and shrinking."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import ceil

from attrs import evolve

from engine.combat.numbers import lasting_changes, own_numbers
from engine.core import effects
from engine.core.charts import Rulebook
from engine.core.outcomes import Outcome
from engine.core.state import Creature, Effect, State
from engine.core.table import Table
from engine.core.terms import rounded
from engine.core.things import kit_of
from engine.creatures.attributes import size_gap
from engine.creatures.editing import HealthSet, SheetChanged
from engine.creatures.health import settle
from engine.creatures.load import mobility
from engine.creatures.vulnerability import nature
from engine.magic import bookkeeping
from engine.magic.aiming import Aim
from engine.magic.bookkeeping import Kept
from engine.magic.outcomes import lay
from engine.magic.powers import ALCHEMY, SPELLS, Power
from engine.magic.taking_effect import PowerUse, does
from engine.magic.traits import in_force


def check_model(table: Table, user: int, power: Power, aim: Aim) -> None:
    """A shape can be taken only from something alive and of about the same size."""
    for model in aim.targets if power.does("morph") else ():
        unlike = abs(size_gap(table.state, table[user], table[model])) > 1
        if unlike or nature(table.state, table[model]) == "undead":
            table.object("magic.unlike", who=user, target=model)


@does("morph")
def _morph(table: Table, use: PowerUse, outcome: Outcome, model: int) -> None:
    own, other = (own_numbers(table.state, table[who]) for who in (use.user, model))
    mods = {"attack": other.attack - own.attack, "defence": other.defence - own.defence}
    lay(table, use, outcome, use.user, use.seconds(table, outcome.lasts), **mods)


def _resize(table: Table, who: int, max_hp: int, hp: int) -> None:
    shadow = table[who].shadow
    table.emit(SheetChanged(who, evolve(table[who].sheet, hp=max_hp)))
    table.emit(HealthSet(who, hp, shadow))
    settle(table, who)


@does("shrink")
def _shrink(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """Attack, hp and speed shrink with the body."""
    for other in bookkeeping.of_kind(table[who].effects, Kept.FULL_SIZE):
        if other != outcome.condition:
            effects.end(table, who, other)
    creature, mark = table[who], bookkeeping.key(Kept.FULL_SIZE, outcome.condition)
    held = creature.effect(outcome.condition)
    whole = {"attack": own_numbers(table.state, creature).attack, "mobility": mobility(table.state, creature)}
    mods = held.mods if held else {what: ceil(n * outcome.share) - n for what, n in whole.items()}
    lay(table, use, outcome, who, use.seconds(table, outcome.lasts), **mods)
    if not creature.has(mark) and creature.hp:
        small_max, small = (max(1, ceil(hp * outcome.share)) for hp in (creature.max_hp, creature.hp))
        bookkeeping.put(table, who, mark, max_hp=creature.max_hp, hp=creature.hp, small=small)
        _resize(table, who, small_max, small)


@effects.effect_ended.add()
def _grow_back(table: Table, who: int, effect: Effect, expired: bool) -> None:
    mark = None if who == effects.PLACE else table[who].effect(bookkeeping.key(Kept.FULL_SIZE, effect.name))
    if mark:
        bookkeeping.drop(table, who, mark.name)
        hp = rounded(Fraction(mark.mods["hp"] * table[who].hp, mark.mods["small"]))
        _resize(table, who, mark.mods["max_hp"], min(hp, mark.mods["max_hp"]))


@lru_cache(maxsize=8)
def _shapes(book: Rulebook) -> frozenset[str]:
    powers: list[Power] = [*book[SPELLS].values(), *book[ALCHEMY].values()]
    return frozenset(o.condition for power in powers for o in power.effects if o.do in ("morph", "shrink"))


@lasting_changes.add()
def _worn_and_changed(state: State, creature: Creature, what: str) -> Iterator[int]:
    worn = kit_of(creature).kinds.get("worn", ())
    if creature.effects or worn:
        shapes = _shapes(state.book)
        yield from (effect.mods.get(what, 0) for effect in creature.effects if effect.name in shapes)
        found = in_force(state, creature).items()
        yield from (getattr(traits, what) for name, traits in found if name in shapes or name in worn)
