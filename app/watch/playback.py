"""Playing a programme's cues by the clock: what the players' screen shows at each moment."""

from typing import NamedTuple

from attrs import evolve

from app.audience.programme import Cue, Programme
from app.audience.view import Figure, PlayersView
from app.log.passages import Throw
from app.text.lines import Line
from engine.board.board import Token
from engine.board.hexes import Hex

_SHORTEST_PAGE = 5.0
"""Seconds, where nothing waits to be shown."""


class Still(NamedTuple):
    """What is on the screen at one moment."""

    view: PlayersView | None
    outcomes: tuple[Line, ...] = ()
    working: tuple[Line, ...] = ()
    throws: tuple[Throw, ...] = ()
    actor: str = ""
    is_page: bool = False
    earlier: tuple[tuple[Line, ...], ...] | None = None
    """The latest first. None at rest, when the whole log may be shown."""


def _on_its_way(figure: Figure, way: list[Hex] | None, share: float) -> Figure:
    if not way or not way[1:]:
        return figure
    step = int(share * (len(way) - 1))
    return evolve(figure, token=Token(way[step], way[step].direction_to(way[step + 1])))


def _travelling(cue: Cue, share: float) -> PlayersView:
    view, ways = cue.beat.view, cue.beat.ways
    party, others = (
        tuple(_on_its_way(figure, ways.get(figure.name), share) for figure in side)
        for side in (view.party, view.others)
    )
    return evolve(view, party=party, others=others)


class Playback:
    """It is told the time, so that it needs no clock of its own."""

    def __init__(self, programme: Programme) -> None:
        self._programme = programme
        self.queue: list[Cue] = []
        """The cue that is being played, and those to come."""
        self._rest: Cue | None = None
        self._played = self._words = 0
        """The numbers of the last cue that is over, and of the one whose words are up."""
        self._began = self._words_since = self._now = 0.0
        self._view: PlayersView | None = None
        """The table before the present cue."""

    def take_news(self, now: float) -> None:
        playing = self.queue[0].number if self.queue else 0
        self.queue = [cue for cue in self._programme.cues if cue.number > self._played]
        if not self.queue or self.queue[0].number != playing:
            self._began = now
            self._view = self._view if not playing else None
        self._rest = self._programme.rest

    def still(self, now: float, in_motion: bool = True) -> Still:
        """Move on to this time. However late that is, no cue is passed over."""
        self._now = now
        if self.queue and now - self._began >= self.queue[0].seconds:
            over = self.queue.pop(0)
            self._played, self._view, self._began = over.number, over.beat.view, now
        if not self.queue:
            self._view = self._programme.view
            return (
                self._told(self._rest, self._view)._replace(earlier=None) if self._rest else Still(self._view)
            )
        cue, elapsed = self.queue[0], now - self._began
        beat = cue.beat
        if elapsed < cue.lead and beat.is_move:
            return self._told(cue, _travelling(cue, elapsed / cue.lead) if in_motion else beat.view)
        if elapsed < cue.lead:
            actor = beat.named[0].text if beat.named else ""
            return Still(self._view or beat.view, (beat.opening,), (), beat.throws, actor, False, cue.earlier)
        return self._told(cue, beat.view)

    def _told(self, cue: Cue, view: PlayersView | None) -> Still:
        if self._words != cue.number:
            self._words, self._words_since = cue.number, self._now
        beat = cue.beat
        actor = beat.named[0].text if beat.named and self.queue else ""
        return Still(view, beat.outcomes, beat.working, beat.throws, actor, beat.is_page, cue.earlier)

    def page(self, pages: int) -> int:
        """Which of so many pages of the present words is due. The last words' pages go round and round."""
        if not (cue := self.queue[0] if self.queue else self._rest):
            return 0
        elapsed, share = self._now - self._words_since, max(0.01, cue.seconds - cue.lead) / pages
        if self.queue[1:]:
            return min(pages - 1, int(elapsed / share))
        return int(elapsed / max(_SHORTEST_PAGE, share)) % pages
