"""Shields: blocking a blow that the defence did not stop, the numbed arm, and the bash."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from attrs import evolve, frozen

from engine.combat import modifiers
from engine.combat.attacking import strike
from engine.combat.blow import Blow, Damage, Manner
from engine.combat.defending import guard_with
from engine.combat.equipping import after_equipping
from engine.combat.resolving import damage_dealt
from engine.core import effects
from engine.core.dice import K10, K12
from engine.core.events import Event
from engine.core.hooks import Module
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import ROUND, Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Factor, Term, total
from engine.core.things import kit_of
from engine.creatures import gear
from engine.creatures.attributes import bonus, score
from engine.creatures.gear import Shield
from engine.creatures.health import shadow_cleared
from engine.house import arms, hit_location

BLOCK_ROLL = Purpose("block", "krytí štítem", seen="trial")
STATIC_COVER_ROLL = Purpose("static cover", "statické krytí", seen="trial")

MODULE = Module("shields", needs=("arms",))

_BLOCKED = "blocked"


@frozen
class Blocked(Part):
    """The shadow damage that has come through the shield."""

    tag = "blocked"
    shadow: int = 0


@frozen
class BlockedChanged(Event):
    tag = "blocked"
    who: Who
    shadow: int

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Blocked(self.shadow))


def _is_strong_enough(state: State, creature: Creature, shield: Shield) -> bool:
    return (score(state, creature, "str") or 0) >= shield.min_str


def _wielded(state: State, creature: Creature) -> Shield | None:
    """A shield that the creature can move to meet a blow."""
    shield = gear.shield(state, creature)
    return (
        shield
        if shield and not creature.under(Does.NO_SHIELD_ARM) and _is_strong_enough(state, creature, shield)
        else None
    )


@after_equipping.add(MODULE)
def _warn_of_weight(table: Table, who: int) -> None:
    shield = gear.shield(table.state, table[who])
    if shield and not _is_strong_enough(table.state, table[who], shield):
        table.notice("arms.too_weak", who=who, item=shield.name, needed=shield.min_str)


@modifiers.shield_bonus.replace(MODULE)
def _no_part_of_the_defence_roll(state: State, blow: Blow) -> int:
    return 0


@arms.hindrances.add(MODULE)
def _in_the_way(state: State, creature: Creature) -> Iterator[Term]:
    if shield := gear.shield(state, creature):
        yield Term("shield penalty", shield.penalty)


@guard_with.replace(MODULE)
def _shield_before_parry(state: State, blow: Blow) -> Literal["", "parry", "shield"]:
    if _wielded(state, blow.target) and (blow.missile or blow.manner.stance != "parry"):
        return "shield"
    return "" if blow.missile else "parry"


@hit_location.location_bands.replace(MODULE)
def _and_the_shields_edges(state: State, blow: Blow) -> set[int]:
    shield = gear.shield(state, blow.target)
    covers = shield.covers if shield else ()
    return hit_location.location_bands.basic(state, blow) | {
        n for n in range(1, 20) if (n in covers) != (n + 1 in covers)
    }


def _dynamic_cover(table: Table, blow: Blow, shield: Shield) -> bool:
    target = blow.target
    chance = [
        Term("shield", shield.block),
        Term("dex", bonus(table.state, target, "dex")),
        Term("bash", -2 if target.under(Does.SHIELD_ASIDE) else 0),
    ]
    if blow.missile:
        chance.append(Term("missile", total(chance) // 2 - total(chance)))
    return table.chance(BLOCK_ROLL, target.id, chance, K12).success


@hit_location.is_blocked.replace(MODULE)
def _block(table: Table, blow: Blow, location: int | None) -> bool:
    target, shield = blow.target, gear.shield(table.state, blow.target)
    if not shield or blow.guard == "parry":
        return False
    if blow.guard:
        return _dynamic_cover(table, blow, shield)
    held_up = shield.large or not target.under(Does.NO_SHIELD_ARM)
    facing = blow.arc in ("front", "left") and not blow.senseless and not target.under(Does.RUNS_AWAY)
    if not (held_up and facing and location in shield.covers):
        return False
    return table.chance(STATIC_COVER_ROLL, target.id, [Term("shield", 9)], K10).success


@hit_location.past_the_shield.replace(MODULE)
def _absorb(state: State, blow: Blow, force: list[Term]) -> Damage:
    shield = state.book[gear.SHIELDS][kit_of(blow.target).kind_at("shield")]
    crushing = arms.arm(state, blow.attacker, blow.weapon).kind == "crushing"
    share = Factor(_BLOCKED, Fraction(1, 2 if crushing else 4))
    terms = (*force, Term("absorbed", -shield.absorbs))
    return Damage(terms=terms, factors=(share,), least=0, shadow=True, note=_BLOCKED)


@damage_dealt.add(MODULE)
def _numb_the_arm(table: Table, blow: Blow, damage: Damage, amount: int) -> None:
    target = table[blow.target.id]
    if damage.note == _BLOCKED and amount:
        shadow = target.part(Blocked).shadow + amount
        table.emit(BlockedChanged(target.id, shadow))
        if 3 * shadow > target.max_hp and not target.under(Does.NO_SHIELD_ARM):
            effects.begin(table, target.id, effects.usual(table.state, Does.NO_SHIELD_ARM))


@shadow_cleared.add()
def _feeling_returns(table: Table, who: int) -> None:
    if table[who].part(Blocked).shadow:
        table.emit(BlockedChanged(who, 0))
        effects.end_all(table, who, Does.NO_SHIELD_ARM)


@frozen
class Bash(Command):
    """A blow with the shield, which only bruises."""

    needs = "shields"
    actor: int
    target: int
    manner: Manner

    def run(self, table: Table) -> None:
        basher = table[self.actor]
        shield = gear.shield(table.state, basher)
        if not shield:
            raise Refusal("shields.none", who=self.actor)
        needed = 9 * shield.min_str // 8 + 1
        if (score(table.state, basher, "str") or 0) < needed:
            table.object("shields.too_weak", who=self.actor, item=shield.name, needed=needed)
        if basher.under(Does.NO_SHIELD_ARM):
            table.object("shields.numbed", who=self.actor)
        figures = arms.Arm(name=shield.name, attack=shield.bash, damage=shield.absorbs, kind="crushing")
        weapon = arms.Improvised(name=shield.name, length=(1, 1), figures=figures)
        manner = evolve(self.manner, flat=False)
        strike(table, Blow(attacker=basher, target=table[self.target], weapon=weapon, manner=manner))
        effects.begin(
            table,
            self.actor,
            effects.usual(table.state, Does.SHIELD_ASIDE, setting(table.state, "bash-rounds") * ROUND),
        )
