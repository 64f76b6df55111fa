"""From a save that another process writes to what the players' screen shows."""

from pathlib import Path
from typing import NamedTuple

from app.audience.log import PublicLog
from app.audience.view import PlayersView, players_view
from app.crashes import report_crash
from app.log.blocks import Block
from app.log.public_story import Telling
from app.text.language import _
from app.text.lines import Line
from app.watch.frames import Frame, frames_of
from content.rulebook import RULEBOOK
from engine.core.history import History
from engine.core.refusal import Refusal
from saves import loading
from saves.follower import Follower


class Picture(NamedTuple):
    view: PlayersView | None = None
    """None until there is a save."""
    log: tuple[Block, ...] = ()
    last_roll: Telling = Telling()
    trouble: str = ""
    page: tuple[Line, ...] = ()


class Feed:
    def __init__(self, path: Path) -> None:
        self.picture = Picture()
        self.frames: tuple[Frame, ...] = ()
        """The moves that led to the picture, if one new entry did."""
        self._path = path
        self._follower = Follower(path)
        self._history: History | None = None
        self._log = PublicLog()

    def poll(self) -> bool:
        """Whether the picture has changed. Something secret changes nothing, so the screen never flickers."""
        before = self.picture
        known, entries = self._history, len(self._history or ())
        try:
            if (history := self._read()) is not None:
                fresh = history is known and len(history) == entries + 1 and history[entries + 1].kind == "do"
                self.frames = frames_of(next(history.moments[-1].latest_steps())) if fresh else ()
                self._log.follow(history)
                self.picture = Picture(
                    players_view(history.state), self._log.blocks, self._log.last_roll, "", self._log.page
                )
        except Exception as error:
            if not isinstance(error, Refusal):
                report_crash(f"watch {self._path}")
            # The cause may quote the save, so it is for the GM alone.
            self.picture = before._replace(
                trouble=_("The save cannot be read. “drd check” tells the GM why.")
            )
        return self.picture is not before and self.picture != before

    def _read(self) -> History | None:
        update = self._follower.poll()
        if update and update.header is None and self._history is None:
            self._follower = Follower(self._path)
            update = self._follower.poll()
        if not update:
            return None
        # Until every entry has been taken in there is no history, so a failure starts over from the top.
        history, self._history = self._history, None
        if update.header is not None:
            _header, history = loading.begin(self._path, update.header, RULEBOOK)
        assert history is not None
        loading.extend(self._path, history, update.entries)
        self._history = history
        return history
