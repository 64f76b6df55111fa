"""The two functions that move a game: `decide` what a command does, and `replay` what happened."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.answers import Answers, Unanswered
from engine.events import Event
from engine.ruleset import carry_out
from engine.state import State
from engine.table import Command, Table
from engine.turns.order import settle_turn
from engine.turns.shown import keep_the_shown_turn


class Decision(NamedTuple):
    events: tuple[Event, ...]
    state: State


def decide(state: State, command: Command, answers: Answers, force: bool = False) -> Decision:
    """Change nothing; return what would happen, or raise `Refusal` or `Unanswered`."""
    table = Table(state, answers, force)
    try:
        carry_out(table, command)
    except Unanswered as waiting:
        waiting.events = tuple(table.events)
        raise
    table = keep_the_shown_turn(state, table)
    settle_turn(table)
    answers.finish()
    return Decision(tuple(table.events), table.state)


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
