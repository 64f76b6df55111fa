"""A fight played out from a state, which stays as it is."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from attrs import frozen

from engine.board.board import TokenLifted
from engine.core.answers import TableAnswers
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.state import State, Status
from engine.core.table import Command
from engine.creatures.roster import Removed, Reveal
from engine.encounters.bringing import BringEncounter
from engine.odds.headcount import SetHeadcount
from engine.rules import decide
from engine.tactics.situation import stands
from engine.tactics.tactician import act
from engine.tactics.turns import MOST_LINES_A_TURN, MOST_ROUNDS, is_decided, sides_standing
from engine.turns.order import fight_of
from engine.turns.rounds import BeginFight, FightEnded, NextTurn

USUAL_FIGHTS, MOST_FIGHTS = 1_000, 1_000_000

Ending = Literal["won", "lost", "undecided"]


@frozen
class Matchup:
    state: State
    seed: int
    encounter: str = ""
    """A prepared one, which takes the place of the enemies at the table."""
    ambush: bool = False
    enemies: int = 0
    """If given, the enemies are made so many, in the same mix, and the fight begins anew."""

    @property
    def party(self) -> list[int]:
        return [
            c.id for c in self.state.creatures.values() if c.side == "party" and c.present and not c.follows
        ]

    def check(self) -> int:
        """Refuse a fight that cannot be played, or say how many enemies it has."""
        if not any(stands(self.state[who]) for who in self.party):
            raise Refusal("forecast.no_party")
        state = _opening(self, TableAnswers(Random(self.seed)))
        if not (enemies := sum(c.side == "enemy" and stands(c) for c in state.creatures.values())):
            raise Refusal("forecast.no_enemies")
        return enemies


class Result(NamedTuple):
    ending: Ending
    rounds: int
    """Counting the one that was under way."""
    statuses: tuple[Status, ...]
    hp_lost: tuple[int, ...]
    """These two are for each of the plan's party."""


def _after(state: State, dice: TableAnswers, command: Command) -> State:
    return decide(state, command, dice).state


def _opening(plan: Matchup, dice: TableAnswers) -> State:
    """The hidden are sprung at once."""
    state = plan.state
    if state.fight and (plan.encounter or plan.enemies):
        state = FightEnded(state.fight.round).apply(state)
    if plan.encounter:
        gone = [Removed(c.id) for c in state.creatures.values() if c.side == "enemy"]
        lifted = [TokenLifted(removed.who) for removed in gone]
        state = _after(replay(state, [*lifted, *gone]), dice, BringEncounter(plan.encounter))
    if plan.enemies:
        state = _after(state, dice, SetHeadcount(plan.enemies))
    if plan.ambush or not state.fight:
        # Fewer enemies may leave nobody in ambush.
        lurking = not plan.enemies or any(c.hidden and c.present for c in state.creatures.values())
        state = _after(state, dice, BeginFight(ambush=plan.ambush and lurking))
    hidden = tuple(c.id for c in state.creatures.values() if c.hidden and c.present)
    return _after(state, dice, Reveal(hidden)) if hidden else state


def fought_out(state: State, dice: TableAnswers, pulse: Callable[[], None]) -> State:
    """Everybody is played by the tactician until the fight is decided, or for `MOST_ROUNDS`."""
    last, lines = fight_of(state).round + MOST_ROUNDS - 1, 0
    while not is_decided(state) and (state.active or state.round < last):
        who = state.active
        if who and lines < MOST_LINES_A_TURN:
            state = act(state, who, partial(_after, state, dice))[1]
        else:
            pulse()
            state = _after(state, dice, NextTurn())
        lines = lines + 1 if state.active == who else 0
    return state


def play_out(plan: Matchup, number: int, pulse: Callable[[], None] = lambda: None) -> Result:
    """The dice depend on the seed and the fight's number alone. `pulse` may raise to stop it."""
    dice = TableAnswers(Random(f"{plan.seed}:forecast:{number}"))
    start = _opening(plan, dice)
    state, party = fought_out(start, dice, pulse), plan.party
    return Result(
        "undecided" if not is_decided(state) else "won" if "party" in sides_standing(state) else "lost",
        state.round - start.round + 1,
        tuple(state[who].status for who in party),
        tuple(max(0, plan.state[who].hp - state[who].hp) for who in party),
    )


def play_many(plan: Matchup, numbers: range, pulse: Callable[[], None]) -> list[Result]:
    return [play_out(plan, number, pulse) for number in numbers]
