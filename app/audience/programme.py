"""Which beats a screen is to play, and how fast, as it follows a history. No secret stirs it."""

from itertools import islice
from typing import NamedTuple

from app.audience.beats import Beat, beats_of
from app.audience.log import MOST_BLOCKS, PublicLog, tell_step
from app.audience.own_grid import view_on_own_grid
from app.audience.view import PlayersView
from app.text.lines import Line
from engine.core.history import History

# All these numbers are ours.
_PATIENCE = 10
"""Seconds. With more than this still to come, a beat is hurried."""
_FASTEST = 0.3
"""A hurried beat keeps at least this share of its time."""
_MOST_COMMANDS = 4
"""So many of the players' own commands may wait to be shown."""
_EARLIER_BEATS = 16


class Cue(NamedTuple):
    number: int
    """Cues are counted by themselves, since entries' numbers would count the secret ones."""
    beat: Beat
    pace: float
    """What the beat's times are multiplied by."""
    earlier: tuple[tuple[Line, ...], ...]
    """The outcomes of the beats before it, the latest first."""

    @property
    def lead(self) -> float:
        return round(self.beat.lead * self.pace, 2)

    @property
    def seconds(self) -> float:
        return round(self.beat.seconds * self.pace, 2)


class Programme:
    """A screen plays each of `cues` once, and drops one that is no longer listed. Then it shows `rest`.

    A player's command joins the cues. The GM's replaces them, as do undo and a correction.
    """

    def __init__(self, most_blocks: int = MOST_BLOCKS) -> None:
        self.log = PublicLog(most_blocks)
        self.view: PlayersView | None = None
        self.latest: list[Beat] = []
        """The beats of the latest command that was told."""
        self._history: History | None = None
        self._entries = self._commands = self._count = 0
        self._beats: list[Beat] = []
        """Those of the latest commands, of which the last `_cued` are to be played."""
        self._cued = 0

    def follow(self, history: History) -> bool:
        """Take in the new entries. Returns whether the players could tell that there were any."""
        if history is self._history and len(history) == self._entries:
            return False
        view, blocks = self.view, self.log.blocks
        self.log.follow(history)
        self.view = view_on_own_grid(history.state)
        is_retold = self.log.blocks != blocks
        fresh, replaces = self._news(history, is_retold) if history is self._history else (0, True)
        self._history, self._entries = history, len(history)
        if not (fresh or is_retold or self.view != view or (replaces and self._cued)):
            return False
        self._commands = min(_MOST_COMMANDS, fresh + (0 if replaces else self._commands))
        told = [beats_of(each) for each in self.log.latest[: _MOST_COMMANDS + _EARLIER_BEATS]]
        self._count += sum(map(len, told[:fresh]))
        self._cued = sum(map(len, told[: self._commands]))
        self._beats = [beat for beats in reversed(told) for beat in beats]
        self.latest = next((beats for beats in told if any(beat.outcomes for beat in beats)), [])
        return True

    def _news(self, history: History, is_retold: bool) -> tuple[int, bool]:
        """Count the new commands that are to be played, and say whether they replace the old."""
        fresh = 0
        for number in range(len(history), self._entries, -1):
            entry, moment = history[number], history.moments[number]
            told = self.log.telling(number)
            if moment.subject > self._entries or (entry.kind == "do" and not told):
                continue  # It was taken back before the screen had looked.
            if told:
                is_told = bool(told.passages)
                fresh += is_told
            elif moment.subject and history[moment.subject].kind == "do":
                is_told = bool(tell_step(next(history.moments[moment.subject].latest_steps())).passages)
            else:
                is_told = is_retold
            if fresh == _MOST_COMMANDS or (not entry.seat and (is_told or _shows(history, number))):
                return fresh, True
        return fresh, False

    def _cue(self, index: int, pace: float) -> Cue:
        before = (beat.outcomes for beat in reversed(self._beats[:index]) if _is_kept(beat))
        number = self._count - (len(self._beats) - 1 - index)
        return Cue(number, self._beats[index], pace, tuple(islice(before, _EARLIER_BEATS)))

    @property
    def cues(self) -> list[Cue]:
        cues, to_come = list[Cue](), 0.0
        for index in reversed(range(len(self._beats) - self._cued, len(self._beats))):
            cues.append(self._cue(index, max(_FASTEST, _PATIENCE / max(_PATIENCE, to_come))))
            to_come += self._beats[index].seconds
        return cues[::-1]

    @property
    def rest(self) -> Cue | None:
        """The last beat of all, whose words stay beside `view`."""
        return self._cue(len(self._beats) - 1, 1) if self._beats else None


def _shows(history: History, number: int) -> bool:
    before, after = (view_on_own_grid(history.moments[at].state) for at in (number - 1, number))
    return before != after


def _is_kept(beat: Beat) -> bool:
    """Moves would push the blows out of the list of what happened earlier, and a page would fill it."""
    return not (beat.is_move or beat.is_page)
