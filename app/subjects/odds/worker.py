"""A process for long sums, because a busy thread would make the console slow to type in.

It does one job at a time, drops a job when the next one comes, and ends when its connection does,
so it cannot outlive even a console that is killed.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from select import select
from typing import Any, NamedTuple

from app.crashes import report_crash
from engine.core.refusal import Details, Refusal


class Declined(NamedTuple):
    """The result of a job that met a `Refusal`, or an unexpected error."""

    code: str
    details: Details


class Worker:
    def __init__(self) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                process_group=0,  # Ctrl+C is for the program that started it.
            )
        # A large state fills the connection while the process is still starting.
        self._sender = ThreadPoolExecutor(1)
        self._latest = 0

    def fileno(self) -> int:
        """Readable when there is something to `receive`."""
        return self._connection.fileno()

    def begin(self, job: Callable[..., object], *arguments: object) -> None:
        """Have it call `job(*arguments, pulse)`. The job calls `pulse` often, so that it can be dropped."""
        self._latest += 1
        self._sender.submit(self._connection.send, (self._latest, job, arguments))

    def rest(self) -> None:
        """Drop the job in hand."""
        self.begin(_nothing)

    def receive(self) -> tuple[bool, Any]:
        """Whether it is the latest job that is done, and its result. `EOFError` if the process is gone."""
        try:
            number, result = self._connection.recv()
        except OSError as error:
            raise EOFError from error
        return number == self._latest, result

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._sender.shutdown(cancel_futures=True)
        self._connection.close()


def _nothing(pulse: Callable[[], None]) -> None: ...


class _Dropped(Exception):
    pass


def _serve(connection: Connection) -> None:
    def pulse() -> None:
        if select([connection], [], [], 0)[0]:
            raise _Dropped

    while True:
        number, job, arguments = connection.recv()
        try:
            pulse()
            result = job(*arguments, pulse)
        except _Dropped:
            continue
        except Refusal as refusal:
            result = Declined(refusal.code, refusal.details)
        except Exception:
            result = Declined("command.crashed", {"path": str(report_crash(job.__name__))})
        connection.send((number, result))


if __name__ == "__main__":
    from app.subjects.odds import (
        worker,  # Under its own name, `Declined` is the class that the other side knows.
    )

    with suppress(EOFError, OSError):
        worker._serve(Connection(int(sys.argv[1])))
