"""Things that can be owned. Each is in exactly one place, and one event moves it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Literal

from attrs import evolve, field, frozen

from engine.core.events import Event
from engine.core.schema import Who
from engine.core.sheets import BodyPart
from engine.core.state import Creature, Part, State

NOBODY, PURSE, GROUND = 0, -1, -2
"""Holders other than creatures. What is new comes from nobody, and what is used up goes to nobody."""

Spot = Literal[
    "hand", "off hand", "shield", "armour", "piece", "worn", "belt", "quiver", "pack", "arms", "unseen"
]
"""Where its holder keeps a thing.

`piece` is a piece of armour, `worn` a ring or a cloak, `belt` a weapon that is ready to draw, and `quiver`
counted ammunition. On the ground, `pack` is the loot, `arms` what the beaten fought with, and `unseen` what
the players do not know to be there.
"""

WEAPON_SPOTS: tuple[Spot, ...] = ("hand", "off hand", "belt")
ARMOUR_SPOTS: tuple[Spot, ...] = ("piece", "armour", "shield")

Reason = Literal["", "shot", "eaten", "found", "dropped", "left behind", "altered"]


@frozen(kw_only=True)
class Thing:
    """One piece, or several that are alike in everything."""

    id: int = 0
    kind: str
    """The key of a row in the book, with any bonus, or the GM's own words."""
    count: int = 1
    spot: Spot = "pack"
    name: str = ""
    """Its own name."""
    guise: str = ""
    """What the players know it as, until it is identified."""
    worth: int | None = None
    """Of one piece, in coppers, where that is not the listed price."""
    metal: str = ""
    protection: Mapping[BodyPart, int] = field(factory=dict)
    """That of an armour for which the sheet gave it directly."""
    used: int = 0
    """Charges."""
    mana: int = 0
    """Stored in it, or written into it."""
    drained: int = 0
    """How much of its daily mana was used on the day `drained_on`."""
    drained_on: int = 0
    due: int | None = None
    """The clock at which it spoils or goes off."""
    thirst: int = 0
    """The hp of blood that it has yet to drink before the clock reaches `thirsts_until`."""
    thirsts_until: int | None = None
    poison: str = ""
    """What its blade is coated with."""
    laid_aside_from: Spot | None = None
    """Where it goes when its holder arms again after a night in camp."""
    dropped_by: int = 0
    """Who let it fall in a fight, and gets it back with the loot."""
    unlisted: bool = False
    """It is armour that came on a sheet whose `items` do not list it."""
    veiled: bool = False
    """It was given in secret, and its holder does not know of it."""

    def is_like(self, other: "Thing") -> bool:
        return self.kind == other.kind and evolve(self, id=other.id, count=other.count) == other

    def answers_to(self, called: str) -> bool:
        """Whether this is its own name or its guise."""
        return bool(called) and called in (self.name, self.guise)

    @property
    def is_known_by_guise_alone(self) -> bool:
        """Whether this is the players' idea of an unidentified thing."""
        return bool(self.guise) and self.name == self.guise

    @property
    def timers(self) -> Iterator[int]:
        return (clock for clock in (self.due, self.thirsts_until) if clock is not None)


