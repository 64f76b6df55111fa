"""Work that may take long, and so runs in a thread while the console goes on hearing keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import Generic, TypeVar

T = TypeVar("T")

AT_ONCE = 0.1
"""Seconds. Work that is over so soon is waited for, and shows no progress."""


class Stopped(Exception):
    pass


class Job(Generic[T]):
    """The work calls `reached` as it goes, which is where it can be stopped. It must change nothing."""

    def __init__(self, work: Callable[[Callable[[int], None]], T]) -> None:
        self.progress, self._stopped = 0, False
        thread = ThreadPoolExecutor(1)
        self._future: Future[T] = thread.submit(copy_context().run, work, self._reached)
        thread.shutdown(wait=False)
        wait([self._future], AT_ONCE)

    def _reached(self, progress: int) -> None:
        if self._stopped:
            raise Stopped
        self.progress = progress

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Or whatever the work raised."""
        return self._future.result()

    async def finish(self, show: Callable[[int], None]) -> None:
        """Cancelling this stops the work."""
        try:
            while not self.done:
                show(self.progress)
                await asyncio.sleep(AT_ONCE)
        finally:
            self._stopped = True
