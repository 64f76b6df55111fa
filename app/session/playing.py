"""One entry's lines, as they are played: those that were given, and then the tactician's."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve, frozen

from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import Script
from app.session.own_dice import Seat
from app.subjects.command_lines import line_of
from app.text.language import _
from engine.combat.attacking import MakeAttack
from engine.core.events import Event
from engine.core.history import Entry, LinePlayed
from engine.core.sheets import Character
from engine.core.state import State
from engine.core.table import Command
from engine.creatures.health import StatusChanged
from engine.rules import Decision
from engine.seats.messages import MessageSent
from engine.secrecy.secrets import Veiled
from engine.tactics.tactician import act
from engine.tactics.turns import MOST_LINES_A_TURN, MOST_ROUNDS, Scope, is_decided
from engine.turns.moves import Move
from engine.turns.order import TurnPassed
from engine.turns.rounds import NextTurn


class DecidedLine(NamedTuple):
    """One line, decided."""

    mark: LinePlayed
    events: tuple[Event, ...]
    after: State
    by_the_console: bool = False
    """The tactician chose it, or began a round with it."""

    @property
    def passes_the_turn(self) -> bool:
        return any(isinstance(event, TurnPassed) for event in self.events)

    @property
    def victim(self) -> int:
        """A character who dies by a line that the console has played, or 0."""
        deaths = (e.who for e in self.events if isinstance(e, StatusChanged) and e.status == "dead")
        heroes = (c for c in map(self.after.creatures.get, deaths) if c and isinstance(c.sheet, Character))
        return next((c.id for c in heroes if c.side == "party" and self.by_the_console), 0)

    @property
    def killer(self) -> int:
        """Who kills the victim. It is the victim itself if it dies as time passes, bleeding or burning."""
        is_a_deed = self.mark.who and self.mark.line != line_of(self.after, NextTurn())
        return self.mark.who if is_a_deed else self.victim


@frozen
class Playing:
    line: str
    """As it was typed."""
    script: Script
    start: State
    typed: Reading | None = None
    """Set if the line is itself the first to be played."""
    parts: tuple[DecidedLine, ...] = ()
    seat: Seat | None = None
    """Set if a player gave the line."""

    @property
    def state(self) -> State:
        return self.parts[-1].after if self.parts else self.start

    @property
    def progress(self) -> str:
        return _("round {number}").format(number=self.state.round) if self.state.fight else ""

    def plus(self, part: DecidedLine) -> "Playing":
        return evolve(self, parts=(*self.parts, part))

    def whole_turns(self) -> "Playing":
        """Without the turn that is under way."""
        ends = [count for count, part in enumerate(self.parts, 1) if part.passes_the_turn]
        return evolve(self, parts=self.parts[: max(ends, default=0)])

    def _given(self) -> Reading | None:
        """The next line that is not the tactician's."""
        done, script = len(self.parts), self.script
        if self.typed:
            return None if done else self.typed
        lines = script.more(self.state) if script.more and done < MOST_LINES_A_TURN else script.lines[done:]
        return read_line(lines[0], self.state) if lines else None

    def _plays_on(self) -> bool:
        state, scope = self.state, self.script.scope or Scope()
        if not state.fight:
            return False
        if scope.to_the_end:
            return not is_decided(state) and bool(
                state.active or state.round < self.start.round + MOST_ROUNDS - 1
            )
        hidden = {c.id for c in state.creatures.values() if c.hidden} if scope.past_hidden else ()
        passed = any(part.passes_the_turn and part.mark.who not in hidden for part in reversed(self.parts))
        if not state.active or not (passed or self.script.scope):
            return False
        takes_in = (Scope(past_hidden=scope.past_hidden) if scope.one_turn and passed else scope).takes_in(
            state[state.active]
        )
        return takes_in and not (is_decided(state) and self.start.fight and not is_decided(self.start))

    def next_part(self, decide: Callable[[Reading], Decision]) -> DecidedLine | None:
        """None when all is played. `decide` may raise `Refusal`, or `Unanswered`."""
        state = self.state
        if reading := self._given():
            return DecidedLine(LinePlayed(reading.english, typed=bool(self.typed)), *decide(reading))
        if not self._plays_on():
            return None

        def attempt(command: Command) -> DecidedLine:
            line = line_of(state, command)
            # Reading names is slow in a crowd, and these lines read back as the very command.
            plain = isinstance(command, Move | MakeAttack | NextTurn)
            reading = Reading(line, order=command) if plain else read_line(line, state)
            return DecidedLine(LinePlayed(line, state.active), *decide(reading), by_the_console=True)

        latest = self.parts[-MOST_LINES_A_TURN:]
        stuck = len(latest) == MOST_LINES_A_TURN and not any(part.passes_the_turn for part in latest)
        if stuck or not state.active:
            return attempt(NextTurn())
        intent, part = act(state, state.active, attempt)
        if intent.reason == "nothing left":
            return part
        second = line_of(state, intent.second) if intent.second else ""
        return part._replace(
            mark=evolve(
                part.mark, reason=intent.reason, about=intent.about, cites=intent.cites, second=second
            )
        )

    def entry(self) -> Entry:
        """A single line that the tactician had no hand in is stored as any typed one is."""
        first = self.parts[0]
        command = "" if first.mark.line == self.line else first.mark.line
        seat = self.seat.name if self.seat else ""
        if len(self.parts) == 1 and not self.script.scope:
            aside = {type(event) for event in first.events} - {Veiled} == {MessageSent}
            return Entry(line=self.line, command=command, aside=aside, seat=seat, events=first.events)
        events = tuple(event for part in self.parts for event in (part.mark, *part.events))
        return Entry(line=self.line, command=command if self.typed else "", seat=seat, events=events)