@frozen
class Kit(Part):
    """All the things that one holder has. The weapon in hand comes first."""

    tag = "kit"
    things: tuple[Thing, ...] = ()
    counted: frozenset[str] = frozenset()
    """The kinds that have been in its quiver, so that it can run out of them."""

    def __iter__(self) -> Iterator[Thing]:
        return iter(self.things)

    def at(self, *spots: Spot) -> list[Thing]:
        return [thing for thing in self.things if thing.spot in spots]

    @cached_property
    def kinds(self) -> Mapping[Spot, tuple[str, ...]]:
        """What is at each spot that is not empty."""
        spots = dict.fromkeys(thing.spot for thing in self.things)
        return {spot: tuple(thing.kind for thing in self.at(spot)) for spot in spots}

    def kind_at(self, spot: Spot) -> str:
        kinds = self.kinds.get(spot)
        return kinds[0] if kinds else ""

    def of_kind(self, kind: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind == kind]

    def count(self, kind: str) -> int:
        return sum(thing.count for thing in self.things if thing.kind == kind)

    def get(self, thing_id: int) -> Thing | None:
        return next((thing for thing in self.things if thing.id == thing_id), None)

    @cached_property
    def timers(self) -> tuple[int, ...]:
        return tuple(clock for thing in self.things for clock in thing.timers)

    @cached_property
    def has_secrets(self) -> bool:
        return any(thing.guise or thing.veiled for thing in self.things)

    def without(self, thing_id: int, count: int) -> "Kit":
        """Raise `KeyError` if it has not so many."""
        held = self.get(thing_id)
        if held is None or held.count < count:
            raise KeyError(f"thing {thing_id}")
        rest = (evolve(held, count=held.count - count),) if held.count > count else ()
        at = self.things.index(held)
        return Kit((*self.things[:at], *rest, *self.things[at + 1 :]), self.counted)

    def with_thing(self, thing: Thing, at: int | None = None) -> "Kit":
        """It joins a stack of the same id. Otherwise it comes last, unless a position is given."""
        things = list(self.things)
        if stack := self.get(thing.id):
            things[things.index(stack)] = evolve(stack, count=stack.count + thing.count)
        else:
            things.insert(0 if thing.spot == "hand" else len(things) if at is None else at, thing)
        return Kit(tuple(things), self.counted | {thing.kind} if thing.spot == "quiver" else self.counted)


@frozen
class Stores(Part):
    """The things that no creature holds."""

    tag = "stores"
    purse: Kit = Kit()
    ground: Kit = Kit()
    last_id: int = 0
    """The highest that any thing has had."""


def kit_of(creature: Creature) -> Kit:
    return creature.part(Kit)


def held_by(state: State, holder: int) -> Kit:
    if holder > 0:
        return state.creatures[holder].part(Kit)
    stores = state.part(Stores)
    return {PURSE: stores.purse, GROUND: stores.ground}[holder]


def holders(state: State) -> list[int]:
    return [*state.creatures, PURSE, GROUND]


def with_kit(state: State, holder: int, kit: Kit) -> State:
    stores = state.part(Stores)
    if (highest := max((thing.id for thing in kit), default=0)) > stores.last_id:
        stores = evolve(stores, last_id=highest)
        state = state.with_part(stores)
    if holder > 0:
        return state.set_part(holder, kit)
    return state.with_part(evolve(stores, purse=kit) if holder == PURSE else evolve(stores, ground=kit))


@frozen
class ThingMoved(Event):
    """A thing changes its holder, its spot or its state. `thing` is what arrives."""

    tag = "thing"
    thing: Thing
    by: Who = NOBODY
    """The holder that it leaves."""
    who: Who = NOBODY
    """The holder that it comes to."""
    out_of: int = 0
    """The id that it had, if it is split off a stack or joins one."""
    reason: Reason = ""

    def apply(self, state: State) -> State:
        was, position = self.out_of or self.thing.id, None
        if self.by:
            kit = held_by(state, self.by)
            state = with_kit(state, self.by, kit.without(was, self.thing.count))
            if self.by == self.who:
                position = [thing.id for thing in kit].index(was)
        if self.who:
            state = with_kit(state, self.who, held_by(state, self.who).with_thing(self.thing, position))
        return state


def moving(state: State, thing: Thing, by: int, who: int, reason: Reason = "", **changes: Any) -> ThingMoved:
    """The event that moves a thing and makes these changes to it. A lower `count` takes part of a stack."""
    moved = evolve(thing, **changes)
    if not who or (by and moved.count == thing.count):
        return ThingMoved(moved, by, who, reason=reason)
    return ThingMoved(evolve(moved, id=state.part(Stores).last_id + 1), by, who, by and thing.id, reason)
