"""Cutting what the players are told of one command into passages: a move, a blow, a spell, a few lines."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import define, field

from app.log.sight import in_sight, whereabouts_shown
from app.text.lines import Line, Span
from engine.board.board import Board, TokenPut, token_of
from engine.board.hexes import Hex
from engine.core.events import Event
from engine.core.state import State
from engine.dungeon.entering import Stepped
from engine.turns.clock import TimePassed
from engine.turns.moves import Moved

Kind = Literal["deed", "move", "step"]
"""A step is one of the party's walk through a dungeon, and has no words."""
_MOST_OUTCOMES = 3
"""Further ones begin another passage."""


class Throw(NamedTuple):
    """A public roll, to be shown large."""

    who: Span
    purpose: str
    dice: str
    faces: tuple[int, ...]
    total: int | None
    """None where it would give a closed number away."""


@define
class Passage:
    kind: Kind
    after: State
    origins: dict[str, Hex] = field(factory=dict)
    """Where those who move in sight came from, by name."""
    lines: tuple[Line, ...] = ()
    throws: tuple[Throw, ...] = ()


def _origins(before: State, after: State) -> dict[str, Hex]:
    was = before.part(Board).tokens
    return {
        after[who].label: was[who].at
        for who, token in after.part(Board).tokens.items()
        if who in was
        and was[who].at != token.at
        and whereabouts_shown(before, who)
        and whereabouts_shown(after, who)
    }


def _completes(event: Event, before: State) -> bool:
    """Whether an event of which nothing is said belongs to the passage before it.

    A newcomer's token does. So does time: a wait breaks into stretches at hidden timers too.
    """
    if isinstance(event, TokenPut):
        return in_sight(before, event.who) and not token_of(before, event.who)
    return isinstance(event, TimePassed)


@define
class Cutter:
    """Follows the telling, event by event. Where it cuts depends only on what the players see and hear."""

    _passages: list[Passage] = field(factory=list)
    _starts: list[int] = field(factory=list)
    """The index of each passage's first line."""
    _told: int = 0
    _last_put: dict[str, Hex] = field(factory=dict)

    def follow(
        self,
        event: Event,
        before: State,
        after: State,
        lines: Sequence[Line],
        *,
        throws: Sequence[Throw],
        opens: bool,
        said: bool,
    ) -> None:
        """`lines` are all so far, and `throws` this event's. `said` is whether it has changed any line."""
        if isinstance(event, Stepped) and (origins := _origins(before, after)):
            self._begin(Passage("step", after, origins))
        elif lines[self._told :]:
            if isinstance(event, Moved):
                self._begin(Passage("move", after, self._last_put))
            elif opens or self._is_over(lines):
                self._begin(Passage("deed", after))
        self._told = len(lines)
        self._last_put = _origins(before, after) if isinstance(event, TokenPut) else {}
        if self._passages and (said or self._passages[-1].kind == "step" or _completes(event, before)):
            self._passages[-1].after = after
            self._passages[-1].throws += tuple(throws)

    def _begin(self, passage: Passage) -> None:
        self._passages.append(passage)
        self._starts.append(self._told)

    def _is_over(self, lines: Sequence[Line]) -> bool:
        """Whether the lines that have just come belong to no passage so far."""
        if not self._passages or self._passages[-1].kind != "deed" or lines[self._told].kind == "heading":
            return True
        so_far = lines[self._starts[-1] : self._told]
        return sum(line.kind != "detail" for line in so_far) >= _MOST_OUTCOMES

    def passages(self, lines: Sequence[Line]) -> tuple[Passage, ...]:
        """Give each its lines, which are final only once the whole command is told."""
        for passage, start, end in zip(self._passages, self._starts, [*self._starts[1:], None], strict=False):
            passage.lines = tuple(lines[start:end])
        return tuple(self._passages)
