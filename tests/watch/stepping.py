"""`python -m tests.watch.stepping SAVE`: the players' screen, which a key runs on to its next change."""

import sys
from pathlib import Path
from time import monotonic

from app.watch import screen
from app.watch.feed import Feed


class Stepping(screen.Watch):
    steps, now = 0, monotonic()

    def on_key(self):
        """The count of steps under the party says that this one is painted."""
        shown = self.still, self.outcome.page
        for _ in range(1_000):
            self.now += 0.2
            self.follow(self.now)
            if shown != (self.still, self.outcome.page):
                break
        self.steps += 1
        self.call_after_refresh(setattr, self.party, "border_subtitle", f"#{self.steps}#")


if __name__ == "__main__":
    screen.POLL_SECONDS = 3_600
    Stepping(Feed(Path(sys.argv[1]))).run()
