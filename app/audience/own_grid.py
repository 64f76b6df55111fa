"""The players' own grid. In a dungeon a hex's place in the GM's plan would tell how large that plan is.

So whatever leaves the console counts hexes from the top left corner of what the players have seen.
"""

from typing import NamedTuple

from attrs import evolve

from app.audience.view import Figure, PlayersView, players_view
from app.commands.grammar import tokenize
from app.commands.plain_lines import Reading
from app.log.sight import whereabouts_shown
from engine.board.areas import Area
from engine.board.board import Board, Token
from engine.board.hexes import Hex
from engine.core.state import State
from engine.dungeon.memory import PlayersMap, is_mapped, memory_of


class Grid(NamedTuple):
    """How many of the plan's columns and rows lie before the players' `a1`."""

    columns: int = 0
    rows: int = 0
    """It is even, so that the same rows are shifted by half a hex."""

    def own(self, at: Hex) -> Hex:
        return Hex(at.column - self.columns, at.row - self.rows)

    def in_plan(self, at: Hex) -> Hex:
        return Hex(at.column + self.columns, at.row + self.rows)

    def own_area(self, area: Area) -> Area:
        return area.shifted(-self.columns, -self.rows)

    def own_token(self, token: Token) -> Token:
        return token._replace(at=self.own(token.at))

    def own_map(self, drawn: PlayersMap) -> PlayersMap:
        looks = {look: self.own_area(area) for look, area in drawn.looks.items()}
        return PlayersMap(looks, self.own_area(drawn.seen))


PLAN = Grid()
"""The GM's grid."""


def players_grid(state: State) -> Grid:
    if not is_mapped(state):
        return PLAN
    shown = (token.at for who, token in state.part(Board).tokens.items() if whereabouts_shown(state, who))
    corner, _last = (memory_of(state).players_map.seen | Area.of(shown)).corners
    return Grid(corner.column, corner.row - corner.row % 2)


def view_on_own_grid(state: State) -> PlayersView:
    """Return the players' view with every hex counted on their own grid."""
    view, grid = players_view(state), players_grid(state)
    if grid == PLAN or not (ground := view.ground):
        return view

    def moved(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
        return tuple(evolve(f, token=grid.own_token(f.token)) if f.token else f for f in figures)

    return evolve(
        view,
        party=moved(view.party),
        others=moved(view.others),
        dungeon=view.dungeon and grid.own_map(view.dungeon),
        ground=ground._replace(
            first=grid.own(ground.first),
            last=grid.own(ground.last),
            layers=tuple((look, grid.own_area(area)) for look, area in ground.layers),
            visible=ground.visible and grid.own_area(ground.visible),
            seen=grid.own_area(ground.seen),
            front=ground.front and grid.own(ground.front),
        ),
    )


def regridded(line: str, reading: Reading, read_on: Grid, wanted: Grid) -> str:
    """Rename the hexes in a spelling of a reading, so that they mean the same places on another grid."""
    for at in (value for value in reading.values.values() if isinstance(value, Hex)):
        start = next(token.start for token in reversed(tokenize(line)) if token.text == str(at))
        line = f"{line[:start]}{wanted.own(read_on.in_plan(at))}{line[start + len(str(at)) :]}"
    return line
