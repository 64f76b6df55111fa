"""Burning oil and scenery: on a creature, on hexes of the map, or somewhere on the floor."""

from collections.abc import Container, Iterator, Sequence

from attrs import evolve, frozen

from engine.board.board import Board, before_new_map, board_of, refuse_blocked
from engine.board.hexes import Hex
from engine.combat.blow import Blow, after_blow
from engine.core import effects
from engine.core.events import Event
from engine.core.purposes import DAMAGE_ROLL
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import ROUND, SHIFT, Creature, Does, Effect, Part, State
from engine.core.table import Command, Table
from engine.creatures.health import wound
from engine.turns import clock
from engine.turns.moves import hazards, stepped_on


@frozen
class Patch:
    """Oil on a hex, or a fire there."""

    at: Hex
    until: int | None = None
    """The clock at which the fire is out. Oil that is not lit has none."""


@frozen
class Patches(Part):
    tag = "patches"
    each: tuple[Patch, ...] = ()


def oiled_hexes(state: State) -> list[Hex]:
    return [patch.at for patch in state.part(Patches).each if patch.until is None]


def burning_hexes(state: State) -> list[Hex]:
    return [patch.at for patch in state.part(Patches).each if (patch.until or 0) > state.clock]


def _with_patches(state: State, new: Sequence[Patch]) -> State:
    """They replace those on the same hexes, and the fires that are out are forgotten."""
    live, covered = {*oiled_hexes(state), *burning_hexes(state)}, {patch.at for patch in new}
    kept = (patch for patch in state.part(Patches).each if patch.at in live - covered)
    return state.with_part(Patches((*kept, *new)))


@frozen
class OilSpilt(Event):
    tag = "oil-spilt"
    who: Who
    item: str
    at: Hex

    def apply(self, state: State) -> State:
        return _with_patches(state, [Patch(self.at)])


@frozen
class FireLit(Event):
    tag = "fire-lit"
    hexes: tuple[Hex, ...]
    seconds: int
    what: str = ""
    """The GM's words for the scenery that burns."""

    def apply(self, state: State) -> State:
        return _with_patches(state, [Patch(at, state.clock + self.seconds) for at in self.hexes])


@frozen
class PatchesCleared(Event):
    tag = "patches-cleared"

    def apply(self, state: State) -> State:
        return state.with_part(Patches())


def _catch_fire(table: Table, who: int, by: int = 0) -> None:
    effects.end_all(table, who, Does.FLAMMABLE)
    effects.begin(table, who, effects.usual(table.state, Does.ON_FIRE, other=by))


def _floor_fire(state: State) -> Effect:
    return effects.usual(state, Does.FIRE_ON_THE_FLOOR)


def _burn(table: Table, who: int, fire: Effect) -> None:
    if fire.tick:
        wound(table, who, table.amount(DAMAGE_ROLL, fire.tick), fire.name, harm=fire.harm)


def _burn_on_a_hex(table: Table, who: int) -> None:
    _burn(table, who, _floor_fire(table.state))
    if table[who].hp and table[who].under(Does.FLAMMABLE):
        _catch_fire(table, who)


def _standing_on(state: State, hexes: Container[Hex]) -> list[int]:
    return [
        who for who, token in state.part(Board).tokens.items() if token.at in hexes and state[who].present
    ]


def _light(table: Table, hexes: Sequence[Hex], what: str = "", spared: Container[int] = ()) -> None:
    """The fire runs on through all the oil that touches it. Scenery burns for a shift."""
    lit, oil = list(hexes), oiled_hexes(table.state)
    for at in lit:
        lit += [near for near in at.neighbours() if near in oil and near not in lit]
    table.emit(FireLit(tuple(lit), SHIFT if what else _floor_fire(table.state).left or ROUND, what))
    for who in _standing_on(table.state, lit):
        if who not in spared:
            _burn_on_a_hex(table, who)


def light_oil_around(table: Table, centre: Hex, radius: int, spared: Container[int] = ()) -> None:
    """Have a blast light the oil in it. Those whom the blast itself hurts are spared for now."""
    if hexes := [at for at in oiled_hexes(table.state) if at.distance(centre) <= radius]:
        _light(table, hexes, spared=spared)


def spill(table: Table, who: int, item: str, at: Hex) -> None:
    """Oil that lands in a fire, or beside one, is lit by it."""
    fires = burning_hexes(table.state)
    table.emit(OilSpilt(who, item, at))
    if any(at.distance(fire) <= 1 for fire in fires):
        _light(table, [at])


@clock.ticking.add()
def _standing_in_fire(state: State) -> Iterator[int]:
    if fires := burning_hexes(state):
        yield from _standing_on(state, fires)


@clock.round_starts.add()
def _burn_those_who_stay(table: Table) -> None:
    for who in list(_standing_in_fire(table.state)):
        _burn_on_a_hex(table, who)


@hazards.add()
def _fires(state: State, mover: Creature) -> Iterator[Hex]:
    yield from burning_hexes(state)


@stepped_on.add()
def _burn_those_who_cross(table: Table, who: int, hexes: Sequence[Hex]) -> None:
    if not set(burning_hexes(table.state)).isdisjoint(hexes):
        _burn_on_a_hex(table, who)


@before_new_map.add()
def clear_patches(table: Table) -> None:
    if table.state.part(Patches).each:
        table.emit(PatchesCleared())


@after_blow.add()
def _torch_meets_oil(table: Table, blow: Blow) -> None:
    if blow.hit and blow.weapon.ignites and blow.target.under(Does.FLAMMABLE):
        _catch_fire(table, blow.target.id, blow.attacker.id)


@frozen
class Ignite(Command):
    """With no targets and no hexes, it is the oil on the map, or else the floor somewhere."""

    targets: tuple[int, ...] = ()
    hexes: tuple[Hex, ...] = ()
    what: str = ""
    """The GM's words for scenery, which burns without oil."""

    def run(self, table: Table) -> None:
        for who in self.targets:
            if not table[who].under(Does.FLAMMABLE):
                table.object("fire.no_oil", who=who)
            _catch_fire(table, who)
        oil = oiled_hexes(table.state)
        for at in self.hexes:
            refuse_blocked(board_of(table.state, at), at)
            if not self.what and at not in oil:
                table.object("fire.nothing_there", text=str(at))
        if hexes := self.hexes or (() if self.targets or self.what else oil):
            _light(table, hexes, self.what)
        elif self.what:
            table.emit(FireLit((), SHIFT, self.what))
            effects.begin(table, effects.PLACE, evolve(_floor_fire(table.state), left=SHIFT))
        elif not self.targets:
            effects.begin(table, effects.PLACE, _floor_fire(table.state))


@frozen
class CrossFire(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        fire = next((effect for effect in table.state.effects if Does.FIRE_ON_THE_FLOOR in effect.does), None)
        if not (fire or burning_hexes(table.state)):
            raise Refusal("fire.none")
        for who in self.targets:
            _burn(table, who, fire or _floor_fire(table.state))
