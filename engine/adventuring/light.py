"""Torches and lanterns. A burning light is an effect on its bearer, named after the thing."""

from collections.abc import Mapping, Sequence
from typing import Literal

from attrs import field, frozen

from engine.belongings.inventory import part_with
from engine.belongings.lots import Lot, find_gear
from engine.belongings.packing import held_equipment
from engine.characters.deeds import set_about
from engine.core import effects
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import SHIFT, Creature, Does, Effect, Part, State
from engine.core.table import Command, Table
from engine.core.things import ThingMoved, kit_of
from engine.creatures.handling import changed_hands
from engine.creatures.outfit import lists_things
from engine.creatures.supplies import EQUIPMENT, Equipment

Lighting = Literal["dark", "poor", "good"]


@frozen
class Embers(Part):
    """The seconds left in each light that was put out."""

    tag = "embers"
    left: Mapping[str, int] = field(factory=dict)


@frozen
class EmbersKept(Event):
    tag = "embers"
    who: Who
    item: str
    seconds: int

    def apply(self, state: State) -> State:
        left = {**state[self.who].part(Embers).left, self.item: self.seconds}
        return state.set_part(self.who, Embers({name: s for name, s in left.items() if s}))


def _party(state: State) -> list[Creature]:
    return [c for c in state.creatures.values() if c.side == "party" and not c.away]


def _is_flame(state: State, effect: Effect) -> bool:
    row = state.book[EQUIPMENT].get(effect.name)
    return bool(row and row.light)


def flames(state: State) -> list[Effect]:
    """Those that the party bears."""
    return [effect for c in _party(state) for effect in c.effects if _is_flame(state, effect)]


def flame_reach(state: State, creature: Creature) -> int:
    """How many fathoms its brightest flame lights."""
    rows = (state.book[EQUIPMENT].get(effect.name) for effect in creature.effects)
    return max((row.light for row in rows if row), default=0)


def lighting(state: State, among: Sequence[Creature] = ()) -> tuple[Lighting, int | None]:
    """The best light that these or the party have, and for how many seconds; None is for good.

    A hidden creature's light counts only where all are hidden, or the party's pace would tell of it.
    """
    group = among or _party(state)
    borne = [effect for c in [c for c in group if not c.hidden] or group for effect in c.effects]
    held = [*state.effects, *borne]
    magic = [effect for effect in held if Does.GOOD_LIGHT in effect.does]
    sources = magic or [effect for effect in borne if _is_flame(state, effect)]
    if not sources or any(Does.NO_LIGHT in effect.does for effect in held):
        return "dark", None
    times = [effect.left for effect in sources]
    return "good" if magic else "poor", None if None in times else max(time or 0 for time in times)


def has_fire(state: State, bearer: Creature) -> bool:
    friends = [c for c in state.creatures.values() if c.side == bearer.side and not c.away]
    kindles = any(row.kindles for friend in friends for row, _thing in held_equipment(state, friend))
    return kindles or any(_is_flame(state, effect) for friend in friends for effect in friend.effects)


def _burn(table: Table, who: int, fuel: str) -> None:
    state = table.state
    friends = _party(state) if state[who].side == "party" and not kit_of(state[who]).count(fuel) else []
    if friend := next((c for c in friends if not c.hidden and kit_of(c).count(fuel)), None):
        table.object("light.another_has", who=who, target=friend.id, item=fuel)
    else:
        part_with(table, who, Lot(fuel))


@frozen
class Light(Command):
    """Supplies are counted only for a creature whose sheet lists any."""

    actor: int
    item: Equipment | None = None

    def run(self, table: Table) -> None:
        who, bearer = self.actor, table[self.actor]
        item = self.item or self._usual(table.state, bearer)
        embers = bearer.part(Embers).left.get(item.name, 0)
        if lists_things(bearer) and not has_fire(table.state, bearer):
            table.object("light.no_tinderbox")
        set_about(table, [who])
        if lists_things(bearer) and item.fuel and not kit_of(bearer).count(item.name):
            table.object("belongings.lacks", who=who, item=item.name)
        if embers:
            table.emit(EmbersKept(who, item.name, 0))
        elif lists_things(bearer):
            fuel = find_gear(table.book, item.fuel or item.name)
            _burn(table, who, fuel.name if fuel else item.fuel)
        # A second torch is lit from the stub of the first, and oil tops a lantern up.
        burning = bearer.effect(item.name)
        seconds = (embers or item.burns * SHIFT) + (burning.left or 0 if burning else 0)
        effects.begin(table, who, Effect(name=item.name, left=seconds or None))

    def _usual(self, state: State, bearer: Creature) -> Equipment:
        """What it has put out, else the light that it has the fuel for, else a torch."""
        lights = [row for row in state.book[EQUIPMENT].values() if row.light]
        has, embers = {thing.kind for thing in kit_of(bearer)}, bearer.part(Embers).left
        fuelled = [row for row in lights if row.name in has and (row.fuel or row.name) in has]
        return [*(row for row in lights if row.name in embers), *fuelled, *lights][0]


@frozen
class Douse(Command):
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        for who in self.targets or [c.id for c in _party(table.state)]:
            for effect in table[who].effects:
                if _is_flame(table.state, effect):
                    table.emit(EmbersKept(who, effect.name, effect.left or 0))
                    effects.end(table, who, effect.name)
        if not table.events:
            raise Refusal("light.none")


@changed_hands.add()
def _pass_the_flame(table: Table, move: ThingMoved) -> None:
    """A lantern's flame, and the oil that is left in it, go with the last one that its bearer has."""
    row = table.book[EQUIPMENT].get(move.thing.kind)
    if move.by < 0 or not (row and row.light and row.fuel) or kit_of(table[move.by]).count(row.name):
        return
    flame, embers = table[move.by].effect(row.name), table[move.by].part(Embers).left.get(row.name, 0)
    effects.end(table, move.by, row.name)
    if move.who <= 0:
        if flame:
            table.emit(EmbersKept(move.by, row.name, flame.left or 0))
        return
    if flame:
        effects.begin(table, move.who, flame)
    if embers:
        table.emit(EmbersKept(move.by, row.name, 0))
        table.emit(EmbersKept(move.who, row.name, embers))


@effects.effect_ended.add()
def _warn_of_the_dark(table: Table, who: int, effect: Effect, expired: bool) -> None:
    was_light = Does.GOOD_LIGHT in effect.does or _is_flame(table.state, effect)
    ours = who == effects.PLACE or table[who].side == "party"
    if expired and was_light and ours and lighting(table.state)[0] == "dark":
        table.notice("light.last")
