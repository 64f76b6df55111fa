"""Arms: weapons by reach and weight, and the numbers that they give."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from engine.combat import makeshift, modifiers, numbers, resolving
from engine.combat.attacking import modules_needed
from engine.combat.blow import Blow, Manner, check_blow
from engine.combat.equipping import after_equipping
from engine.core.charts import Chart, Row
from engine.core.events import Rolled
from engine.core.hooks import Module, gather, stage
from engine.core.outcomes import Attribute
from engine.core.ruleset import setting
from engine.core.schema import spec
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.core.terms import Term, rounded
from engine.creatures import gear
from engine.creatures.attributes import bonus, bonus_for, score, trap_terms
from engine.creatures.gear import Gear, PrintedAttack, Weapon
from engine.creatures.load import gear_weight
from engine.house import armour
from engine.house.movement import sprint_hindrances
from engine.turns.initiative import initiative_terms

MODULE = Module("arms")

CALLED = "called blow"


@frozen(kw_only=True)
class Arm(Row):
    """A weapon's line in the tactical table, under the name that it has in the basic one."""

    attack: int
    damage: int
    parry: int | None = None
    """Where it is not the same as the attack."""
    attribute: Literal["so", "str"] = "so"
    kind: Literal["cutting", "piercing", "crushing"] = "cutting"
    min_str: int = 0
    weight: int = field(default=0, metadata=spec(low=0))


@frozen(kw_only=True)
class Improvised(Weapon):
    """Something that is no weapon: it brings its own figures, and only bruises."""

    figures: Arm


@frozen(kw_only=True)
class CalledPart(Row):
    blow: int
    shot: int
    """In percent."""


ARMS = Chart("arms", Arm, replaceable=True, names_from="weapons")
PARTS = Chart("parts", CalledPart)


