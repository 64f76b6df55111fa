"""Lunge and guard: points moved between a round's first attack and its first defence."""

from attrs import evolve, frozen

from engine.combat import modifiers
from engine.combat.blow import Blow, after_blow
from engine.core.charts import at_level
from engine.core.events import Event
from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level, profession
from engine.turns.rounds import before_initiative, fight_ended

MODULE = Module("lunge")


@frozen
class Lunge(Part):
    """Positive for a lunge, negative for a guard."""

    tag = "lunge"
    declared: int = 0
    """For the next round."""
    attack: int = 0
    defence: int = 0


@frozen
class LungeChanged(Event):
    tag = "lunge"
    who: Who
    lunge: Lunge = Lunge()
    declaring: bool = False

    def apply(self, state: State) -> State:
        return state.set_part(self.who, self.lunge)


def limit(state: State, creature: Creature) -> int:
    row = profession(state, creature)
    if row.lunge:
        return at_level(row.lunge, level(creature))
    return setting(state, "lunge-base") + level(creature) // (
        row.lunge_levels or setting(state, "lunge-levels")
    )


def _change(table: Table, who: int, lunge: Lunge) -> None:
    if table[who].part(Lunge) != lunge:
        table.emit(LungeChanged(who, lunge))


@frozen
class Declare(Command):
    """It comes before the initiative, so in a fight it is for the next round."""

    needs = "lunge"
    actor: int
    points: int

    def run(self, table: Table) -> None:
        creature, most = table[self.actor], limit(table.state, table[self.actor])
        if abs(self.points) > most:
            table.object("lunge.limit", who=self.actor, limit=most)
        lunge = Lunge(self.points, self.points, -self.points)
        if table.state.fight:
            lunge = evolve(creature.part(Lunge), declared=self.points)
        table.emit(LungeChanged(self.actor, lunge, declaring=True))


@before_initiative.add()
def _take_effect(table: Table) -> None:
    for creature in table.state.creatures.values():
        points = creature.part(Lunge).declared
        _change(table, creature.id, Lunge(0, points, -points))


@fight_ended.add()
def _lapse(table: Table) -> None:
    for who in table.state.creatures:
        _change(table, who, Lunge())


@modifiers.attack_terms.add(MODULE)
def _on_attack(state: State, blow: Blow) -> list[Term]:
    points = blow.attacker.part(Lunge).attack
    return [Term("lunge" if points > 0 else "guard", points)]


@modifiers.defence_terms.add(MODULE)
def _on_defence(state: State, blow: Blow) -> list[Term]:
    points = blow.target.part(Lunge).defence
    return [Term("guard" if points > 0 else "lunge", points)]


@after_blow.add(MODULE)
def _use_up(table: Table, blow: Blow) -> None:
    for creature, half, used in (
        (blow.attacker, "attack", True),
        (blow.target, "defence", blow.defence_roll),
    ):
        lunge = creature.part(Lunge)
        if used and getattr(lunge, half):
            declared = lunge.declared if table.state.fight else 0
            _change(table, creature.id, evolve(lunge, declared=declared, **{half: 0}))
