"""Changing or cancelling an earlier command, and deciding the later ones again with their dice kept."""

from random import Random
from typing import NamedTuple

from attrs import define, field, frozen

from app.commands.parser import Reading, read_line
from app.log.entries import tell_step
from app.session.counterparts import Counterparts
from app.session.kept_dice import KeptAnswers
from app.subjects.core.review_verbs import CANCEL
from engine.core.events import Event
from engine.core.history import Entry, History, Moment, Revision, Step
from engine.core.refusal import Objection, Refusal
from engine.core.ruleset import Record
from engine.core.spelling import fold, printable
from engine.core.state import State
from engine.core.table import Command, Table
from engine.creatures.roster import Joined, refuse_taken_name
from engine.rules import decide
from engine.turns.order import TurnPassed, fight_of, pass_turn, waiting
from engine.turns.rounds import NextRound, NextTurn, RoundBegan


class Proposal(NamedTuple):
    """A correction that is worked out but not yet saved."""

    entry: Entry
    moment: Moment
    fresh: dict[int, int]
    """By entry, how many rolls had to be made anew."""
    forceable: bool
    """Some later command is lost only because a rule objects to it."""


def step_to_amend(history: History, number: int) -> Step:
    if not 1 <= number <= len(history):
        raise Refusal("history.no_entry", number=number, last=len(history))
    if history[number].kind != "do":
        raise Refusal("history.not_a_command", number=number)
    for step in history.moments[-1].latest_steps():
        if step.number == number:
            return step
    raise Refusal("history.not_in_effect", number=number)


def read_replacement(line: str, step: Step) -> Reading:
    reading = read_line(line, step.before)
    if not reading.refusal and not isinstance(reading.order, Command):
        reading.refusal, reading.order = Refusal("history.not_a_move", text=reading.shown), None
    return reading


def propose(
    history: History, number: int, replacement: str, line: str, random: Random, force: bool = False
) -> Proposal:
    """The replacement is a command or `cancel`. `force` overrules objections to later commands."""
    target = step_to_amend(history, number)
    replay = _Replay(random, target.before, Counterparts.at(target.before), force)
    if fold(replacement) in CANCEL.folded:
        replay.revisions.append(Revision(number=number, fate="cancelled"))
    else:
        replay.replace(target, read_replacement(replacement, target))
    for step in history.steps():
        if step.number > number:
            if replay.state == step.before:
                break
            replay.repeat(step)
    entry = Entry(line=line, kind="amend", revisions=tuple(replay.revisions))
    return Proposal(entry, history.after(entry), replay.fresh, replay.forceable)


@frozen
class _EndTurnOf(Command):
    who: int

    def run(self, table: Table) -> None:
        while any(creature.id == self.who for creature in waiting(table.state)):
            pass_turn(table)
        if self.who and fight_of(table.state).active == self.who:
            pass_turn(table)


@define
class _Replay:
    random: Random
    state: State
    counterparts: Counterparts
    force: bool
    revisions: list[Revision] = field(factory=list)
    fresh: dict[int, int] = field(factory=dict)
    forceable: bool = False

    def replace(self, step: Step, reading: Reading) -> None:
        if reading.refusal:
            raise reading.refusal
        assert isinstance(reading.order, Command)
        events = self._decide(step, reading.order, reading)
        line = printable(reading.line)
        if events == step.events and reading.english == (step.command or step.line):
            raise Refusal("history.no_change", number=step.number)
        command = "" if reading.english == line else reading.english
        self.revisions.append(Revision(number=step.number, line=line, command=command, events=events))

    def repeat(self, step: Step) -> None:
        before, spelled = self.state, step.command or step.line
        try:
            if step.fixed or not isinstance(read_line(spelled, step.before).order, Command):
                line, events = spelled, self._record(step)
            else:
                line = self.counterparts.respell(spelled, step.before, before)
                reading = read_line(line, before)
                events = self._decide(step, self._meant(step, reading), reading, self.force)
        except Refusal as refusal:
            self.forceable |= isinstance(refusal, Objection)
            lost = Revision(number=step.number, fate="lost", code=refusal.code, details=refusal.details)
            self.revisions.append(lost)
            return
        revision = Revision(number=step.number, line="" if line == spelled else line, events=events)
        if (
            revision.line
            or events != step.events
            or tell_step(step._replace(before=before)) != tell_step(step)
        ):
            self.revisions.append(revision)

    def _meant(self, step: Step, reading: Reading) -> Command:
        """`next` still ends the same creature's turn, or the round, wherever the turn now stands."""
        if reading.refusal:
            raise reading.refusal
        assert isinstance(reading.order, Command)
        if not isinstance(reading.order, NextTurn):
            return reading.order
        if any(isinstance(event, RoundBegan) for event in step.events):
            return NextRound()
        ended = [event.ended for event in step.events if isinstance(event, TurnPassed) and event.ended]
        return _EndTurnOf(self.counterparts.ids.get(ended[-1], 0) if ended else 0)

    def _decide(self, step: Step, order: Command, reading: Reading, force: bool = False) -> tuple[Event, ...]:
        answers = KeptAnswers(self.random, reading.dice or ())
        answers.keep(step.events, self.counterparts.with_arrivals(step, self.state))
        events, self.state = decide(self.state, order, answers, reading.force or force)
        self.counterparts.pair(step.events, events)
        if answers.fresh:
            self.fresh[step.number] = answers.fresh
        return events

    def _record(self, step: Step) -> tuple[Event, ...]:
        """What came from a form or a file keeps its events, but for passing the turn."""
        kept = [event for event in step.events if not isinstance(event, TurnPassed)]
        events = tuple(self.counterparts.recast(event, step, self.state) for event in kept)
        for event in events:
            if isinstance(event, Joined):
                refuse_taken_name(self.state, event.label)
        return self._decide(step, Record(events), Reading(step.line))
