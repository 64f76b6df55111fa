"""Changing or cancelling an earlier command, and deciding the later ones again with their dice kept."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.log.entries import tell_step
from app.session.counterparts import Counterparts
from app.session.forms_again import rewrite_again
from app.session.kept_dice import KeptAnswers
from app.subjects.core.review_verbs import CANCEL
from engine.core.events import Event, Noticed
from engine.core.history import Entry, History, LinePlayed, Moment, Revision, Step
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


def _deed(reading: Reading) -> tuple[object, object]:
    """Who acts in a line, and with which verb."""
    return reading.values.get("actors") or (reading.values.get("actor"),), reading.verb


def _place_among(parts: list[tuple[LinePlayed | None, Step]], line: str) -> int | None:
    """Which of an entry's played lines a replacement is for.

    It is the first with the same actor and verb; or else the typed one; or else that actor's last.
    """
    if not parts[0][0]:
        return None
    readings = [
        (at, read_line(line, part.before), read_line(part.line, part.before))
        for at, (_, part) in enumerate(parts)
    ]
    pairs = [(at, _deed(new), _deed(old)) for at, new, old in readings if isinstance(new.order, Command)]
    same = [at for at, new, old in pairs if new == old]
    typed = [at for at, _new, _old in pairs if not at and parts[0][0].typed]
    actors = [at for at, new, old in reversed(pairs) if new[0] == old[0] != (None,)]
    return next(iter([*same, *typed, *actors]), None)


def read_replacement(line: str, step: Step) -> Reading:
    """As it reads where it would stand."""
    parts = list(step.parts())
    reading = read_line(line, parts[_place_among(parts, line) or 0][1].before)
    if not reading.refusal and not isinstance(reading.order, Command):
        reading.refusal, reading.order = Refusal("history.not_a_move", text=reading.shown), None
    return reading


def propose(
    history: History,
    number: int,
    replacement: str,
    line: str,
    random: Random,
    force: bool = False,
    reached: Callable[[int], None] = lambda entry: None,
) -> Proposal:
    """The replacement is a command or `cancel`. `force` overrules objections to later commands.

    `reached` hears of each later entry, and may stop the work by raising.
    """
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
            reached(step.number)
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
        parts, line = list(step.parts()), printable(reading.line)
        if (place := _place_among(parts, line)) is not None:
            self._replace_among(step, place, line)
            return
        events = self._decide(step, reading.order, reading)
        if events == step.events and reading.english == (step.command or step.line):
            raise Refusal("history.no_change", number=step.number)
        command = "" if reading.english == line else reading.english
        self.revisions.append(Revision(number=step.number, line=line, command=command, events=events))

    def _replace_among(self, step: Step, place: int, line: str) -> None:
        """One of the lines that an entry played gives way, and those after it are decided again."""
        events: list[Event] = []
        revision = Revision(number=step.number)
        for at, (mark, part) in enumerate(step.parts()):
            assert mark
            if at != place:
                events += self._played_again(mark, part)
                continue
            reading = read_replacement(line, part)
            assert isinstance(reading.order, Command)
            events += [evolve(mark, line=reading.english), *self._decide(part, reading.order, reading)]
            if mark.typed:
                revision = evolve(
                    revision, line=line, command="" if reading.english == line else reading.english
                )
        if tuple(events) == step.events:
            raise Refusal("history.no_change", number=step.number)
        self.revisions.append(evolve(revision, events=tuple(events)))

    def _played_again(self, mark: LinePlayed, part: Step) -> list[Event]:
        """As a typed line is. The tactician is not asked again, and a line that fails is left out alone."""
        ids = self.counterparts.ids
        mark = evolve(mark, who=ids.get(mark.who, 0), about=ids.get(mark.about, 0))
        try:
            line = self.counterparts.respell(mark.line, part.before, self.state)
            reading = read_line(line, self.state)
            events = self._decide(part, self._meant(part, reading), reading, self.force)
        except Refusal as refusal:
            self.forceable |= isinstance(refusal, Objection)
            left_out = Noticed("tactics.line_left_out", {"text": mark.line})
            return [mark, left_out, Noticed(refusal.code, refusal.details)]
        return [evolve(mark, line=line), *events]

    def repeat(self, step: Step) -> None:
        before, spelled = self.state, step.command or step.line
        played = [(mark, part) for mark, part in step.parts() if mark]
        try:
            if played:
                line, events = spelled, tuple(e for each in played for e in self._played_again(*each))
            elif step.fixed or not isinstance(read_line(spelled, step.before).order, Command):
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
            self.fresh[step.number] = self.fresh.get(step.number, 0) + answers.fresh
        return events

    def _record(self, step: Step) -> tuple[Event, ...]:
        """What came from a form or a file keeps its events, but for passing the turn.

        A sheet that the correction has changed gets only what its form changed.
        """
        if rewrite := rewrite_again(step, self.counterparts.ids, self.state):
            return self._decide(step, rewrite, Reading(step.line))
        kept = [event for event in step.events if not isinstance(event, TurnPassed)]
        events = tuple(self.counterparts.recast(event, step, self.state) for event in kept)
        for event in events:
            if isinstance(event, Joined):
                refuse_taken_name(self.state, event.label)
        return self._decide(step, Record(events), Reading(step.line))
