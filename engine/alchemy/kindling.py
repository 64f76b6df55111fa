"""A creature sets fire to oil or to scenery with its own hands. All of it is ours."""

from attrs import frozen

from engine.adventuring.light import has_fire
from engine.alchemy.using import throw_at_a_hex
from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.fire import Ignite
from engine.combat.positions import distance_between
from engine.core import effects
from engine.core.state import Does
from engine.core.table import Command, Table
from engine.core.things import kit_of
from engine.creatures import handling
from engine.creatures.gear import WEAPONS
from engine.creatures.outfit import lists_things
from engine.magic.aiming import Aim
from engine.turns.budget import Act, spend

_TORCH = "torch"


@frozen
class Kindle(Command):
    """From the next hex it is a short action. From further off, or on a creature, it takes a torch."""

    actor: int
    targets: tuple[int, ...] = ()
    hexes: tuple[Hex, ...] = ()
    what: str = ""
    """The GM's words for scenery."""

    def run(self, table: Table) -> None:
        who, own = self.actor, token_of(table.state, self.actor)
        if lists_things(table[who]) and not has_fire(table.state, table[who]):
            table.object("light.no_tinderbox")
        nearest = min(self.hexes, key=own.at.distance) if own and self.hexes else None
        if table.state.fight and self.targets:
            self._on_a_creature(table, self.targets[0])
        elif table.state.fight and own and nearest and own.at.distance(nearest) > 1:
            self._from_afar(table, nearest)
        else:
            spend(table, who, Act.SHORT)
            table.notice("fire.kindled", who=who)
            Ignite(self.targets, self.hexes, self.what).run(table)

    def _on_a_creature(self, table: Table, target: int) -> None:
        if not table[target].under(Does.FLAMMABLE):
            table.object("fire.no_oil", who=target)
        is_far = (distance_between(table.state, self.actor, target) or 0) > 1
        MakeAttack((self.actor,), (target,), Manner(weapon=_TORCH, throw=is_far)).run(table)

    def _from_afar(self, table: Table, at: Hex) -> None:
        """The torch that it bears is thrown, or else one from its pack, and burns up in the fire."""
        who, thrower = self.actor, table[self.actor]
        spare = kit_of(thrower).of_kind(_TORCH)
        if lists_things(thrower) and not (thrower.has(_TORCH) or spare):
            table.object("fire.too_far", who=who, text=str(at))
        throw_at_a_hex(table, who, table.book[WEAPONS][_TORCH], Aim(at=at))
        table.notice("fire.torch_thrown", who=who, text=str(at))
        if thrower.has(_TORCH):
            effects.end(table, who, _TORCH)
        elif spare:
            handling.use_up(table, who, spare[0])
        Ignite((), self.hexes, self.what).run(table)
