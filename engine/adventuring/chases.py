"""A chase, round by round. Each side runs as fast and as long as its weakest."""

from typing import Literal

from attrs import frozen

from engine.core.dice import K6
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import ROUND, SHIFT, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import bonus_for, score
from engine.creatures.load import mobility
from engine.turns.rounds import pass_rounds

CHASE_ROLL = Purpose("chase", "pronásledování", seen="trial")

FATHOMS_A_STEP = 5
Ending = Literal["", "caught", "outrun", "winded"]


@frozen
class Pursuit(Part):
    tag = "pursuit"
    pursuers: tuple[int, ...] = ()
    quarry: tuple[int, ...] = ()
    lead: int = 0
    rounds: int = 0
    at: int = 0
    """The clock at its last round."""


@frozen
class Chased(Event):
    """How the chase stands after a round."""

    tag = "chased"
    pursuers: tuple[Who, ...]
    quarry: tuple[Who, ...]
    lead: int
    """In steps of five fathoms."""
    rounds: int
    ending: Ending = ""
    """`outrun` when the pursuers have run out of breath, `winded` when the quarry has."""

    def apply(self, state: State) -> State:
        going_on = Pursuit(self.pursuers, self.quarry, self.lead, self.rounds, state.clock)
        return state.with_part(Pursuit() if self.ending else going_on)


def _runners(state: State, side: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(who for who in side if who in state.creatures and state[who].status == "up")


def pursuit(state: State) -> Pursuit:
    """A chase is forgotten once a side is down or gone, or a shift has passed."""
    now = state.part(Pursuit)
    fresh = state.clock - now.at < SHIFT and _runners(state, now.pursuers) and _runners(state, now.quarry)
    return now if fresh else Pursuit()


def _dash(table: Table, side: tuple[int, ...]) -> int:
    state = table.state
    slowest = min(side, key=lambda who: mobility(state, state[who]))
    terms = [Term("mobility", bonus_for(state, mobility(state, state[slowest])))]
    return table.roll(CHASE_ROLL, K6, slowest, terms).total


def _is_winded(state: State, side: tuple[int, ...], rounds: int) -> bool:
    """A creature with no CON never tires."""
    return any(con and rounds >= 2 * con for con in (score(state, state[who], "con") for who in side))


@frozen
class Chase(Command):
    """With nobody named, the last chase goes on."""

    pursuers: tuple[int, ...] = ()
    quarry: tuple[int, ...] = ()
    fathoms: int = FATHOMS_A_STEP
    seconds: int = ROUND

    def run(self, table: Table) -> None:
        now = pursuit(table.state)
        if self.pursuers:
            now = Pursuit(self.pursuers, self.quarry, max(1, -(-self.fathoms // FATHOMS_A_STEP)))
        lead = now.lead
        for rounds in range(now.rounds + 1, now.rounds + min(1000, self.seconds // ROUND) + 1):
            pursuers, quarry = _runners(table.state, now.pursuers), _runners(table.state, now.quarry)
            if not pursuers or not quarry or set(pursuers) & set(quarry):
                if rounds > now.rounds + 1:
                    return
                raise Refusal("chases.two_sides")
            behind, ahead = _dash(table, pursuers), _dash(table, quarry)
            lead += (ahead > behind) - (ahead < behind)
            ending: Ending = ""
            if not lead:
                ending = "caught"
            elif _is_winded(table.state, pursuers, rounds):
                ending = "outrun"
            elif _is_winded(table.state, quarry, rounds):
                ending = "winded"
            table.emit(Chased(pursuers, quarry, lead, rounds, ending))
            pass_rounds(table, ROUND)
            if ending:
                return
