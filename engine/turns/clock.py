"""The game clock, and what passing time does."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.core import effects, limits
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.purposes import DAMAGE_ROLL
from engine.core.refusal import Refusal
from engine.core.ruleset import carry_out
from engine.core.state import DAY, ROUND, Effect, Part, State
from engine.core.table import Command, Table
from engine.core.things import Thing, held_by, holders
from engine.creatures.health import wound


def _aged(held: tuple[Effect, ...], seconds: int) -> tuple[Effect, ...]:
    return tuple(e if e.left is None else evolve(e, left=max(0, e.left - seconds)) for e in held)


@frozen
class Stretch(Part):
    """The time that the last command to take any has taken."""

    tag = "stretch"
    began: int = -1
    spare: int = 0
    """What is left of it for the command that runs meanwhile."""


@frozen
class TimeShared(Event):
    """So many seconds that have passed already are free for this command."""

    tag = "meanwhile"
    seconds: int

    def apply(self, state: State) -> State:
        return state.with_part(evolve(state.part(Stretch), spare=self.seconds))


@frozen
class TimePassed(Event):
    tag = "time"
    seconds: int
    first: bool = False
    """With it a command begins to take time."""

    def apply(self, state: State) -> State:
        creatures = {
            who: evolve(c, effects=_aged(c.effects, self.seconds)) if c.effects and not c.away else c
            for who, c in state.creatures.items()
        }
        state = state.with_part(Stretch(state.clock)) if self.first else state
        clock = state.clock + self.seconds
        return evolve(state, clock=clock, creatures=creatures, effects=_aged(state.effects, self.seconds))


def own_time(state: State) -> int:
    """The time that the running command has reached. After `meanwhile` it is behind the clock."""
    return state.clock - state.part(Stretch).spare


@reaction
def round_starts(table: Table) -> None:
    """Also for each round of a wait, for as long as `ticking` names anybody."""


@gather
def ticking(state: State) -> Iterator[int]:
    """The creatures to which something happens in `round_starts`."""
    yield from ()


@reaction
def before_waiting(table: Table, seconds: int) -> None: ...


@reaction
def after_waiting(table: Table, seconds: int) -> None: ...


@reaction
def time_is_up(table: Table, holder: int, thing: Thing) -> None:
    """One of a thing's timers has run out. A rule must stop it, or remove the thing."""


def _timers(state: State) -> list[tuple[int, int]]:
    """The clock at which each timer of a thing runs out, and the thing's holder."""
    here = (who for who in holders(state) if who < 0 or not state[who].away)
    return [(clock, who) for who in here for clock in held_by(state, who).timers]


def _running(state: State) -> list[tuple[int, Effect]]:
    held = [(c.id, effect) for c in state.creatures.values() if not c.away for effect in c.effects]
    return [*held, *((effects.PLACE, effect) for effect in state.effects)]


def _burning(state: State) -> list[tuple[int, Effect]]:
    return [(who, e) for who, e in _running(state) if e.tick and who != effects.PLACE and state[who].hp]


def is_busy(state: State) -> bool:
    """Whether something happens in each round that passes."""
    return bool(_burning(state) or ticking(state))


def pass_time(table: Table, seconds: int, *, padding: bool = False) -> None:
    """Move the clock, stopping at each round in which something happens and whenever an effect runs out.

    Padding is time that a fight is merely said to have taken: no round starts in it.
    """
    if seconds > limits.WAIT_DAYS * DAY:
        raise Refusal("time.too_long", days=limits.WAIT_DAYS)
    if not padding:
        before_waiting(table, seconds)
    if spare := table.state.part(Stretch).spare:
        table.emit(TimeShared(max(0, spare - seconds)))
        seconds = max(0, seconds - spare)
    left, rounds = seconds, 0
    first = not any(isinstance(event, TimePassed | TimeShared) for event in table.events)
    while left > 0:
        busy = _burning(table.state) or (not padding and ticking(table.state))
        rounds += bool(busy)
        if rounds > limits.TICKING_ROUNDS:
            raise Refusal("time.too_busy", rounds=limits.TICKING_ROUNDS)
        step = min(left, ROUND if busy else left, *(e.left for _, e in _running(table.state) if e.left))
        step = min([step, *(max(1, clock - table.state.clock) for clock, _ in _timers(table.state))])
        table.emit(TimePassed(step, first and left == seconds and not table.state.fight))
        left -= step
        if not padding:
            round_starts(table)
        _tick_and_expire(table)
    after_waiting(table, seconds)


def _tick_and_expire(table: Table) -> None:
    for who, effect in _burning(table.state):
        assert effect.tick
        by = effect.other if effect.other in table.state.creatures else 0
        wound(table, who, table.amount(DAMAGE_ROLL, effect.tick), effect.name, by=by, harm=effect.harm)
    for who, effect in _running(table.state):
        if effect.left == 0:
            effects.end(table, who, effect.name, expired=True)
    now = table.state.clock
    for who in dict.fromkeys(who for clock, who in _timers(table.state) if clock <= now):
        for thing in held_by(table.state, who):
            if any(clock <= now for clock in thing.timers):
                time_is_up(table, who, thing)


@frozen
class Meanwhile(Command):
    """It begins when the last command that took time began, and moves the clock only past that one's end."""

    command: Command

    def run(self, table: Table) -> None:
        began = table.state.part(Stretch).began
        if table.state.fight or began < 0:
            raise Refusal("time.in_fight" if table.state.fight else "time.nothing_before")
        table.emit(TimeShared(table.state.clock - began))
        carry_out(table, self.command)
        if table.state.part(Stretch).spare:
            table.emit(TimeShared(0))
