"""From a save that another process writes to what the players' screen shows."""

from pathlib import Path

from app.audience.programme import Programme
from app.crashes import report_crash
from app.text.language import _
from content.rulebook import RULEBOOK
from engine.core.history import History
from engine.core.refusal import Refusal
from saves import loading
from saves.follower import Follower


class Feed:
    def __init__(self, path: Path) -> None:
        self.programme = Programme()
        """It has no view until there is a save."""
        self.trouble = ""
        self._path = path
        self._follower = Follower(path)
        self._history: History | None = None

    def poll(self) -> bool:
        """Whether there is anything new to show. A secret is not, so the screen never flickers."""
        trouble, has_news = self.trouble, False
        try:
            if (history := self._read()) is not None:
                has_news, self.trouble = self.programme.follow(history), ""
        except Exception as error:
            if not isinstance(error, Refusal):
                report_crash(f"watch {self._path}")
            # The cause may quote the save, so it is for the GM alone.
            self.trouble = _("The save cannot be read. “drd check” tells the GM why.")
        return has_news or self.trouble != trouble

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
