"""Deciding an entry's lines, up to their end or to the first question for the table."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple, cast

from attrs import evolve, frozen

from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import (
    Asking,
    Reached,
)
from app.log.story import tell_events
from app.session.own_dice import OwnDice
from app.session.playing import DecidedLine, Playing
from app.session.questions import FATAL_BLOW, LET_IT_FALL, STOP_BEFORE_IT
from app.text.lines import Line
from engine.core.answers import Choice, Question, TableAnswers, Told, Unanswered
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.rolling import is_asked
from engine.core.state import State
from engine.core.table import Command
from engine.rules import Decision, decide

_MOST_TOGETHER = 6


class Pending(NamedTuple):
    """The one command that waits for the table. Nothing of it is saved until it is over."""

    reading: Reading
    """The line that asks. It is the one that was typed, unless that plays others."""
    asking: Asking
    rolls: tuple[Told | None, ...]
    """One for each roll so far. None is the console's, which the seed gives again."""
    choices: tuple[str, ...]
    playing: Playing
    """The entry's lines before this one."""
    fatal: DecidedLine | None = None
    """This line, decided, if it waits only for the GM's leave to kill."""
    events: tuple[Event, ...] = ()
    """What this line has come to so far."""


class _Waits(Exception):
    def __init__(self, pending: Pending) -> None:
        self.pending = pending


@frozen
class Decider:
    answers: Callable[[], TableAnswers]
    """Makes the entry's generator anew."""
    questions: Iterator[int]
    """Their ids."""
    asks: bool
    """Whether the table is asked for real dice and choices."""

    def play_out(
        self,
        playing: Playing,
        rolls: tuple[Told | None, ...] | None,
        choices: tuple[str, ...],
        reached: Reached,
    ) -> Playing | Pending:
        """The answers so far are for the first line that is still to be played. Nothing changes."""
        try:
            while part := playing.next_part(partial(self._decide, playing, rolls, choices)):
                if self.asks and part.victim:
                    self._ask_leave(playing, part)
                playing, rolls, choices = playing.plus(part), None, ()
                reached(playing.progress)
        except _Waits as waits:
            return waits.pending
        return playing

    def _answers_for(self, line: int) -> TableAnswers:
        """Each further line of an entry has a generator of its own, so it can be decided again alone."""
        answers = self.answers()
        if line:
            answers.random = Random(f"{answers.random.random()}:{line}")
        return answers

    def _decide(
        self,
        playing: Playing,
        rolls: tuple[Told | None, ...] | None,
        choices: tuple[str, ...],
        reading: Reading,
    ) -> Decision:
        """One line, from its start each time. A line that brings its own dice is asked only for choices."""
        if reading.refusal:
            raise reading.refusal
        assert isinstance(reading.order, Command)
        answers = self._answers_for(len(playing.parts))
        rolls = (reading.dice or ()) if rolls is None else rolls
        answers.rolls, answers.choices = rolls, choices
        if self.asks:
            answers.asks = (
                is_asked if reading.dice is None else lambda question, _: isinstance(question, Choice)
            )
        seat, is_the_command = playing.seat, len(playing.parts) == max(0, len(playing.script.lines) - 1)
        source = OwnDice(seat, answers) if seat and is_the_command else answers
        try:
            return decide(playing.state, reading.order, source, reading.force)
        except Unanswered as waiting:
            asking = self._asking(waiting.question, waiting.state, playing, waiting.events)
            rolls = (*rolls, *[None] * (answers.rolled - len(rolls)))
            if isinstance(waiting.question, Question) and not seat:
                asking = evolve(
                    asking, then=self._due_next(playing, reading, rolls, choices, waiting.question)
                )
            raise _Waits(Pending(reading, asking, rolls, choices, playing, events=waiting.events)) from None

    def _due_next(
        self,
        playing: Playing,
        reading: Reading,
        rolls: tuple[Told | None, ...],
        choices: tuple[str, ...],
        question: Question,
    ) -> tuple[Question, ...]:
        """The real rolls that follow this one whether the dice fall low or high."""

        def next_after(told: list[Told | None]) -> Question | None:
            answers = self._answers_for(len(playing.parts))
            answers.rolls, answers.choices, answers.asks = told, choices, is_asked
            try:
                decide(playing.state, cast(Command, reading.order), answers, reading.force)
            except Unanswered as waiting:
                told += [None] * (answers.rolled - len(told))
                return waiting.question if isinstance(waiting.question, Question) else None
            except Refusal:
                pass
            return None

        due, low, high = [question], list(rolls), list(rolls)
        while len(due) < _MOST_TOGETHER:
            dice = due[-1].dice
            low.append(Told(dice.count))
            high.append(Told(dice.count * dice.sides - dice.open))
            if not (following := next_after(low)) or following != next_after(high):
                break
            due.append(following)
        return tuple(due[1:])

    def _asking(
        self, question: Question | Choice, state: State, playing: Playing, events: tuple[Event, ...]
    ) -> Asking:
        """It tells what the latest lines came to, so that the GM can follow a run of turns."""
        lines: list[Line] = []
        if playing.parts:
            *earlier, last = playing.parts
            told = tell_events(earlier[-1].after if earlier else playing.start, last.events)
            lines = [line for line in told if line.kind == "main"]
        return Asking(next(self.questions), question, state, lines + tell_events(playing.state, events))

    def _ask_leave(self, playing: Playing, part: DecidedLine) -> None:
        choice = Choice(FATAL_BLOW, part.killer, (LET_IT_FALL, STOP_BEFORE_IT), part.victim)
        told = [line for line in tell_events(playing.state, part.events) if line.kind == "main"]
        asking = Asking(next(self.questions), choice, playing.state, told)
        raise _Waits(Pending(read_line(part.mark.line, playing.state), asking, (), (), playing, part))
