"""Burning oil, on a creature or on the floor."""

from attrs import frozen

from engine.combat.blow import Blow, after_blow
from engine.core import effects
from engine.core.purposes import DAMAGE_ROLL
from engine.core.refusal import Refusal
from engine.core.state import Does
from engine.core.table import Command, Table
from engine.creatures.health import wound


def _catch_fire(table: Table, who: int, by: int = 0) -> None:
    effects.end_all(table, who, Does.FLAMMABLE)
    effects.begin(table, who, effects.usual(table.state, Does.ON_FIRE, other=by))


@after_blow.add()
def _torch_meets_oil(table: Table, blow: Blow) -> None:
    if blow.hit and blow.weapon.ignites and blow.target.under(Does.FLAMMABLE):
        _catch_fire(table, blow.target.id, blow.attacker.id)


@frozen
class Ignite(Command):
    """With no targets, oil poured on the floor."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        for who in self.targets:
            if not table[who].under(Does.FLAMMABLE):
                table.object("fire.no_oil", who=who)
            _catch_fire(table, who)
        if not self.targets:
            effects.begin(table, effects.PLACE, effects.usual(table.state, Does.FIRE_ON_THE_FLOOR))


@frozen
class CrossFire(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        fire = next((effect for effect in table.state.effects if Does.FIRE_ON_THE_FLOOR in effect.does), None)
        if not fire or not fire.tick:
            raise Refusal("fire.none")
        for who in self.targets:
            wound(table, who, table.amount(DAMAGE_ROLL, fire.tick), fire.name, harm=fire.harm)
