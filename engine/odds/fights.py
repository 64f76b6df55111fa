"""A fight played out from a state, which stays as it is."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from attrs import frozen

from engine.board.board import Board
from engine.core.events import replay
from engine.core.refusal import Refusal
from engine.core.state import State, Status
from engine.creatures.roster import Removed
from engine.encounters.bringing import BringEncounter
from engine.odds.tactic import Tactic, stands
from engine.turns.order import fight_of, is_ready
from engine.turns.rounds import BeginFight, FightEnded

USUAL_FIGHTS, MOST_FIGHTS = 1_000, 1_000_000
MOST_ROUNDS = 60

Ending = Literal["won", "lost", "undecided"]


@frozen
class Plan:
    state: State
    seed: int
    encounter: str = ""
    """A prepared one, which takes the place of the enemies at the table."""
    ambush: bool = False

    @property
    def party(self) -> list[int]:
        return [c.id for c in self.state.creatures.values() if c.side == "party" and c.present]

    def check(self) -> None:
        """Refuse a fight that cannot be played."""
        if not any(stands(self.state[who]) for who in self.party):
            raise Refusal("forecast.no_party")
        state = _opening(self, Tactic(Random(self.seed)))
        if not any(creature.side == "enemy" and stands(creature) for creature in state.creatures.values()):
            raise Refusal("forecast.no_enemies")


class Result(NamedTuple):
    ending: Ending
    rounds: int
    """Counting the one that was under way."""
    statuses: tuple[Status, ...]
    hp_lost: tuple[int, ...]
    """These two are for each of the plan's party."""


def _opening(plan: Plan, tactic: Tactic) -> State:
    state = plan.state
    if plan.encounter:
        ended = [FightEnded(state.fight.round)] if state.fight else []
        gone = [Removed(c.id) for c in state.creatures.values() if c.side == "enemy"]
        state = tactic.play(replay(state, [*ended, *gone]), BringEncounter(plan.encounter))
    state = state.with_part(Board())
    if state.fight and not plan.ambush:
        return state
    return tactic.play(state, BeginFight(ambush=plan.ambush))


def _ending(state: State) -> Ending | None:
    """On tied initiative, the fallen still get their blow in."""
    standing = {creature.side for creature in state.creatures.values() if stands(creature)}
    if {"party", "enemy"} <= standing:
        return None
    beaten = (c for c in state.creatures.values() if c.side not in standing and c.place and c.place.tied)
    if standing - {"neutral"} and any(is_ready(state, creature) for creature in beaten):
        return None
    return "won" if "party" in standing else "lost"


def play_out(plan: Plan, number: int, pulse: Callable[[], None] = lambda: None) -> Result:
    """The dice depend on the seed and the fight's number alone. `pulse` may raise to stop it."""
    tactic = Tactic(Random(f"{plan.seed}:forecast:{number}"))
    state = _opening(plan, tactic)
    first = fight_of(state).round
    while not (ending := _ending(state)):
        fight = fight_of(state)
        if not fight.active:
            if fight.round - first + 1 >= MOST_ROUNDS:
                break
            pulse()
        state = tactic.step(state)
    party = plan.party
    return Result(
        ending or "undecided",
        fight_of(state).round - first + 1,
        tuple(state[who].status for who in party),
        tuple(max(0, plan.state[who].hp - state[who].hp) for who in party),
    )


def play_many(plan: Plan, numbers: range, pulse: Callable[[], None]) -> list[Result]:
    return [play_out(plan, number, pulse) for number in numbers]
