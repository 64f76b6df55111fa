"""No two standing creatures share a hex: whatever brings two together, one of them gives way."""

from collections import Counter
from collections.abc import Iterator

from attrs import frozen

from engine.board.board import Board, TokenLifted, TokenPut, is_standing, spreading, standing
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.schema import Who
from engine.core.state import State
from engine.core.table import Table


@frozen
class GaveWay(Event):
    """A creature steps aside, which costs it nothing."""

    tag = "gave-way"
    who: Who
    at: Hex

    def apply(self, state: State) -> State:
        return TokenPut(self.who, self.at, state.part(Board).tokens[self.who].facing).apply(state)


def _crowds(state: State) -> Iterator[list[int]]:
    """For each hex that several stand on, who they are."""
    tokens = state.part(Board).tokens
    hexes = [token.at for token in tokens.values()]
    if len(set(hexes)) == len(hexes):
        return
    crowds: dict[Hex, list[int]] = {at: [] for at, count in Counter(hexes).items() if count > 1}
    for who, at in zip(tokens, hexes, strict=True):
        if at in crowds and is_standing(state[who]):
            crowds[at].append(who)
    yield from (crowd for crowd in crowds.values() if len(crowd) > 1)


def _keeper(before: State, table: Table, crowd: list[int]) -> int:
    """Who keeps the hex: never a hidden one, and else the one who stood there, unless the GM forced it."""

    def claim(who: int) -> tuple[bool, bool, bool, int]:
        was, now = before.part(Board).tokens.get(who), table.state.part(Board).tokens[who]
        stayed = was is not None and was.at == now.at
        stood_there = stayed and is_standing(before[who]) and not before[who].hidden
        return not table[who].hidden, table.force and not stayed, stood_there, -who

    return max(crowd, key=claim)


def _step_aside(table: Table, who: int) -> None:
    """To the nearest free floor. One in plain sight goes where it would if nobody were hiding."""
    state, board = table.state, table.state.part(Board)
    taken = set(standing(state))
    if state[who].hidden:
        taken |= {token.at for other, token in board.tokens.items() if is_standing(state[other])}
    free = next((at for at in spreading(board.tokens[who].at, board.is_floor) if at not in taken), None)
    table.emit(GaveWay(who, free) if free else TokenLifted(who))


def make_room(before: State, table: Table) -> None:
    """Part those who have come to stand on one hex since `before`. The hidden give way last and to all."""
    for hidden in (False, True):
        crowds = list(_crowds(table.state))
        if not crowds:
            return
        for crowd in crowds:
            keeper = _keeper(before, table, crowd)
            for who in sorted(crowd):
                if who != keeper and table[who].hidden == hidden:
                    _step_aside(table, who)
