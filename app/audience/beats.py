"""What one command did, as beats that players can follow: who acts, the move, the dice and the outcome."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from attrs import field, frozen

from app.audience.own_grid import players_grid, view_on_own_grid
from app.audience.view import PlayersView
from app.log.passages import Passage, Throw
from app.log.public_story import Telling
from app.text.lines import Line, Span
from engine.board.hexes import Hex
from engine.board.routes import way_between
from engine.core.state import State

# All these numbers are ours. Times are in seconds.
_A_HEX, _LONGEST_MOVE = 0.1, 0.9
_DICE_FALL = 0.4
_A_GLANCE, _AFTER_A_MOVE = 0.4, 0.25
_LETTERS_A_SECOND = 25
_STEPS_IN_A_BEAT, _BEATS_OF_A_WALK = 3, 8
_MOST_THROWS = 2
_SIDES = ("party", "enemy", "neutral")


@frozen
class Beat:
    """First tokens travel or dice fall, and then the outcome is shown."""

    outcomes: tuple[Line, ...]
    working: tuple[Line, ...]
    """The dice and their sums."""
    throws: tuple[Throw, ...]
    is_move: bool
    is_page: bool
    _origins: dict[str, Hex] = field(eq=False, repr=False)
    _after: State = field(eq=False, repr=False)

    @cached_property
    def view(self) -> PlayersView:
        """The table after it."""
        return view_on_own_grid(self._after)

    @cached_property
    def ways(self) -> dict[str, list[Hex]]:
        """The hexes that each mover passes, both ends included, by its name.

        They are found anew on the players' map, since the way really taken may bend round a secret.
        """
        grid = players_grid(self._after)
        return {
            figure.name: _way(self.view, figure.side, grid.own(self._origins[figure.name]), figure.token.at)
            for figure in self.view.figures
            if figure.token and figure.name in self._origins
        }

    @property
    def named(self) -> tuple[Span, ...]:
        """Who acts and upon whom, if its first line says so."""
        spans = self.outcomes[0].spans if self.outcomes else ()
        return tuple(dict.fromkeys(span for span in spans if span.style in _SIDES))[:2]

    @property
    def opening(self) -> Line:
        """What stands in place of the outcome while the dice fall."""
        names = [part for name in self.named for part in (Span(" → "), name)][1:]
        return Line((*names, Span(" …", "dim")))

    @property
    def lead(self) -> float:
        """How long the tokens travel, or the dice fall."""
        if self._origins:
            return min(_LONGEST_MOVE, _A_HEX * max((len(way) - 1 for way in self.ways.values()), default=0))
        return _DICE_FALL if self.throws else 0

    @property
    def seconds(self) -> float:
        """How long it all takes when there is no hurry."""
        if self.is_move:
            return self.lead + (_AFTER_A_MOVE if self.outcomes else 0)
        return self.lead + _A_GLANCE + sum(len(line.text) for line in self.outcomes) / _LETTERS_A_SECOND


def _way(view: PlayersView, side: str, start: Hex, goal: Hex) -> list[Hex]:
    ground = view.ground
    foes = {f.token.at for f in view.figures if f.token and f.side != side and f.status == "up"}

    def is_free(at: Hex) -> bool:
        return at == goal or bool(ground and ground.look(at) != "rock" and at not in foes)

    return way_between(start, goal, is_free) or [start, goal]


def _of_a_passage(passage: Passage, is_page: bool) -> Beat:
    outcomes = tuple(line for line in passage.lines if line.kind != "detail")
    working = tuple(line for line in passage.lines if line.kind == "detail")
    if not outcomes:  # A check has its outcome in the line of its dice.
        outcomes, working = tuple(line._replace(kind="main") for line in working), ()
    throws = passage.throws[:_MOST_THROWS]
    return Beat(outcomes, working, throws, passage.kind == "move", is_page, passage.origins, passage.after)


def _of_a_walk(steps: Sequence[Passage]) -> Iterator[Beat]:
    """A few steps to a beat, so that the map opens as the party goes."""
    size = max(_STEPS_IN_A_BEAT, -(-len(steps) // _BEATS_OF_A_WALK))
    for start in range(0, len(steps), size):
        stretch = steps[start : start + size]
        origins = {name: at for step in reversed(stretch) for name, at in step.origins.items()}
        yield Beat((), (), (), True, False, origins, stretch[-1].after)


def beats_of(told: Telling) -> list[Beat]:
    beats: list[Beat] = []
    for is_a_walk, passages in groupby(told.passages, lambda passage: passage.kind == "step"):
        if is_a_walk:
            beats += _of_a_walk(list(passages))
        else:
            beats += [_of_a_passage(passage, told.is_page) for passage in passages]
    return beats
