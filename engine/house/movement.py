"""Movement in a fight: four gaits, their penalties, speeding up, slowing down and turning."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import evolve, frozen

from engine.combat import modifiers
from engine.combat.attacking import modules_needed
from engine.combat.blow import Blow, Manner, after_blow, check_blow
from engine.combat.positions import turns_with_attack
from engine.combat.resolving import damage_factors
from engine.core import effects
from engine.core.events import Event
from engine.core.hooks import Module, gather
from engine.core.ruleset import rules_changed
from engine.core.schema import Who
from engine.core.state import Creature, Does, Effect, Part, State
from engine.core.table import Table
from engine.core.terms import Factor, Term
from engine.creatures import gear
from engine.creatures.health import status_changed
from engine.creatures.load import load
from engine.turns import points
from engine.turns.budget import MOVES, Act, Tallied, acted
from engine.turns.moves import WAYS, Moved, Way, after_move, before_move, turns_allowed
from engine.turns.rounds import before_initiative, fight_ended

MODULE = Module("movement")

RUN_UP, SPRINT_UP = 2, 4
_FAST = ("run", "sprint")
_MOVED = "moved"


@frozen
class Pace(Part):
    """How a creature is moving. With no gait it stands."""

    tag = "pace"
    gait: str = ""
    covered: int = 0
    """Fathoms in its unbroken series of moves."""
    ran: int = 0
    """Of those, the latest that were at a run or faster."""
    turned: bool = False
    defended: bool = False


@frozen
class PaceChanged(Event):
    tag = "pace"
    who: Who
    pace: Pace = Pace()

    def apply(self, state: State) -> State:
        return state.set_part(self.who, self.pace)


def _set_pace(table: Table, who: int, pace: Pace) -> None:
    if table[who].part(Pace) != pace:
        table.emit(PaceChanged(who, pace))


def halt(table: Table, who: int) -> None:
    _set_pace(table, who, Pace())


def drop_to_a_walk(table: Table, who: int) -> None:
    pace = table[who].part(Pace)
    if pace.gait in _FAST:
        _set_pace(table, who, Pace("walk", pace.covered))


@gather
def sprint_hindrances(state: State, creature: Creature) -> Iterator[str]:
    """The codes of what keeps a creature from sprinting, in a fight or out of one."""
    shield = gear.shield(state, creature)
    if shield and shield.large:
        yield "movement.large_shield"
    if gear.armour(state, creature).plate:
        yield "movement.plate"
    if not load(state, creature).sprint:
        yield "movement.heavy_load"


@before_move.add(MODULE)
def _check_gait(table: Table, who: int, way: Way) -> None:
    pace = table[who].part(Pace)
    if way.name == "sprint":
        for code in sprint_hindrances(table.state, table[who])[:1]:
            table.object(code, who=who)
    if not table.state.fight:
        return
    if way.name == "run" and pace.covered < RUN_UP:
        table.object("movement.no_run_up", who=who, fathoms=RUN_UP)
    if way.name == "sprint" and not (pace.gait in _FAST and pace.ran >= SPRINT_UP):
        table.object("movement.no_run", who=who, fathoms=SPRINT_UP)
    if pace.gait == "sprint" and way.name not in _FAST:
        table.object("movement.slow_down", who=who)
    if pace.gait == "run" and (way.name == "turn" or (way.share and way.name != "move")):
        table.object("movement.slow_down", who=who)


@turns_allowed.replace(MODULE)
def _sixty_degrees_an_action(state: State, creature: Creature, way: Way) -> int | None:
    if way.needs != MODULE.name:
        return None
    return 0 if way.name in _FAST and creature.part(Pace).turned else 1


@turns_with_attack.replace(MODULE)
def _sixty_degrees_on_the_move(state: State, creature: Creature) -> int:
    return 1 if creature.part(Pace).gait in ("walk", *_FAST) else 3


@after_move.add(MODULE)
def _keep_pace(table: Table, moved: Moved) -> None:
    if not table.state.fight or moved.way == "sidestep":
        return
    if moved.way not in ("step", "walk", "move", *_FAST):
        halt(table, moved.who)
        return
    before, fast = table[moved.who].part(Pace), moved.way in _FAST
    ran = before.ran + moved.fathoms if fast else 0
    if not table[moved.who].tally.get(_MOVED):
        table.emit(Tallied(moved.who, _MOVED))
    # A creature that is too slow to cover the distance in one run is still running flat out.
    ran = max(ran, SPRINT_UP) if fast and table[moved.who].under(Does.HALF_SPEED) else ran
    _set_pace(
        table, moved.who, Pace(moved.way, before.covered + moved.fathoms, ran, fast and moved.turns > 0)
    )


@acted.add(MODULE)
def _stop_to_act(table: Table, who: int, act: Act) -> None:
    if act not in (*MOVES, Act.ATTACK, Act.SHOT):
        if table[who].part(Pace).gait == "sprint":
            table.object("movement.slow_down", who=who)
        halt(table, who)


@check_blow.add(MODULE)
def _attack_on_the_move(table: Table, blow: Blow) -> None:
    if not blow.gait:
        if blow.attacker.part(Pace).gait == "sprint":
            table.object("movement.sprinter_attacks", who=blow.attacker.id)
        halt(table, blow.attacker.id)


def _penalty(state: State, gait: str) -> Term:
    return Term(gait, state.book[WAYS][gait].penalty if gait else 0)


@modifiers.attack_terms.add(MODULE)
def _attack_penalty(state: State, blow: Blow) -> list[Term]:
    return [_penalty(state, blow.gait)]


@modifiers.defence_terms.add(MODULE)
def _defence_penalty(state: State, blow: Blow) -> list[Term]:
    return [_penalty(state, blow.target.part(Pace).gait)]


@modifiers.exposures.add(MODULE)
def _too_fast_to_defend(state: State, blow: Blow) -> Iterator[str]:
    pace = blow.target.part(Pace)
    if pace.gait == "sprint" or (pace.gait == "run" and pace.defended):
        yield pace.gait


@damage_factors.add(MODULE)
def _momentum(state: State, blow: Blow) -> Iterator[Factor]:
    if blow.gait == "run" or blow.target.part(Pace).gait == "sprint":
        yield Factor("run" if blow.gait == "run" else "sprint", Fraction(3, 2))


@after_blow.add(MODULE)
def _break_stride(table: Table, blow: Blow) -> None:
    if blow.gait:
        drop_to_a_walk(table, blow.attacker.id)
    pace = table[blow.target.id].part(Pace)
    if pace.gait == "run" and blow.hit:
        drop_to_a_walk(table, blow.target.id)
    elif pace.gait == "run" and blow.guard:
        _set_pace(table, blow.target.id, evolve(pace, defended=True))


@before_initiative.add(MODULE)
def _stand_after_a_still_round(table: Table) -> None:
    for creature in table.state.creatures.values():
        if not (creature.past and creature.past[0].get(_MOVED)):
            halt(table, creature.id)


@effects.effect_began.add(MODULE)
def _stopped_short(table: Table, who: int, effect: Effect) -> None:
    if who != effects.PLACE and {Does.ON_THE_GROUND, Does.HELD, Does.SENSELESS}.intersection(effect.does):
        halt(table, who)


@status_changed.add(MODULE)
def _fall(table: Table, who: int) -> None:
    halt(table, who)


@fight_ended.add()
def _everybody_stands(table: Table) -> None:
    for who in table.state.creatures:
        halt(table, who)


@rules_changed.add()
def _forget_gaits(table: Table, before: frozenset[str]) -> None:
    if MODULE.name in before - table.rules:
        _everybody_stands(table)


def takes_gait(state: State, gait: str) -> bool:
    """Whether the rules in force let this move be part of an attack. Extended combat allows a step."""
    return MODULE.name in state.rules or (gait == "step" and points.MODULE.name in state.rules)


@modules_needed.add()
def _a_gait_needs_this_rule(state: State, manner: Manner) -> Iterator[str]:
    if manner.gait and not takes_gait(state, manner.gait):
        yield MODULE.name
