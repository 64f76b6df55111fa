"""Ramming: running a foe down, who may dodge, brace, or be caught unready."""

from fractions import Fraction
from typing import Literal

from attrs import frozen

from engine.board.hexes import Hex
from engine.combat.blow import Blow, Manner
from engine.combat.defending import Consulted, can_afford_defence, would_defend
from engine.combat.modifiers import exposures
from engine.combat.positions import close_in, face_off
from engine.core import effects
from engine.core.answers import Choice
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import Module, stage
from engine.core.limits import DICE
from engine.core.outcomes import Attribute
from engine.core.purposes import DAMAGE_ROLL, Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import require, setting
from engine.core.schema import Who
from engine.core.state import Creature, Does, State
from engine.core.table import Command, Table
from engine.core.terms import Factor, Factors, Term
from engine.creatures import gear
from engine.creatures.attributes import body_weight, bonus, size_gap, trap_terms
from engine.creatures.health import multiplied, wound
from engine.creatures.load import carried
from engine.creatures.roster import reveal
from engine.house import movement
from engine.turns.budget import Act, pay, spend
from engine.turns.moves import WAYS, before_move

DODGE_ROLL = Purpose("dodge", "úhyb", seen="trial")
BRACE_ROLL = Purpose("brace", "zapření", seen="trial")
FOOTING_ROLL = Purpose("footing", "rovnováha", seen="trial")

MODULE = Module("ramming")

Response = Literal["dodge", "brace", "passive"]
_MASS_PER_DIE = 2000
QUARTER = Factor("quarter", Fraction(1, 4))


@frozen
class Rammed(Event):
    """Opens a ram; its rolls and their outcomes follow."""

    tag = "rammed"
    who: Who
    target: Who
    gait: str
    response: Response


@frozen
class Collided(Event):
    tag = "collided"
    who: Who
    target: Who
    outcome: Literal["dodged", "held", "floored"]
    factors: Factors = ()


@stage
def run_up(table: Table, blow: Blow) -> None:
    """With no rules for gaits, the gait word only says how hard the ram is."""
    if blow.manner.to:
        require(table.state, movement.MODULE.name)
    before_move(table, blow.attacker.id, table.book[WAYS]["step"])
    blow.gait = blow.manner.gait


@run_up.replace(movement.MODULE)
def _by_the_gaits(table: Table, blow: Blow) -> None:
    close_in(table, blow, (1, 1))
    covered = blow.attacker.part(movement.Pace).covered
    if table.state.fight and covered < movement.RUN_UP:
        table.object("ramming.no_run_up", who=blow.attacker.id, fathoms=movement.RUN_UP)


def _usual_gait(state: State, rammer: Creature) -> str:
    """A run, where the rammer has the run-up for one."""
    if state.fight and movement.MODULE.name in state.rules:
        return "run" if rammer.part(movement.Pace).covered >= movement.RUN_UP else "walk"
    return "run"


def _respond(table: Table, blow: Blow, told: Response | None) -> Response:
    state, target = table.state, blow.target
    if reasons := exposures(state, blow):
        if told in (None, "passive"):
            return "passive"
        table.object("defence.exposed", who=target.id, term=reasons[0])
    response: Response = told or ("brace" if would_defend(state, target) else "passive")
    if not told and target.part(Consulted).asked and can_afford_defence(state, target):
        options: list[Response] = list(dict.fromkeys((response, "brace", "dodge", "passive")))
        chosen = table.choose(Choice("ram", target.id, tuple(options), blow.attacker.id))
        response = next(option for option in options if option == chosen)
    if response != "passive":
        pay(table, target.id, Act.DEFENCE)
    return response


def _withstands(table: Table, blow: Blow, response: Response) -> bool:
    state, rammer, target = table.state, blow.attacker, blow.target
    attribute: Attribute = "dex" if response == "dodge" else "str"
    terms = [*trap_terms(state, target, attribute), Term("rammer", -bonus(state, rammer, attribute))]
    danger = [
        Term("danger", 7),
        Term("walk", -2 if blow.gait == "walk" else 0),
        Term("unready", 4 if response == "passive" or blow.behind else 0),
        Term("size", 2 * size_gap(state, rammer, target)),
    ]
    return table.check(DODGE_ROLL if response == "dodge" else BRACE_ROLL, target.id, terms, danger)


def _impact(table: Table, blow: Blow, response: Response) -> tuple[int, Factors]:
    state, rammer = table.state, blow.attacker
    mass = body_weight(state, rammer) + (carried(state, rammer) if setting(state, "ram-counts-load") else 0)
    amount = table.amount(DAMAGE_ROLL, Dice(min(DICE, -(-mass // _MASS_PER_DIE)), 20), rammer.id)
    sprint = [Factor("sprint", Fraction(3, 2))] if blow.gait == "sprint" else []
    unready = [Factor("unready", Fraction(5, 4))] if response == "passive" or blow.behind else []
    return amount, (*sprint, *unready)


def _fall(table: Table, who: int) -> None:
    effects.begin(table, who, effects.usual(table.state, Does.ON_THE_GROUND))


def _collide(table: Table, blow: Blow, response: Response, held: bool) -> None:
    state, rammer, target = table.state, blow.attacker, blow.target
    amount, factors = _impact(table, blow, response)
    table.emit(Collided(rammer.id, target.id, "held" if held else "floored", factors))
    quarter = multiplied(amount, (*factors, QUARTER))
    wound(
        table, target.id, quarter if held else multiplied(amount, factors), "ram", by=rammer.id, shadow=True
    )
    if not held:
        _fall(table, target.id)
    reckless = blow.gait == "sprint" or setting(state, "every-rammer-risks")
    if reckless:
        danger = [Term("danger", 8), Term("size", -2 * size_gap(state, rammer, target))]
        if not table.check(FOOTING_ROLL, rammer.id, trap_terms(state, rammer, "dex"), danger):
            _fall(table, rammer.id)
    if held or reckless:
        wound(table, rammer.id, quarter, "ram", by=target.id, shadow=True)


@frozen
class Ram(Command):
    needs = "ramming"
    actor: int
    target: int
    gait: str = ""
    response: Response | None = None
    behind: bool = False
    to: Hex | None = None

    def run(self, table: Table) -> None:
        rammer, target = table[self.actor], table[self.target]
        if self.actor == self.target:
            raise Refusal("attack.self", who=self.actor)
        if not target.present:
            table.object("attack.dead" if target.status == "dead" else "attack.gone", target=self.target)
        manner = Manner(gait=self.gait or _usual_gait(table.state, rammer), to=self.to)
        blow = Blow(
            attacker=rammer, target=target, weapon=table.book[gear.WEAPONS][gear.UNARMED], manner=manner
        )
        spend(table, self.actor, Act.ATTACK)
        run_up(table, blow)
        face_off(table, blow)
        if blow.distance and blow.distance > 1:
            table.object("ramming.too_far", who=self.actor, target=self.target)
        if self.behind:
            blow.arc = "behind"
        reveal(table, self.actor)
        response = _respond(table, blow, self.response)
        table.emit(Rammed(self.actor, self.target, blow.gait, response))
        held = _withstands(table, blow, response)
        if held and response == "dodge":
            table.emit(Collided(self.actor, self.target, "dodged"))
        else:
            _collide(table, blow, response, held)
        movement.drop_to_a_walk(table, self.actor)
