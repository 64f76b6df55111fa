"""The dice that a player sends with a command, which answer nobody's rolls but their own character's."""

from typing import NamedTuple

from attrs import define

from engine.core.answers import Answer, Choice, Question, TableAnswers, Told
from engine.core.refusal import Refusal
from engine.core.state import State


class Seat(NamedTuple):
    """Whose player gives a command, and what they rolled for it."""

    who: int
    name: str
    rolls: tuple[Told | None, ...] = ()
    """None leaves a roll to the console."""


@define
class OwnDice:
    seat: Seat
    others: TableAnswers
    used: int = 0

    def roll(self, question: Question, state: State) -> Answer:
        if question.who != self.seat.who or self.used == len(self.seat.rolls):
            return self.others.roll(question, state)
        self.used += 1
        if told := self.seat.rolls[self.used - 1]:
            return told.answer(question)
        faces = question.dice.throw(self.others.random)
        return Answer(sum(faces), faces)

    def choose(self, choice: Choice, state: State) -> str:
        return self.others.choose(choice, state)

    def finish(self) -> None:
        if spare := [str(told.number) for told in self.seat.rolls[self.used :] if told]:
            raise Refusal("dice.left_over", numbers=" ".join(spare), needed=self.used)
        self.others.finish()
