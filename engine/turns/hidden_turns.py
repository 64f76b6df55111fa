"""The turn that players are shown while a hidden creature has the real one."""

from random import Random

from engine.core.answers import TableAnswers
from engine.core.state import State
from engine.core.table import Table
from engine.turns.order import TurnPassed, fight_of, pass_turn, settle_turn


def hidden_has_the_turn(state: State) -> bool:
    return bool(state.fight and state.fight.active and state[state.fight.active].hidden)


def pass_hidden_turns(table: Table) -> None:
    while hidden_has_the_turn(table.state):
        pass_turn(table)


def _past_hidden(state: State) -> Table:
    table = Table(state, TableAnswers(Random(0)))
    pass_hidden_turns(table)
    return table


def past_hidden_turns(state: State) -> State:
    """While it is a hidden creature's turn, the players are shown the next one that they can see."""
    return _past_hidden(state).state


def _turns_in_sight(state: State) -> object:
    state = past_hidden_turns(state)
    fight = fight_of(state)
    seen = [(c.id in fight.done, c.tally) for c in state.creatures.values() if not c.hidden]
    return fight.active, seen


def keep_the_shown_turn(before: State, table: Table) -> Table:
    """A command must do to the turns in sight what it would have done with nobody hiding.

    Where it has not, the hidden creature's turn is put off, and the command falls in the turn shown.
    """
    if not before.fight or not hidden_has_the_turn(before) or table.state.fight != before.fight:
        return table
    past = _past_hidden(before)
    shown = fight_of(past.state).active
    if not hidden_has_the_turn(table.state) or (shown and shown not in table.state.creatures):
        return table
    again = any(isinstance(event, TurnPassed) and event.again for event in past.events)
    openly = Table(before, TableAnswers(Random(0)))
    for event in (TurnPassed(shown, again=again), *table.events):
        openly.emit(event)
    settle_turn(openly)
    return table if _turns_in_sight(openly.state) == _turns_in_sight(table.state) else openly
