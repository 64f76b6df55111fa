"""What lasting magic does to a fight: shields, wards, rings and enchanted weapons."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from attrs import evolve

from engine.belongings.packing import room
from engine.characters.thief import Skill, skill_levels
from engine.combat import modifiers
from engine.combat.blow import Blow, after_blow, check_blow
from engine.combat.positions import distance_between
from engine.core.charts import Rulebook
from engine.core.outcomes import Traits
from engine.core.sheets import Character, Monster
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Table
from engine.core.terms import EFFECT, Factor, Term
from engine.core.things import GROUND, Kit, held_by, kit_of
from engine.creatures import handling
from engine.creatures.attributes import worn_modifiers, written_score
from engine.creatures.gear import MAGIC_WEAPON, WEAPONS, PrintedAttack, ordinary
from engine.creatures.health import harm_factors
from engine.creatures.load import burdens
from engine.creatures.vulnerability import nature
from engine.magic import held_items
from engine.magic.powers import ALCHEMY, SPELLS, Power
from engine.turns.budget import Act, disabilities

_BARRED = {Act.ATTACK: "attack", Act.SHOT: "attack", Act.CAST: "cast", Act.SHORT_CAST: "cast"}


class Breath(PrintedAttack):
    """Some wards hold against it and not against other missiles."""


@lru_cache(maxsize=8)
def of_conditions(book: Rulebook) -> Mapping[str, Traits]:
    """A condition has its traits however it came about, by `set` too."""
    powers: list[Power] = [*book[SPELLS].values(), *book[ALCHEMY].values()]
    return {o.condition: o.traits for power in powers for o in power.effects if o.traits}


@lru_cache(maxsize=8)
def _of_gear(book: Rulebook) -> Mapping[str, Traits]:
    """What a weapon does in a blow holds only for its own blows, so it is left out here."""
    items = {item.name: item.traits for item in book[ALCHEMY].values() if item.kind == "gear" and item.traits}
    found = {
        name: evolve(traits, attack=0, slays={}, returns=False) if name in book[WEAPONS] else traits
        for name, traits in items.items()
    }
    return {name: traits for name, traits in found.items() if traits != Traits()}


def in_force(state: State, creature: Creature) -> dict[str, Traits]:
    """By the name of the condition, or of the item that is worn or in hand."""
    found = {
        name: traits
        for name, traits in _of_gear(state.book).items()
        if held_items.is_ready(state, creature, state.book[ALCHEMY][name])
    }
    if creature.effects:
        known = of_conditions(state.book)
        found |= {effect.name: known[effect.name] for effect in creature.effects if effect.name in known}
    for name in kit_of(creature).kinds.get("worn", ()):
        if (item := state.book[ALCHEMY].get(name)) and item.traits:
            found[name] = item.traits
    return found


def _of_weapon(state: State, blow: Blow) -> dict[str, Traits]:
    item = (
        state.book[ALCHEMY].get(ordinary(state.book, blow.weapon.name))
        if blow.weapon.harm == MAGIC_WEAPON
        else None
    )
    return {item.name: item.traits} if item and item.traits else {}


def is_of_kind(state: State, creature: Creature, kind: str) -> bool:
    """By its vulnerability, a word of its name, or a label that the GM has set."""
    names = creature.sheet.spellings if isinstance(creature.sheet, Monster) else ()
    words = " ".join([nature(state, creature), *names, *(effect.name for effect in creature.conditions)])
    return bool(re.search(rf"\b{re.escape(fold(kind))}\b", fold(words)))


def circles_around(state: State, creature: Creature) -> Iterator[tuple[Creature, str, Traits]]:
    """The wards that it bears, and on a map those that it stands in."""
    for bearer in state.creatures.values():
        for name, traits in in_force(state, bearer).items():
            distance = 0 if bearer.id == creature.id else distance_between(state, bearer.id, creature.id)
            if distance is not None and (bearer.id == creature.id or distance <= traits.circle):
                yield bearer, name, traits


@modifiers.attack_terms.add()
def _enchanted_attack(state: State, blow: Blow) -> Iterator[Term]:
    for name, traits in (in_force(state, blow.attacker) | _of_weapon(state, blow)).items():
        slaying = sum(extra for kind, extra in traits.slays.items() if is_of_kind(state, blow.target, kind))
        yield Term(EFFECT + name, traits.attack + slaying)


@modifiers.shelter_terms.add()
def _enchanted_defence(state: State, blow: Blow) -> Iterator[Term]:
    for name, traits in in_force(state, blow.target).items():
        shot = traits.breath if isinstance(blow.weapon, Breath) else traits.missiles
        by_arc = {"front": shot if blow.missile else traits.melee, "behind": traits.behind}
        yield Term(EFFECT + name, traits.defence + by_arc.get(blow.arc, 0))


@harm_factors.add()
def _warded_against_harm(state: State, creature: Creature, harm: str) -> list[Factor]:
    found = in_force(state, creature).items()
    return [Factor(EFFECT + name, traits.harms[harm]) for name, traits in found if harm in traits.harms]


@worn_modifiers.add()
def _changed_by_what_is_worn(state: State, creature: Creature, what: str) -> Iterator[Term]:
    for name in dict.fromkeys(kit_of(creature).kinds["worn"]):
        traits = item.traits if (item := state.book[ALCHEMY].get(name)) else None
        if traits and what in traits.mods:
            yield Term(EFFECT + name, traits.mods[what])
        for attribute, fixed in traits.sets.items() if traits else ():
            if attribute == what and (written := written_score(state, creature, attribute)) is not None:
                yield Term(EFFECT + name, fixed - written)


@skill_levels.add()
def _tread_softly(state: State, creature: Creature, skill: Skill) -> list[int]:
    return [traits.stealth for traits in in_force(state, creature).values() if skill.stealthy]


@burdens.add()
def _weightless(state: State, creature: Creature, sheet: Character) -> Iterator[int]:
    """Whatever would go into a container goes into the bag, but for lasting magic."""
    if most := sum(traits.lightens for traits in in_force(state, creature).values()):
        packed = Kit(tuple(kit_of(creature).at("pack", "worn")))
        lasting = (item for item in held_items.held(state, creature) if item.sphere)
        outside = sum(item.weight * packed.count(item.name) for item in lasting)
        yield -min(most, max(0, room(state, creature)[0] - outside))


@disabilities.add()
def _barred(state: State, creature: Creature, act: Act | None) -> Iterator[str]:
    if act in _BARRED and any(_BARRED[act] in traits.bars for traits in in_force(state, creature).values()):
        yield "magic.cannot_attack" if _BARRED[act] == "attack" else "magic.cannot_cast"


@check_blow.add()
def _mind_the_wards(table: Table, blow: Blow) -> None:
    state = table.state
    enchanted = (c.effects or "worn" in kit_of(c).kinds for c in state.creatures.values())
    if not _of_gear(state.book) and not any(enchanted):
        return
    for name, traits in in_force(state, blow.target).items():
        if traits.behind and blow.behind and blow.manner.ambush:
            table.object("magic.warned", who=blow.target.id, item=name)
    for inside, outside in (
        () if blow.missile else ((blow.target, blow.attacker), (blow.attacker, blow.target))
    ):
        for _bearer, name, traits in circles_around(state, inside):
            if any(is_of_kind(state, outside, kind) for kind in traits.keeps_off):
                table.object("magic.kept_off", who=outside.id, target=inside.id, item=name)


@after_blow.add()
def _come_back(table: Table, blow: Blow) -> None:
    who, name = blow.attacker.id, blow.weapon.name
    if blow.missile and not blow.hit and any(t.returns for t in _of_weapon(table.state, blow).values()):
        table.notice("magic.returns", who=who, item=name)
        if blow.shot and (thrown := held_by(table.state, GROUND).get(blow.shot.id)):
            was = kit_of(blow.attacker).get(thrown.id)
            handling.move(table, thrown, GROUND, who, was.spot if was else "quiver", "shot")