def arm(state: State, creature: Creature, weapon: Weapon) -> Arm:
    """A stat block's attack, or a weapon that the table lacks, is converted."""
    if isinstance(weapon, Improvised):
        return weapon.figures
    if isinstance(weapon, PrintedAttack):
        strength = weapon.strength - bonus(state, creature, "str" if weapon.length else "dex")
        model = state.book.find(gear.WEAPONS, weapon.name)
        like = state.book[ARMS].get(gear.ordinary(state.book, model.name)) if model else None
        kind = like.kind if like else "cutting"
        attack = max(
            0, min(setting(state, "monster-attack-cap"), strength // setting(state, "monster-attack-divisor"))
        )
        damage = setting(state, "monster-damage-factor") * strength + weapon.damage
        return Arm(name=weapon.name, attack=attack, damage=damage, attribute="str", kind=kind)
    if row := state.book[ARMS].get(gear.ordinary(state.book, weapon.name)):
        return row
    if weapon.ignites and makeshift.is_makeshift(state.book, weapon) and makeshift.MODEL in state.book[ARMS]:
        return state.book[ARMS][makeshift.MODEL]
    attack = min(4, sum(weapon.length)) if weapon.length else 0
    return Arm(
        name=weapon.name, attack=attack, damage=rounded(Fraction(weapon.weight, 10)), weight=weapon.weight
    )


def own_damage(state: State, creature: Creature, weapon: Weapon) -> int:
    """Damage follows weight, so a heavier metal adds to it as a better one does."""
    metal = armour.heaviness_of(state, creature, weapon.name) * armour.quality_of(
        state, creature, weapon.name
    )
    return rounded(arm(state, creature, weapon).damage * metal)


@stage
def min_strength(state: State, creature: Creature, weapon: Weapon) -> int:
    return arm(state, creature, weapon).min_str


def so_bonus(state: State, creature: Creature) -> int:
    """The bonus for the mean of STR and DEX."""
    return bonus_for(
        state, ((score(state, creature, "str") or 0) + (score(state, creature, "dex") or 0)) // 2
    )


@gather
def hindrances(state: State, creature: Creature) -> Iterator[Term]:
    """What a creature's gear takes from its attack, its defence and its DEX against traps."""
    yield Term("armour penalty", armour.hindrance(state, creature).combat)


@numbers.worked_attack.replace(MODULE)
def _attack_number(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    if weapon.reload:
        terms = [
            t
            for t in numbers.worked_attack.basic(state, creature, weapon, missile)
            if t.rule != "racial weapon"
        ]
        return terms + hindrances(state, creature)
    row, strength = arm(state, creature, weapon), Term("str", bonus(state, creature, "str"))
    if missile:
        own = [strength, Term("dex", bonus(state, creature, "dex"))]
    else:
        own = [strength if row.attribute == "str" else Term("so", so_bonus(state, creature))]
    return [Term("weapon", row.attack), *own, *hindrances(state, creature)]


@numbers.worked_damage.replace(MODULE)
def _weapon_damage(state: State, creature: Creature, weapon: Weapon, missile: bool) -> list[Term]:
    if weapon.reload:
        return numbers.worked_damage.basic(state, creature, weapon, missile)
    hands = 2 if weapon.two_handed and not weapon.paired and not missile else 1
    return [
        Term("weapon", own_damage(state, creature, weapon)),
        Term("str", hands * bonus(state, creature, "str")),
    ]


@numbers.worked_defence.replace(MODULE)
def _defence_number(state: State, creature: Creature) -> list[Term]:
    return [Term("dex", bonus(state, creature, "dex")), *hindrances(state, creature)]


@numbers.parry_value.replace(MODULE)
def _parry_value(state: State, creature: Creature) -> int:
    rows = [arm(state, creature, weapon) for weapon in gear.held(state, creature)]
    return max(row.attack if row.parry is None else row.parry for row in rows)


@modifiers.weapon_defence.replace(MODULE)
def _only_a_parry_adds(state: State, blow: Blow) -> Term:
    return Term("parry", numbers.parry_value(state, blow.target) if blow.guard == "parry" else 0)


@resolving.defence_total.replace(MODULE)
def _at_least_one(state: State, rolled: Rolled) -> int:
    return max(setting(state, "least-defence"), rolled.total)


@modifiers.attack_terms.add(MODULE)
def _called_blow(state: State, blow: Blow) -> Iterator[Term]:
    if blow.manner.part:
        yield Term(CALLED, state.book[PARTS][blow.manner.part].blow)


@trap_terms.add(MODULE)
def _against_traps(state: State, creature: Creature, attribute: Attribute) -> list[Term]:
    return hindrances(state, creature) if attribute == "dex" else []


@initiative_terms.add(MODULE)
def _slow_in_armour(state: State, creature: Creature) -> list[Term]:
    return [Term("armour penalty", armour.hindrance(state, creature).initiative)]


@sprint_hindrances.add(MODULE)
def _plate_pieces(state: State, creature: Creature) -> Iterator[str]:
    if any(
        piece.material == "plate" and (piece.torso or piece.legs)
        for piece in armour.worn_pieces(state, creature)
    ):
        yield "movement.plate"


@gear_weight.replace(MODULE)
def _tactical_weights(state: State, creature: Creature) -> int:
    shield = gear.shield(state, creature)
    worn: list[Gear] = [*armour.worn_pieces(state, creature)] or [gear.armour(state, creature)]
    weights = [(w.name, arm(state, creature, w).weight or w.weight) for w in gear.weapons(state, creature)]
    weights += [(item.name, item.weight) for item in (*worn, *filter(None, [shield]))]
    return rounded(sum((w * armour.heaviness_of(state, creature, name) for name, w in weights), Fraction(0)))


def _too_weak_for(state: State, creature: Creature, weapon: Weapon) -> int:
    needed = min_strength(state, creature, weapon)
    return needed if needed and (score(state, creature, "str") or 0) < needed else 0


@check_blow.add(MODULE)
def _check_strength(table: Table, blow: Blow) -> None:
    if needed := _too_weak_for(table.state, blow.attacker, blow.weapon):
        table.object("arms.too_weak", who=blow.attacker.id, item=blow.weapon.name, needed=needed)


@after_equipping.add(MODULE)
def _warn_of_weight(table: Table, who: int) -> None:
    weapon = gear.in_hand(table.state, table[who])
    if needed := _too_weak_for(table.state, table[who], weapon):
        table.notice("arms.too_weak", who=who, item=weapon.name, needed=needed)


@modules_needed.add()
def _a_called_blow_needs_this_rule(state: State, manner: Manner) -> Iterator[str]:
    if manner.part:
        yield MODULE.name
