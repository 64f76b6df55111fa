"""Free rolls, notes, and who rolls real dice."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.core.answers import Choice, Question
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.schema import Who
from engine.core.state import SIDES, Part, Side, State
from engine.core.table import Command, Table

FREE_ROLL = Purpose("roll", "hod")


@frozen
class RealDice(Part):
    tag = "real-dice"
    sides: frozenset[str] = frozenset()
    creatures: Mapping[int, bool] = field(factory=dict)
    """Exceptions to their side's way."""


@frozen
class RealDiceSet(Event):
    """For one creature, or for a whole side and everybody on it."""

    tag = "real-dice"
    real: bool
    who: Who = 0
    side: str = ""

    def apply(self, state: State) -> State:
        now = state.part(RealDice)
        if self.who:
            return state.with_part(evolve(now, creatures={**now.creatures, self.who: self.real}))
        members = {c.id for c in state.creatures.values() if c.side == self.side}
        others = {who: real for who, real in now.creatures.items() if who not in members}
        return state.with_part(
            RealDice(now.sides | {self.side} if self.real else now.sides - {self.side}, others)
        )


def rolls_real_dice(state: State, who: int) -> bool:
    real = state.part(RealDice)
    return real.creatures.get(who, state[who].side in real.sides)


def is_asked(question: Question | Choice, state: State) -> bool:
    """Whether the table answers, not the console. A roll that is nobody's goes with the enemies'."""
    if isinstance(question, Choice):
        return True
    if question.who in state.creatures:
        return rolls_real_dice(state, question.who)
    return (question.side or "enemy") in state.part(RealDice).sides


@frozen
class SetRealDice(Command):
    real: bool
    sides: tuple[Side, ...] = SIDES
    creatures: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        for side in self.sides:
            table.emit(RealDiceSet(self.real, side=side))
        for who in self.creatures:
            table.emit(RealDiceSet(self.real, who))


@frozen
class Roll(Command):
    dice: Dice

    def run(self, table: Table) -> None:
        table.roll(FREE_ROLL, self.dice)


@frozen
class Explained(Event):
    """The GM's reason for the command that this ends."""

    tag = "because"
    text: str


@frozen
class Because(Command):
    command: Command
    reason: str

    def run(self, table: Table) -> None:
        self.command.run(table)
        table.emit(Explained(self.reason))
