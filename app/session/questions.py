"""The conversation in which one command collects real dice and players' choices."""

import re
from random import Random

from app.commands.names import as_digits
from app.commands.parser import read_told
from app.commands.requests import Asking, Outcome
from app.session.session import Replies, Session
from app.subjects.core.log import sum_of
from app.text.glossary import label, term
from app.text.language import _
from engine.core.answers import Choice, Question, Told
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.spelling import fold


class Conversation:
    """Dropping it cancels the command, of which nothing has been saved."""

    def __init__(self, session: Session, line: str) -> None:
        self.session = session
        self.line = line
        self.replies = Replies()
        self.faces: list[int] = []
        """Of the roll being typed: the sixes of an open die so far."""
        self.outcome: Outcome = session.submit(line, self.replies)

    @property
    def _asking(self) -> Asking:
        assert isinstance(self.outcome, Asking)
        return self.outcome

    @property
    def options(self) -> list[str]:
        """In words, the default first. Empty when a roll is asked for."""
        question, book = self._asking.question, self._asking.state.book
        return [term(book, option) for option in question.options] if isinstance(question, Choice) else []

    @property
    def prompt(self) -> str:
        question, state = self._asking.question, self._asking.state
        if isinstance(question, Choice):
            options = ", ".join(f"{n} {option}" for n, option in enumerate(self.options, 1))
            who, foe = label(state, question.who), label(state, question.target)
            return f"{foe} → {who}: {options}" if question.target else f"{who}: {options}"
        who = label(state, question.who) if question.who else term(state.book, question.side or "gm")
        purpose, modifiers = term(state.book, question.purpose), sum_of(state.book, question.terms)
        text = f"{who}, {purpose}: {question.dice}{modifiers}"
        return text + (" · " + _("{faces} so far, roll again").format(faces=self.faces) if self.faces else "")

    def answer(self, text: str) -> Outcome:
        """Nothing leaves the roll to the console, or takes the default. After a `Refusal`, ask again."""
        question = self._asking.question
        if isinstance(question, Choice):
            self.replies = self.replies._replace(
                choices=(*self.replies.choices, self._choose(question, text))
            )
        else:
            told = self._roll(question, text)
            if self.faces:
                return self.outcome
            by_console = (None,) * (self._asking.rolls_made - len(self.replies.rolls))
            self.replies = self.replies._replace(rolls=(*self.replies.rolls, *by_console, told))
        self.outcome = self.session.submit(self.line, self.replies)
        return self.outcome

    def _choose(self, choice: Choice, text: str) -> str:
        typed = fold(as_digits(text)) if len(text.strip()) == 1 else fold(text)
        for number, (option, shown) in enumerate(zip(choice.options, self.options, strict=True), 1):
            if typed == str(number) or any(word.startswith(typed) for word in (option, *fold(shown).split())):
                return option
        raise Refusal("command.unfit", text=text, what=", ".join(self.options))

    def _roll(self, question: Question, text: str) -> Told | None:
        dice = question.dice
        words = re.sub(r"=\s+", "=", text).replace(",", " ").split()
        given = [read_told(word) for word in words] or [None]
        if len(given) == 1 and (given[0] is None or given[0].announced):
            told = given[0]
            if told is None and self.faces:
                told = Told(sum(self.faces) + sum(dice.throw(Random())))
        else:
            faces = [*self.faces, *self._faces(question, given)]
            if dice.open and dice.count == 1 and faces[-1] > 0 and faces[-1] % dice.sides == 0:
                self.faces = faces
                return None
            told = Told(sum(faces))
        if told:
            told.answer(question)
        self.faces = []
        return told

    def _faces(self, question: Question, given: list[Told | None]) -> list[int]:
        """One number is a sum. Several are the faces, and each must fit its die."""
        dice, die = question.dice, question._replace(dice=Dice(1, question.dice.sides))
        if any(told is None or told.announced for told in given):
            raise Refusal("dice.one_total")
        numbers = [told for told in given if told]
        if len(numbers) == 1 and not self.faces:
            return [numbers[0].number]
        faces = [told.answer(die).natural for told in numbers]
        last_faces = [face for face in faces if not (dice.open and face == dice.sides)]
        if len(last_faces) > dice.count or (not dice.open and len(faces) < dice.count):
            raise Refusal("dice.face_count", dice=str(dice))
        return sorted(faces, reverse=True)
