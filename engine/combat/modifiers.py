"""What the situation adds to an attack roll and to a defence roll."""

from collections.abc import Iterator

from engine.combat.blow import Blow
from engine.combat.numbers import parry_value
from engine.core.hooks import gather, stage
from engine.core.ruleset import setting
from engine.core.sheets import SIZES
from engine.core.state import Creature, Does, State
from engine.core.terms import Term
from engine.creatures import gear
from engine.creatures.attributes import SIZE_CLASSES, bonus, modifiers, profession, size
from engine.creatures.health import wound_penalty
from engine.creatures.load import load
from engine.creatures.vulnerability import is_animal
from engine.turns.moves import WAYS

NO_PARRY = -3
UNSEEN = "unseen foe"


def _unseen(blow: Blow, creature: Creature, foe: Creature) -> Term:
    guided = blow.manner.guided or creature.under(Does.FINDS_THE_UNSEEN)
    return Term(UNSEEN, (-4 if guided else -5) if foe.under(Does.UNSEEN) else 0)


def _hunter(state: State, creature: Creature, foe: Creature) -> Term:
    extra = profession(state, creature).against_animals
    return Term("ranger", extra if extra and is_animal(state, foe) else 0)


@stage
def attacker_edge(state: State, blow: Blow) -> list[Term]:
    """What position and sight do for the attacker."""
    return [Term("behind", 4 if blow.behind else 0), _unseen(blow, blow.attacker, blow.target)]


@stage
def defender_edge(state: State, blow: Blow) -> list[Term]:
    return [_unseen(blow, blow.target, blow.attacker)]


@stage
def cover_bonus(state: State, cover: str) -> int:
    return setting(state, f"basic-{cover}-cover")


@gather
def attack_terms(state: State, blow: Blow) -> Iterator[Term]:
    """All but the attack number and the range."""
    attacker, target_size = blow.attacker, state.book[SIZE_CLASSES][size(state, blow.target)]
    by_size = target_size.attacked_by[SIZES.index(size(state, attacker))]
    yield Term("size", target_size.as_target if blow.missile else by_size)
    yield wound_penalty(state, attacker)
    yield _hunter(state, attacker, blow.target)
    yield from attacker_edge(state, blow)
    yield from modifiers(state, attacker, "attack")
    yield Term("gm", blow.manner.modifier)


@gather
def shelter_terms(state: State, blow: Blow) -> Iterator[Term]:
    """What makes the target harder or easier to hit whether it rolls a defence or not."""
    cover = blow.manner.cover
    if cover and cover != "total":
        yield Term("cover", cover if isinstance(cover, int) else cover_bonus(state, cover))
    yield from defender_edge(state, blow)
    yield from modifiers(state, blow.target, "defence")


@gather
def exposures(state: State, blow: Blow) -> Iterator[str]:
    """The rules by which the target can use neither weapon nor shield."""
    if blow.helpless:
        yield "helpless"
    if blow.behind:
        yield "behind"
    if blow.target.under(Does.RUNS_AWAY):
        yield "fleeing"


@stage
def shield_counts(state: State, blow: Blow) -> bool:
    """A gait leaves no time to defend, but the shield stays where it was."""
    return all(rule in state.book[WAYS] for rule in exposures(state, blow))


@stage
def shield_bonus(state: State, blow: Blow) -> int:
    shield = gear.shield(state, blow.target)
    return shield.quality if shield and shield_counts(state, blow) else 0


@stage
def unparried(state: State) -> Term:
    return Term("no parry", NO_PARRY)


@stage
def weapon_defence(state: State, blow: Blow) -> Term:
    """In melee."""
    return Term("parry", parry_value(state, blow.target)) if blow.guard else unparried(state)


@stage
def defends_as_immobile(state: State, blow: Blow) -> bool:
    return blow.helpless or blow.target.under(Does.OFF_GUARD)


@exposures.add()
def _casting(state: State, blow: Blow) -> Iterator[str]:
    if blow.target.under(Does.OFF_GUARD):
        yield "casting"


@gather
def defence_terms(state: State, blow: Blow) -> Iterator[Term]:
    """All but the defence number."""
    target = blow.target
    if defends_as_immobile(state, blow):
        yield Term("immobile", -(bonus(state, target, "dex") + 5))
    yield Term("shield", shield_bonus(state, blow))
    if not blow.missile:
        yield weapon_defence(state, blow)
    yield wound_penalty(state, target)
    yield Term("load", load(state, target).defence)
    yield _hunter(state, target, blow.attacker)
    yield from shelter_terms(state, blow)
