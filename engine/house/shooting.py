"""Shooting by percentage, for bows, crossbows and slings."""

from fractions import Fraction

from attrs import frozen

from engine.combat import missiles, modifiers, resolving
from engine.combat.blow import Blow, Missed, after_blow
from engine.core import effects
from engine.core.charts import Chart, Row
from engine.core.dice import Dice
from engine.core.hooks import Module
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.state import Does, State
from engine.core.table import Command, Table
from engine.core.terms import Term, rounded
from engine.creatures import gear
from engine.creatures.attributes import score
from engine.creatures.gear import Weapon
from engine.house import arms, hit_location
from engine.turns.budget import Act, acted, spend
from engine.turns.rounds import fight_ended

SHOT_ROLL = Purpose("shot", "výstřel", seen="trial")

MODULE = Module("shooting", needs=("arms",))

_BY_RANGE = dict(zip(missiles.BANDS, (15, 0, -15, -30), strict=True))


@frozen(kw_only=True)
class Launcher(Row):
    accuracy: int = 0
    """In percent."""
    maximum: int | None = None
    """The fourth range, where it is not the usual share of the long one."""
    pierces: int | None = None
    """The best protection that it goes through, where that is not its strength."""


LAUNCHERS = Chart("launchers", Launcher, replaceable=True, names_from="weapons")


def _launcher(state: State, weapon: Weapon) -> Launcher:
    model = state.book.find(gear.WEAPONS, weapon.name) or weapon
    return state.book[LAUNCHERS].get(gear.ordinary(state.book, model.name)) or Launcher(name=model.name)


@missiles.ranges.replace(MODULE)
def _four_bands(state: State, weapon: Weapon) -> tuple[int, ...]:
    if not (weapon.reload and weapon.ranges):
        return missiles.ranges.basic(state, weapon)
    usual = rounded(Fraction(weapon.ranges[2] * setting(state, "maximum-range"), 100))
    return (*weapon.ranges, _launcher(state, weapon).maximum or usual)


def _chance(state: State, blow: Blow) -> list[Term]:
    band, part, per_point = missiles.band(state, blow), blow.manner.part, setting(state, "percent-a-point")
    return [
        Term("dex", 4 * (score(state, blow.attacker, "dex") or 0)),
        Term("accuracy", _launcher(state, blow.weapon).accuracy),
        Term(band, _BY_RANGE[band]),
        Term("aim", 10 if blow.attacker.under(Does.STEADY_AIM) else 0),
        Term(arms.CALLED, state.book[arms.PARTS][part].shot if part else 0),
        *(Term(r, per_point * value) for r, value in modifiers.attack_terms(state, blow) if r != arms.CALLED),
        *(Term(r, -per_point * value) for r, value in modifiers.shelter_terms(state, blow)),
        Term("shield", -per_point * modifiers.shield_bonus(state, blow)),
        Term(
            "magic",
            per_point * (gear.magic_attack(state, blow.weapon) - gear.magic_defence(state, blow.target)),
        ),
        Term("sheet", per_point * blow.attacker.sheet.attack_bonus),
    ]


@resolving.resolve.replace(MODULE)
def _shoot(table: Table, blow: Blow) -> None:
    if not blow.weapon.reload:
        resolving.resolve.basic(table, blow)
        return
    state, who = table.state, blow.attacker.id
    blow.hit = table.chance(SHOT_ROLL, who, _chance(state, blow)).success
    if not blow.hit:
        table.emit(Missed(who, blow.target.id))
        return
    part, location = hit_location.locate(table, blow)
    blocked = hit_location.is_blocked(table, blow, location)
    strength = hit_location.launcher_strength(state, blow)
    terms = [
        Term("weapon", strength),
        Term("weapon damage", blow.weapon.damage),
        Term("magic", gear.magic_damage(state, blow.weapon)),
        Term("sheet", blow.attacker.sheet.damage_bonus),
    ]
    die = Dice(1, setting(state, "shot-die"), open=True)
    force = [Term("shot", table.roll(DAMAGE_ROLL, die, who, terms).total)]
    if blocked:
        damage = hit_location.past_the_shield(state, blow, force)
    else:
        pierces = _launcher(state, blow.weapon).pierces
        damage = hit_location.through_armour(
            state, blow, force, part, strength if pierces is None else pierces
        )
    resolving.inflict(table, blow, damage)


@acted.add(MODULE)
def _lose_aim(table: Table, who: int, act: Act) -> None:
    if act not in (Act.SHOT, Act.HOLD):
        effects.end_all(table, who, Does.STEADY_AIM)


@after_blow.add(MODULE)
def _use_up_aim(table: Table, blow: Blow) -> None:
    effects.end_all(table, blow.attacker.id, Does.STEADY_AIM)


@fight_ended.add()
def _lower_the_bows(table: Table) -> None:
    for who in table.state.creatures:
        effects.end_all(table, who, Does.STEADY_AIM)


@frozen
class Aim(Command):
    """One action, and no more, for the next shot."""

    needs = "shooting"
    actor: int

    def run(self, table: Table) -> None:
        weapon = gear.in_hand(table.state, table[self.actor])
        if not weapon.reload:
            raise Refusal("shooting.nothing_to_aim", who=self.actor, item=weapon.name)
        if table[self.actor].under(Does.STEADY_AIM):
            table.object("shooting.aimed", who=self.actor)
        spend(table, self.actor, Act.SHORT)
        effects.begin(table, self.actor, effects.usual(table.state, Does.STEADY_AIM))
