"""Weapons and armour of metals other than steel."""

from fractions import Fraction

from attrs import field, frozen

from engine.combat.blow import Blow
from engine.combat.resolving import harm_of
from engine.core.charts import Chart, Row
from engine.core.hooks import Module
from engine.core.schema import spec
from engine.core.state import Creature, State
from engine.core.things import kit_of
from engine.creatures.gear import Weapon
from engine.house import armour, arms

MODULE = Module("metals", needs=("arms",))


@frozen(kw_only=True)
class Metal(Row):
    """How it differs from steel; weight and quality are in percent."""

    weight: int = field(default=0, metadata=spec(low=-99))
    quality: int = field(default=0, metadata=spec(low=-99))
    min_str: int = 0
    harm: str = field(default="", metadata=spec(of="harms"))


METALS = Chart("metals", Metal, replaceable=True)


def _metal(state: State, creature: Creature, item: str) -> Metal:
    in_use = [thing for thing in kit_of(creature).of_kind(item) if thing.spot != "pack"]
    return state.book[METALS][in_use[0].metal] if in_use and in_use[0].metal else _STEEL


@armour.quality_of.replace(MODULE)
def _quality(state: State, creature: Creature, item: str) -> Fraction:
    return Fraction(100 + _metal(state, creature, item).quality, 100)


@armour.heaviness_of.replace(MODULE)
def _heaviness(state: State, creature: Creature, item: str) -> Fraction:
    return Fraction(100 + _metal(state, creature, item).weight, 100)


@arms.min_strength.replace(MODULE)
def _min_strength(state: State, creature: Creature, weapon: Weapon) -> int:
    return arms.min_strength.basic(state, creature, weapon) + _metal(state, creature, weapon.name).min_str


@harm_of.replace(MODULE)
def _silver(state: State, blow: Blow) -> str:
    of_metal = _metal(state, blow.attacker, blow.weapon.name).harm
    return blow.manner.harm or blow.harm or of_metal or blow.weapon.harm


_STEEL = Metal(name="steel")
