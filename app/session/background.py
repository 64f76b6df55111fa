"""Work that may take long, and so runs in a thread while the console goes on hearing keys."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import Generic, TypeVar

from app.commands.requests import Reached
from app.text.language import _

T = TypeVar("T")

AT_ONCE = 0.06
"""Seconds. Work that is over so soon is waited for, and shows no progress."""
_GLANCE = 0.1


def entry_of(number: int, last: int) -> str:
    return _("entry {number} of {last}").format(number=number, last=last)


def progress_in_words(progress: str) -> str:
    return " ".join(filter(None, [_("Working it out…"), progress and f"({progress})", _("Esc stops.")]))


class Stopped(Exception):
    pass


class Job(Generic[T]):
    """The work calls `reached` as it goes, which is where it can be stopped. It must change nothing."""

    def __init__(self, work: Callable[[Reached], T]) -> None:
        self.progress, self._stopped = "", False
        thread = ThreadPoolExecutor(1)
        self._future: Future[T] = thread.submit(copy_context().run, work, self._reached)
        thread.shutdown(wait=False)
        wait([self._future], AT_ONCE)

    def _reached(self, progress: str) -> None:
        if self._stopped:
            raise Stopped
        self.progress = progress

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Or whatever the work raised. It waits for it."""
        return self._future.result()

    def stop(self) -> None:
        self._stopped = True

    async def finish(self, show: Callable[[str], None]) -> None:
        """Cancelling this stops the work."""
        import asyncio  # A script never needs it, and it takes a while to load.

        over = asyncio.wrap_future(self._future)
        try:
            while not over.done():
                show(progress_in_words(self.progress))
                await asyncio.wait([over], timeout=_GLANCE)
        finally:
            self.stop()
            over.cancel()  # Whatever the work raises is for `result` to tell.
