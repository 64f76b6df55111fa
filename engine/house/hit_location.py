"""Part of `arms`: where a blow lands, and how much of it the armour takes."""

from attrs import frozen

from engine.combat import resolving
from engine.combat.blow import Blow, Damage
from engine.core.charts import Band, Chart
from engine.core.dice import K20
from engine.core.hooks import stage
from engine.core.purposes import Purpose
from engine.core.sheets import BodyPart
from engine.core.state import State
from engine.core.table import Table
from engine.core.terms import Term
from engine.creatures.attributes import bonus
from engine.creatures.gear import PrintedAttack
from engine.house import armour
from engine.house.arms import MODULE, Improvised, own_damage

LOCATION_ROLL = Purpose("location", "místo zásahu", seen="trial")


@frozen(kw_only=True)
class Location(Band):
    """By k20."""

    part: BodyPart


LOCATIONS = Chart("locations", Location)


@stage
def location_bands(state: State, blow: Blow) -> set[int]:
    """The k20 results after which it matters that the next one is higher."""
    return {row.up_to for row in state.book[LOCATIONS].values()}


def locate(table: Table, blow: Blow) -> tuple[BodyPart, int | None]:
    """Where the blow lands, and the k20 that said so unless it was called."""
    if blow.manner.part:
        return blow.manner.part, None
    bands = tuple(sorted(location_bands(table.state, blow)))
    rolled = table.roll(LOCATION_ROLL, K20, blow.attacker.id, bands=bands).natural
    return table.book.band(LOCATIONS, rolled).part, rolled


@stage
def is_blocked(table: Table, blow: Blow, location: int | None) -> bool:
    """Whether a shield takes the blow."""
    return False


@stage
def past_the_shield(state: State, blow: Blow, force: list[Term]) -> Damage:
    raise NotImplementedError("the module that blocks a blow says what gets through")


def through_armour(state: State, blow: Blow, force: list[Term], part: BodyPart, pierces: int) -> Damage:
    """The blow only bruises if the protection exceeds what the weapon can pierce."""
    guard = armour.protection(state, blow.target, part)
    held = guard > max(0, pierces)
    terms = (*force, Term("protection", -guard))
    return Damage(terms=terms, part=part, shadow=held, note="not pierced" if held else "")


def launcher_strength(state: State, blow: Blow) -> int:
    printed = isinstance(blow.weapon, PrintedAttack)
    return blow.weapon.strength - (bonus(state, blow.attacker, "dex") if printed else 0)


@resolving.work_out_damage.replace(MODULE)
def _land(table: Table, blow: Blow) -> Damage:
    state = table.state
    force = resolving.force_of(state, blow)
    part, location = locate(table, blow)
    if is_blocked(table, blow, location):
        return past_the_shield(state, blow, force)
    if blow.weapon.reload:
        return through_armour(state, blow, force, part, launcher_strength(state, blow))
    damage = through_armour(state, blow, force, part, own_damage(state, blow.attacker, blow.weapon) // 2)
    damage.shadow |= isinstance(blow.weapon, Improvised)
    return damage
