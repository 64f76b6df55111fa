"""Conditions and every other timed effect."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import evolve, field, frozen

from engine.core.charts import Chart, Row, Rulebook
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.schema import Who, spec
from engine.core.state import ROUND, Does, Effect, State
from engine.core.table import Table

PLACE = 0
"""Stands for a creature's id in an effect of the place itself."""


@frozen(kw_only=True)
class Condition(Row):
    mods: Mapping[str, int] = field(factory=dict)
    rounds: int = field(default=0, metadata=spec(low=0))
    """How long it lasts unless the GM says otherwise; 0 is until cleared."""
    tick: Dice | None = None
    harm: str = field(default="", metadata=spec(of="harms"))
    initiative_for: Literal["anything", "fighting", "casting"] = "anything"
    """The kind of action that its bonus to initiative buys."""
    does: tuple[Does, ...] = ()
    obvious: bool = False
    """Players see it on a creature whose numbers are closed."""
    several: bool = False
    """Each spell that lays it on the place lays one more, with a time of its own."""
    lack_of: Literal["food", "water"] | None = None
    """Under `hunger`, its `mods` add up for each day without this."""


CONDITIONS = Chart("conditions", Condition)


def effects_of(state: State, who: int) -> tuple[Effect, ...]:
    return state.effects if who == PLACE else state[who].effects


def unnumbered(name: str) -> str:
    """The second of several alike is called `magic lock #2`."""
    return re.sub(r" #\d+$", "", name) if "#" in name else name


def _as_its_row_says(state: State, effect: Effect) -> Effect:
    row = None if effect.quiet else state.book[CONDITIONS].get(unnumbered(effect.name))
    does = row.does if row else ()
    return effect if effect.does == does else evolve(effect, does=does)


def with_book(state: State, book: Rulebook) -> State:
    """The conditions that hold go by its rows at once."""
    state = evolve(state, book=book)
    for who in (PLACE, *state.creatures):
        if held := effects_of(state, who):
            state = _with_effects(state, who, held)
    return state


def _with_effects(state: State, who: int, effects: tuple[Effect, ...]) -> State:
    effects = tuple(_as_its_row_says(state, effect) for effect in effects)
    return evolve(state, effects=effects) if who == PLACE else state.change(who, effects=effects)


@frozen
class EffectBegan(Event):
    """It replaces an effect of the same name."""

    tag = "effect"
    who: Who
    effect: Effect

    def apply(self, state: State) -> State:
        others = [e for e in effects_of(state, self.who) if e.name != self.effect.name]
        return _with_effects(state, self.who, (*others, self.effect))


@frozen
class EffectEnded(Event):
    tag = "effect-ended"
    who: Who
    name: str

    def apply(self, state: State) -> State:
        return _with_effects(
            state, self.who, tuple(e for e in effects_of(state, self.who) if e.name != self.name)
        )


@reaction
def effect_began(table: Table, who: int, effect: Effect) -> None: ...


@reaction
def effect_ended(table: Table, who: int, effect: Effect, expired: bool) -> None: ...


def condition(state: State, name: str, seconds: int | None = None, other: int = 0) -> Effect:
    """The effect that the book describes under this name, or a plain label."""
    row = state.book[CONDITIONS].get(name) or Condition(name=name)
    left = seconds or row.rounds * ROUND or None
    return Effect(
        name=name, left=left, mods=row.mods, tick=row.tick, harm=row.harm, other=other, does=row.does
    )


def usual(state: State, does: Does, seconds: int | None = None, other: int = 0) -> Effect:
    """The condition that a rule gives when it wants this done: the first in the book that does it."""
    name = next((row.name for row in state.book[CONDITIONS].values() if does in row.does), does.value)
    return condition(state, name, seconds, other)


def begin(table: Table, who: int, effect: Effect) -> None:
    """Start an effect that lasts until the clock has run its time."""
    table.emit(EffectBegan(who, effect))
    effect_began(table, who, effect)


@gather
def too_late_this_round(state: State, who: int, effect: Effect) -> Iterator[bool]:
    """Whether this round is past changing for the effect's owner."""
    yield from ()


def begin_for_turns(table: Table, who: int, effect: Effect) -> None:
    """Start an effect of n rounds that holds for n of its owner's turns, even if this round's is over."""
    if (
        who != PLACE
        and effect.left
        and not effect.tick
        and any(too_late_this_round(table.state, who, effect))
    ):
        effect = evolve(effect, left=effect.left + ROUND)
    begin(table, who, effect)


def end(table: Table, who: int, name: str, expired: bool = False) -> None:
    """End an effect if it holds."""
    for effect in effects_of(table.state, who):
        if effect.name == name:
            table.emit(EffectEnded(who, name))
            effect_ended(table, who, effect, expired)


def end_run_out(table: Table, who: int) -> None:
    """For a creature that is back at the table, where its time passed unwatched."""
    for effect in table[who].effects:
        if effect.left == 0:
            end(table, who, effect.name, expired=True)


def end_all(table: Table, who: int, *deeds: Does) -> None:
    """End whatever does any of these."""
    for effect in effects_of(table.state, who):
        if any(deed in deeds for deed in effect.does):
            end(table, who, effect.name)
