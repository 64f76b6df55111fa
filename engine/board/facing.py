"""Turning tokens towards their foes, where the GM has named no direction."""

from collections.abc import Mapping

from attrs import field, frozen

from engine.board.board import PlaceTokens, Token, TokenPut, standing, token_of
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.state import Part, State
from engine.core.table import Command, Table


@frozen
class Watchful(Part):
    """Until its token moves or is turned, each of these keeps facing the foes that are placed after it."""

    tag = "watchful"
    tokens: Mapping[int, Token] = field(factory=dict)


@frozen
class FacedFoes(Event):
    tag = "faced-foes"
    who: tuple[Who, ...]

    def apply(self, state: State) -> State:
        return state.with_part(Watchful({who: t for who in self.who if (t := token_of(state, who))}))


def towards_foes(state: State, who: int, at: Hex) -> int | None:
    """The direction of the nearest foe in plain sight."""
    foes = [there for there, other in standing(state).items() if other.opposes(state[who]) and there != at]
    return at.direction_to(min(foes, key=at.distance)) if foes else None


@frozen
class PlaceFacingFoes(Command):
    targets: tuple[int, ...]
    at: Hex | None

    def run(self, table: Table) -> None:
        """The places are settled on a table apart, so that each token is put down once."""
        trial = Table(table.state, table.answers, table.force)
        PlaceTokens(self.targets, self.at).run(trial)
        for event in trial.events:
            if isinstance(event, TokenPut):
                facing = towards_foes(trial.state, event.who, event.at)
                event = event if facing is None else TokenPut(event.who, event.at, facing)
            table.emit(event)
        if self.at is None or table.state.fight:
            return
        earlier = table.state.part(Watchful).tokens
        waiting = {
            w: t for w, t in earlier.items() if w not in self.targets and token_of(table.state, w) == t
        }
        seen = not all(table[who].hidden for who in self.targets)
        for who, token in waiting.items() if seen else ():
            if (facing := towards_foes(table.state, who, token.at)) not in (None, token.facing):
                table.emit(TokenPut(who, token.at, facing or 0))
        table.emit(FacedFoes((*waiting, *self.targets)))
