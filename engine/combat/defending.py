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
from engine.core.sheets import Character
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.creatures.gear import has_shield
from engine.turns.budget import Act, pay, turn_system

Habit = Literal["", "always", "never"]
DEFENCE_OR_SPELL = "defence or spell"
"""The purpose of the choice of a caster who is attacked."""


@frozen
class Consulted(Part):
    """The console asks this creature's player whether to defend."""

    tag = "consulted"
    asked: bool = False
    habit: Habit = ""
    """Whether it defends where that costs it a spell. Until this is said, its player is asked."""


@frozen
class ConsultedSet(Event):
    tag = "ask-to-defend"
    who: Who
    asked: bool
    habit: Habit = ""

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Consulted(self.asked, self.habit))


@frozen
class AskToDefend(Command):
    targets: tuple[int, ...]
    asked: bool
    habit: Habit = ""

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(ConsultedSet(who, self.asked, self.habit))


@gather
def shield_needs_an_action(state: State) -> Iterator[bool]:
    """Whether a shield helps against missiles only as an active defence."""
    yield from ()


@gather
def loses_by_defending(state: State, creature: Creature) -> Iterator[str]:
    """What it could still do in this round, and could not after a defence."""
    yield from ()


@stage
def guard_with(state: State, blow: Blow) -> Literal["", "parry", "shield"]:
    """What an active defence against this attack would be, if there is any."""
    if not blow.missile:
        return "parry"
    return "shield" if has_shield(blow.target) and shield_needs_an_action(state) else ""


def can_afford_defence(state: State, creature: Creature) -> bool:
    return not state.fight or not turn_system(state).forbids(state, creature, Act.DEFENCE)


def _has_a_spell_to_lose(state: State, creature: Creature) -> bool:
    return bool(creature.sheet.spells or isinstance(creature.sheet, Character)) and bool(
        loses_by_defending(state, creature)
    )


def would_defend(state: State, creature: Creature) -> bool:
    """Untold, a creature defends if that still leaves it its own attack, and its spell."""
    spared = not state.fight or turn_system(state).spares_defence(state, creature)
    keeps_its_spell = creature.part(Consulted).habit != "always" and _has_a_spell_to_lose(state, creature)
    return spared and can_afford_defence(state, creature) and not keeps_its_spell


def _stance(table: Table, blow: Blow) -> Stance:
    state, target, consulted = table.state, blow.target, blow.target.part(Consulted)
    usual: Stance = "defend" if would_defend(state, target) else "passive"
    if not (state.fight and can_afford_defence(state, target)):
        return usual
    is_a_players = target.side == "party" and isinstance(target.sheet, Character)
    if is_a_players and not consulted.habit and _has_a_spell_to_lose(state, target):
        choice = Choice(
            DEFENCE_OR_SPELL, target.id, ("passive", "defend", "always", "never"), blow.attacker.id
        )
    elif consulted.asked:
        choice = Choice(
            "defend", target.id, (usual, "passive" if usual == "defend" else "defend"), blow.attacker.id
        )
    else:
        return usual
    chosen = table.choose(choice)
    if chosen in ("always", "never"):
        table.emit(ConsultedSet(target.id, consulted.asked, "always" if chosen == "always" else "never"))
    return "defend" if chosen in ("defend", "always") else "passive"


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
