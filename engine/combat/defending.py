"""Whether and how the target of an attack defends itself."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from engine.combat.blow import Blow, Stance
from engine.combat.modifiers import exposures
from engine.core.answers import Choice
from engine.core.events import Event
from engine.core.hooks import gather, stage
from engine.core.schema import Who
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.creatures.gear import has_shield
from engine.turns.budget import Act, pay, turn_system


@frozen
class Consulted(Part):
    """The console asks this creature's player whether to defend."""

    tag = "consulted"
    asked: bool = False


@frozen
class ConsultedSet(Event):
    tag = "ask-to-defend"
    who: Who
    asked: bool

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Consulted(self.asked))


@frozen
class AskToDefend(Command):
    targets: tuple[int, ...]
    asked: bool

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(ConsultedSet(who, self.asked))


@gather
def shield_needs_an_action(state: State) -> Iterator[bool]:
    """Whether a shield helps against missiles only as an active defence."""
    yield from ()


@stage
def guard_with(state: State, blow: Blow) -> Literal["", "parry", "shield"]:
    """What an active defence against this attack would be, if there is any."""
    if not blow.missile:
        return "parry"
    return "shield" if has_shield(blow.target) and shield_needs_an_action(state) else ""


def can_afford_defence(state: State, creature: Creature) -> bool:
    return not state.fight or not turn_system(state).forbids(state, creature, Act.DEFENCE)


def would_defend(state: State, creature: Creature) -> bool:
    """Untold, a creature defends if that still leaves it its own attack."""
    spared = not state.fight or turn_system(state).spares_defence(state, creature)
    return spared and can_afford_defence(state, creature)


def _stance(table: Table, blow: Blow) -> Stance:
    state, target = table.state, blow.target
    usual: Stance = "defend" if would_defend(state, target) else "passive"
    if not (state.fight and target.part(Consulted).asked and can_afford_defence(state, target)):
        return usual
    options = ("defend", "passive") if usual == "defend" else ("passive", "defend")
    return (
        "defend"
        if table.choose(Choice("defend", target.id, options, blow.attacker.id)) == "defend"
        else "passive"
    )


def take_guard(table: Table, blow: Blow) -> None:
    """Settle `blow.guard`, and pay for it."""
    told, guard = blow.manner.stance, guard_with(table.state, blow)
    if told == "passive" or not guard:
        return
    if reasons := exposures(table.state, blow):
        if not told:
            return
        table.object("defence.exposed", who=blow.target.id, term=reasons[0])
    if told or _stance(table, blow) == "defend":
        pay(table, blow.target.id, Act.DEFENCE)
        blow.guard = guard
