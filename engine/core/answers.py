"""What the rules ask while a command is decided, and where the answers come from."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from attrs import define, frozen

from engine.core import limits
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.terms import Terms, total


class Question(NamedTuple):
    """A roll, answered by the sum of its faces."""

    purpose: str
    dice: Dice
    who: int = 0
    side: str = ""
    terms: Terms = ()
    bands: tuple[int, ...] = ()
    """If given, only these upper bounds matter: sums between two of them have the same outcome."""


class Choice(NamedTuple):
    """A decision that is a player's to make. The first option is the default."""

    purpose: str
    who: int
    options: tuple[str, ...]
    target: int = 0


class Answer(NamedTuple):
    natural: int
    faces: tuple[int, ...] = ()
    typed: bool = False


class Answers(Protocol):
    def roll(self, question: Question, state: State) -> Answer: ...

    def choose(self, choice: Choice, state: State) -> str: ...

    def finish(self) -> None:
        """The command is decided."""


class Unanswered(Exception):
    """The command waits for the table; it is decided again once the answer is known."""

    def __init__(self, question: Question | Choice, state: State) -> None:
        super().__init__(question)
        self.question = question
        self.state = state
        self.events: tuple[Event, ...] = ()
        """What the command has come to so far."""


@frozen
class Told:
    """A number from real dice."""

    number: int
    announced: bool = False
    """The number includes the modifiers."""

    def answer(self, question: Question) -> Answer:
        dice, natural = question.dice, self.number
        modifier = dice.bonus + total(question.terms)
        if self.announced:
            natural, odd = divmod(natural - modifier, dice.times)
            natural *= not odd
        elif natural == 0 and dice.count == 1 and dice.sides in (10, 100):
            natural = dice.sides
        if dice.can_show(natural) and natural <= dice.sides * limits.DICE:
            return Answer(natural, dice.faces_of(natural), typed=True)
        plain = Dice(dice.count, dice.sides, open=dice.open)
        if self.announced:
            code = "dice.impossible_total"
        elif dice.open and natural > 0 and natural % dice.sides == 0:
            code = "dice.roll_again"
        else:
            code = "dice.impossible"
        raise Refusal(code, number=self.number, dice=str(plain), modifier=f"{modifier:+}")


def nobody(question: Question | Choice, state: State) -> bool:
    return False


@define
class TableAnswers:
    """Real dice where the table gave or is to be asked for them; the generator for the rest."""

    random: Random
    rolls: Sequence[Told | None] = ()
    """One for each roll in turn. None leaves that roll to the generator."""
    choices: Sequence[str] = ()
    asks: Callable[[Question | Choice, State], bool] = nobody
    rolled: int = 0
    chosen: int = 0

    def roll(self, question: Question, state: State) -> Answer:
        if self.rolled >= len(self.rolls) and self.asks(question, state):
            raise Unanswered(question, state)
        told = self.rolls[self.rolled] if self.rolled < len(self.rolls) else None
        self.rolled += 1
        if told:
            return told.answer(question)
        faces = question.dice.throw(self.random)
        return Answer(sum(faces), faces)

    def choose(self, choice: Choice, state: State) -> str:
        if self.chosen < len(self.choices):
            self.chosen += 1
            return self.choices[self.chosen - 1]
        if self.asks(choice, state):
            raise Unanswered(choice, state)
        return choice.options[0]

    def finish(self) -> None:
        if spare := [str(told.number) for told in self.rolls[self.rolled :] if told]:
            raise Refusal("dice.left_over", numbers=" ".join(spare), needed=self.rolled)
