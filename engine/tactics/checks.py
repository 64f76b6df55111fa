"""Asking the rules whether they allow something, by running it as far as its first roll."""

from collections.abc import Callable

from engine.core.answers import Answer, Choice, Question, Unanswered
from engine.core.refusal import Refusal
from engine.core.ruleset import carry_out
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.turns.budget import Act, disabilities, having_paid, turn_system
from engine.turns.moves import WAYS, Way, before_move, stride


class NoDice:
    """Players make the usual choice, and the first roll stops the command."""

    def roll(self, question: Question, state: State) -> Answer:
        raise Unanswered(question, state)

    def choose(self, choice: Choice, state: State) -> str:
        return choice.options[0]

    def finish(self) -> None: ...


def tried(state: State, command: Command) -> State | None:
    """What it leads to, or None if that hangs on dice. Raises the `Refusal` that it meets before them."""
    table = Table(state, NoDice())
    try:
        carry_out(table, command)
    except Unanswered:
        return None
    return table.state


def begun(state: State, *commands: Command, force: bool = False) -> Table | Refusal:
    """What these lead to before the first die is rolled, by when they are paid for; or why they cannot."""
    table = Table(state, NoDice(), force)
    try:
        for command in commands:
            carry_out(table, command)
    except Unanswered:
        pass
    except Refusal as refusal:
        return refusal
    return table


def refusal_of(state: State, command: Command) -> Refusal | None:
    outcome = begun(state, command)
    return outcome if isinstance(outcome, Refusal) else None


def passes(state: State, check: Callable[..., object], *arguments: object) -> bool:
    """Whether one of the rules' checks, which takes a table first, has no objection."""
    try:
        check(Table(state, NoDice()), *arguments)
    except Refusal:
        return False
    return True


def can_pay(state: State, creature: Creature, act: Act) -> bool:
    if disabilities(state, creature, act):
        return False
    return not state.fight or not turn_system(state).forbids(state, creature, act)


def price_of(state: State, creature: Creature, act: Act) -> float:
    """The share of its round that the act takes."""
    system = turn_system(state)
    before, after = system.budget(state, creature), system.budget(state, having_paid(creature, act))
    return (float(before.left) - float(after.left)) / max(1, before.whole)


def ways_allowed(state: State, creature: Creature) -> list[Way]:
    """Those that get it anywhere and that suit its pace and posture, whether or not it has the time."""
    ways = (way for way in state.book[WAYS].values() if way.fathoms or way.share)
    return [w for w in ways if passes(state, before_move, creature.id, w) and stride(state, creature, w)]
