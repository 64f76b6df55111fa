"""Creatures that are off the table. Each stays the same value, with its id and all its parts."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve, field, frozen

from engine.core.effects import with_book
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.state import Creature, Effect, Part, State
from engine.creatures import labels
from engine.creatures.roster import Removed


@frozen
class Absent:
    """A creature as it was when it left the table."""

    creature: Creature
    since: int
    in_mind: bool = False
    """`add` brings it back by its name. The others wait in a dungeon."""

    def effects_at(self, clock: int) -> tuple[Effect, ...]:
        """Its effects, whose time has run on meanwhile, for some of them to 0."""
        gone = 0 if self.creature.away else clock - self.since
        return tuple(evolve(e, left=e.left and max(0, e.left - gone)) for e in self.creature.effects)

    def as_at(self, clock: int) -> Creature:
        """The creature without the effects that have run out by then."""
        if not self.creature.effects:
            return self.creature
        return evolve(self.creature, effects=tuple(e for e in self.effects_at(clock) if e.left != 0))


@frozen
class Absentees(Part):
    tag = "absentees"
    is_carried_over = False
    by_id: Mapping[int, Absent] = field(factory=dict)
    """In the order of leaving."""


def absent(state: State, who: int) -> Absent:
    return state.part(Absentees).by_id[who]


def off_the_table(state: State) -> Iterator[Creature]:
    """Every creature that can come back: the people who are away, and those left in any dungeon."""
    return (each.creature for each in state.part(Absentees).by_id.values())


def with_absent(state: State, one: Absent) -> State:
    return state.with_part(Absentees({**state.part(Absentees).by_id, one.creature.id: one}))


def without_absent(state: State, who: int) -> State:
    rest = dict(state.part(Absentees).by_id)
    del rest[who]
    return state.with_part(Absentees(rest))


def keep(state: State, creature: Creature, in_mind: bool = False) -> State:
    """Keep a creature that is leaving the table. Only its place in the round is given up."""
    at_rest = evolve(creature, place=None, tally={}, past=(), intent="", group=0)
    return with_absent(state, Absent(at_rest, state.clock, in_mind))


def back_at_the_table(state: State, who: int, **changes: Any) -> State:
    """Put an absent creature on the table again. The caller then ends its effects that have run out."""
    one = absent(state, who)
    creature = evolve(one.creature, effects=one.effects_at(state.clock), **changes)
    state = labels.taking(without_absent(state, who).put(creature), who)
    return with_book(state, state.book) if creature.effects else state


@frozen
class CarriedAbsent(Event):
    """A creature that was just carried into this evening is off the table, and holds no label there."""

    tag = "carried-absent"
    who: Who
    since: int
    in_mind: bool = False

    def apply(self, state: State) -> State:
        state = with_absent(state, Absent(state[self.who], self.since, self.in_mind))
        state = Removed(self.who).apply(state).with_part(labels.Labels())
        for creature in state.creatures.values():
            state = labels.taking(state, creature.id)
        return state


@frozen
class Rebuilt(Event):
    """An absent creature loses what format 2 did not keep of it. Only an upgraded save has this event."""

    tag = "rebuilt"
    who: Who
    lost_parts: tuple[str, ...]

    def apply(self, state: State) -> State:
        one = absent(state, self.who)
        parts = {kind: part for kind, part in one.creature.parts.items() if kind.tag not in self.lost_parts}
        effects = tuple(evolve(effect, other=0) for effect in one.creature.effects)
        creature = evolve(one.creature, shadow=0, away=False, parts=parts, effects=effects)
        return with_absent(state, evolve(one, creature=creature))
