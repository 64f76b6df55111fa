"""The rolls of an attack, and its damage."""

from collections.abc import Iterator
from fractions import Fraction

from engine.combat.blow import Blow, Damage, Missed, Struck
from engine.combat.missiles import range_term
from engine.combat.modifiers import UNSEEN, attack_terms, defence_terms
from engine.combat.numbers import attack_number, defence_number, weapon_damage
from engine.core import effects
from engine.core.dice import OPEN_K6
from engine.core.events import Rolled
from engine.core.hooks import gather, reaction, stage
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.sheets import Monster
from engine.core.state import Does, State
from engine.core.table import Table
from engine.core.terms import Factor, Term, at_least, shown, total
from engine.creatures.attributes import bonus, level, profession
from engine.creatures.health import harm_factors, multiplied, wound

FEINT_ROLL = Purpose("feint", "finta")
ATTACK_ROLL = Purpose("attack", "útok", seen="trial")
DEFENCE_ROLL = Purpose("defence", "obrana", seen="trial")


def roll_attack(table: Table, blow: Blow) -> Rolled:
    state, attacker = table.state, blow.attacker
    terms = attack_number(state, attacker, blow.weapon, blow.missile) + attack_terms(state, blow)
    if blow.missile:
        terms.append(range_term(state, blow))
    feint = attacker.effect_that(Does.SECOND_DIE)
    if feint and feint.other == blow.target.id and not blow.missile:
        blow.attack_rolls = (table.roll(FEINT_ROLL, OPEN_K6, attacker.id),)
        terms.append(Term("feint", blow.attack_rolls[0].natural))
    blow.attack_rolls += (table.roll(ATTACK_ROLL, OPEN_K6, attacker.id, terms),)
    return blow.attack_rolls[-1]


@stage
def defence_total(state: State, rolled: Rolled) -> int:
    """It may be negative."""
    return rolled.total


def _splashes(state: State, blow: Blow) -> bool:
    """The weapon holds something that works on this target."""
    splash = blow.weapon.splash
    return bool(splash) and all(factor.value for factor in harm_factors(state, blow.target, splash))


def _without_armour(state: State, blow: Blow, terms: list[Term]) -> list[Term]:
    if isinstance(blow.target.sheet, Monster) and terms[0].rule == "defence number":
        terms = [Term("dex", bonus(state, blow.target, "dex"))]
    elif terms[0].rule == "armour":
        terms = [term for term in terms if term.rule == "dex"]
    else:
        return terms
    return at_least(0, terms)


@stage
def roll_defence(table: Table, blow: Blow) -> int:
    state = table.state
    number = defence_number(state, blow.target)
    if _splashes(state, blow):
        number = _without_armour(state, blow, number)
    blow.defence_roll = table.roll(DEFENCE_ROLL, OPEN_K6, blow.target.id, number + defence_terms(state, blow))
    counted = defence_total(state, blow.defence_roll)
    if counted != blow.defence_roll.total:
        table.notice("arms.least_defence", total=counted)
    return counted


@stage
def counts_weapon_damage(state: State, blow: Blow) -> bool:
    return True


def force_of(state: State, blow: Blow) -> list[Term]:
    """The margin and the weapon's damage. Not seeing the foe decides the hit, and no more."""
    unseen = total(term for term in blow.attack_rolls[-1].terms if term.rule == UNSEEN)
    terms = [Term("margin", blow.margin), Term(UNSEEN, -unseen)]
    if counts_weapon_damage(state, blow):
        terms += weapon_damage(state, blow.attacker, blow.weapon, blow.missile)
    return terms


@stage
def work_out_damage(table: Table, blow: Blow) -> Damage:
    return Damage(terms=tuple(force_of(table.state, blow)))


@stage
def senseless_factor(state: State, blow: Blow) -> int:
    return level(blow.target) if blow.senseless else 1


@stage
def is_backstab(state: State, blow: Blow) -> bool:
    return blow.behind


@gather
def damage_factors(state: State, blow: Blow) -> Iterator[Factor]:
    if not blow.missile and is_backstab(state, blow):
        yield Factor("backstab", profession(state, blow.attacker).backstab)
    if (factor := senseless_factor(state, blow)) != 1:
        yield Factor("senseless", Fraction(factor))


@stage
def harm_of(state: State, blow: Blow) -> str:
    """The letter of vulnerability that the blow goes by."""
    return blow.manner.harm or blow.harm or blow.weapon.harm


@stage
def strike_flat(table: Table, blow: Blow, amount: int) -> None:
    wound(table, blow.target.id, amount, "blow", by=blow.attacker.id, shadow=True)


def deal(table: Table, blow: Blow, amount: int, shadow: bool = False) -> None:
    before = table[blow.target.id].hp
    if blow.flat and not shadow:
        strike_flat(table, blow, amount)
    else:
        wound(table, blow.target.id, amount, "blow", by=blow.attacker.id, shadow=shadow)
    blow.dealt = before - table[blow.target.id].hp


@reaction
def damage_dealt(table: Table, blow: Blow, damage: Damage, amount: int) -> None: ...


def inflict(table: Table, blow: Blow, damage: Damage) -> None:
    """Multiply, round once, and deal the damage."""
    state = table.state
    terms = shown(at_least(damage.least, list(damage.terms)))
    factors = damage.factors + tuple(f for f in damage_factors(state, blow) if f.value != 1)
    harm = tuple(harm_factors(state, blow.target, harm_of(state, blow)))
    table.emit(Struck(blow.attacker.id, blow.target.id, terms, factors + harm, damage.part, damage.note))
    amount = multiplied(total(terms), factors, harm)
    deal(table, blow, amount, damage.shadow)
    damage_dealt(table, blow, damage, amount)


def _splash(table: Table, blow: Blow) -> None:
    weapon, who, target = blow.weapon, blow.attacker.id, blow.target.id
    table.emit(Struck(who, target, note="splash"))
    if weapon.splash_damage:
        amount = table.amount(DAMAGE_ROLL, weapon.splash_damage, who)
        blow.dealt = wound(table, target, amount, weapon.name, by=who, harm=weapon.splash)
    if weapon.splash_effect:
        effects.begin(table, target, effects.condition(table.state, weapon.splash_effect, other=who))


@stage
def resolve(table: Table, blow: Blow) -> None:
    """The opposed roll: the attack must beat the defence."""
    blow.margin = roll_attack(table, blow).total - roll_defence(table, blow)
    blow.hit = blow.margin > 0
    if not blow.hit:
        table.emit(Missed(blow.attacker.id, blow.target.id))
    elif _splashes(table.state, blow):
        _splash(table, blow)
    elif blow.weapon.harmless:
        table.emit(Struck(blow.attacker.id, blow.target.id, note="no effect"))
    else:
        inflict(table, blow, work_out_damage(table, blow))
