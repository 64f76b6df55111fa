"""The sheet's numbers: ÚČ, útočnost, OČ and parry, before wounds and situation."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.hooks import gather, stage
from engine.core.outcomes import Attribute
from engine.core.sheets import Monster
from engine.core.state import Creature, State
from engine.core.terms import Term, at_least, total
from engine.creatures import gear
from engine.creatures.attributes import bonus, race
from engine.creatures.gear import PrintedAttack, Weapon


@stage
def worked_attack(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    if isinstance(weapon, PrintedAttack):
        return [Term("attack number", weapon.strength)]
    attribute: Attribute = "dex" if missile else "str"
    terms = at_least(0, [Term("weapon", weapon.strength), Term(attribute, bonus(state, creature, attribute))])
    people = race(state, creature)
    return (
        [*terms, Term("racial weapon", 1)]
        if people and people.weapon == gear.ordinary(state.book, weapon.name)
        else terms
    )


@stage
def worked_damage(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    return [Term("weapon", weapon.damage)]


@stage
def worked_defence(state: State, creature: Creature) -> list[Term]:
    if isinstance(creature.sheet, Monster):
        return [Term("defence number", creature.sheet.defence)]
    return at_least(
        0, [Term("armour", gear.armour(state, creature).quality), Term("dex", bonus(state, creature, "dex"))]
    )


@stage
def parry_value(state: State, creature: Creature) -> int:
    weapon = gear.parrying_weapon(state, creature)
    return 0 if weapon.name == gear.UNARMED and gear.has_shield(creature) else weapon.parry


def attack_number(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    return [
        *worked_attack(state, creature, weapon, missile),
        Term("magic", gear.magic_attack(state, weapon)),
        Term("sheet", creature.sheet.attack_bonus),
    ]


def weapon_damage(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    return [
        *worked_damage(state, creature, weapon, missile),
        Term("magic", gear.magic_damage(state, weapon)),
        Term("sheet", creature.sheet.damage_bonus),
    ]


def defence_number(state: State, creature: Creature) -> list[Term]:
    return [
        *worked_defence(state, creature),
        Term("magic", gear.magic_defence(state, creature)),
        Term("sheet", creature.sheet.defence_bonus),
    ]


class Numbers(NamedTuple):
    attack: int
    damage: int
    defence: int
    parry: int


@gather
def lasting_changes(state: State, creature: Creature, what: str) -> Iterator[int]:
    """What worn magic and a changed body add to `attack` or `defence`. A roll names each itself."""
    yield from ()


def numbers(state: State, creature: Creature, weapon: Weapon | None = None) -> Numbers:
    """With the weapon in hand, unless another is given."""
    own = own_numbers(state, creature, weapon)
    attack, defence = (sum(lasting_changes(state, creature, what)) for what in ("attack", "defence"))
    return own._replace(attack=own.attack + attack, defence=own.defence + defence)


def own_numbers(state: State, creature: Creature, weapon: Weapon | None = None) -> Numbers:
    weapon = weapon or gear.in_hand(state, creature)
    missile = not weapon.length
    return Numbers(
        total(attack_number(state, creature, weapon, missile)),
        total(weapon_damage(state, creature, weapon, missile)),
        total(defence_number(state, creature)),
        parry_value(state, creature),
    )
