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
_PROGRESS_INTERVAL = 0.1


def entry_of(number: int, last: int) -> str:
    return _("entry {number} of {last}").format(number=number, last=last)


def ignore_progress(progress: str) -> None: ...


def _progress_in_words(progress: str) -> str:
    return " ".join(filter(None, [_("Working it out…"), progress and f"({progress})", _("Esc stops.")]))


class _Stopped(Exception):
    pass


class Computation(Generic[T]):
    """A function that runs in a thread and changes nothing, so that its result can be dropped.

    The function is given `reached`, which it calls to report progress. That is where it can be stopped.
    """

    def __init__(self, work: Callable[[Reached], T]) -> None:
        self._progress, self._stopped = "", False
        thread = ThreadPoolExecutor(1)
        self._future: Future[T] = thread.submit(copy_context().run, work, self._reached)
        thread.shutdown(wait=False)

    def _reached(self, progress: str) -> None:
        if self._stopped:
            raise _Stopped
        self._progress = progress

    def ends_at_once(self) -> bool:
        """Block for up to `AT_ONCE`, and say whether it is over."""
        return bool(wait([self._future], AT_ONCE).done)

    async def wait(self, show_progress: Callable[[str], None] = ignore_progress) -> None:
        """Wait for its end without blocking the loop. Cancelling the wait stops the work."""
        import asyncio  # A script never needs it, and it takes a while to load.

        over = asyncio.wrap_future(self._future)
        try:
            while not over.done():
                show_progress(_progress_in_words(self._progress))
                await asyncio.wait([over], timeout=_PROGRESS_INTERVAL)
        finally:
            self.stop()
            over.cancel()  # Whatever the work raises is for `result` to tell.

    def result(self) -> T:
        """Block until it is over, and return what the work returned or raise what it raised."""
        return self._future.result()

    def stop(self) -> None:
        self._stopped = True


async def computed(work: Callable[[], T]) -> T:
    """The result of work that reports no progress."""
    computation = Computation(lambda _reached: work())
    await computation.wait()
    return computation.result()
