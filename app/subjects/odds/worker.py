"""A process for long sums, because a busy thread would make the console slow to type in.

It does one job at a time, drops a job when the next one comes, and ends when its input does, so it
cannot outlive even a console that is killed. Threads read the pipes, since Windows cannot wait on several.

A pool such as pebble's cancels a job by killing its process. Every key cancels one here, and a new process
takes most of a second to import the rules.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, NamedTuple

from app.crashes import report_crash
from engine.core.refusal import Details, Refusal

# Ctrl+C is for the program that started it.
if sys.platform == "win32":
    _APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"process_group": 0}


class Declined(NamedTuple):
    """The result of a job that met a `Refusal`, or an unexpected error."""

    code: str
    details: Details


def _crashed(during: str) -> Declined:
    return Declined("command.crashed", {"path": str(report_crash(during))})


def _send(pipe: IO[bytes], *message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **_APART,
        )
        assert self._process.stdin and self._process.stdout
        self._jobs, self._results = self._process.stdin, self._process.stdout
        self.gone = False
        """The process has ended."""
        self._latest = 0
        self._awaited: Future[Any] | None = None
        self._guard = Lock()
        # A large state fills the pipe while the process is still starting.
        self._sender = ThreadPoolExecutor(1)
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def begin(self, job: Callable[..., object], *arguments: object) -> Future[Any]:
        """Have it call `job(*arguments, pulse)`. The job calls `pulse` often, so that it can be dropped.

        The result is the job's, or `Declined`; None if a later job took over or the process is gone.
        """
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()
        self._settle(self._latest, None)
        with self._guard:
            self._latest += 1
            self._awaited = future
        if self.gone:
            self._settle(self._latest, None)
        else:
            self._sender.submit(self._hand_over, self._latest, job, arguments)
        return future

    def rest(self) -> None:
        """Drop the job in hand."""
        self.begin(_nothing)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._sender.shutdown(cancel_futures=True)
        with suppress(OSError):
            self._jobs.close()
        self._listener.join()
        self._results.close()

    def _hand_over(self, number: int, job: Callable[..., object], arguments: tuple[object, ...]) -> None:
        if number != self._latest:  # A later job has come while this one waited to be sent.
            return
        try:
            with suppress(OSError):  # The listener tells that the process is gone.
                _send(self._jobs, number, job, arguments)
        except Exception:
            self._settle(number, _crashed(job.__name__))

    def _listen(self) -> None:
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                while True:
                    self._settle(*pickle.load(self._results))
        finally:
            self.gone = True
            self._settle(self._latest, None)

    def _settle(self, number: int, result: object) -> None:
        with self._guard:
            if number == self._latest and self._awaited:
                self._awaited.set_result(result)
                self._awaited = None


def _nothing(pulse: Callable[[], None]) -> None: ...


class _Dropped(Exception):
    pass


def _take(standard: int, mode: str) -> IO[bytes]:
    """Make a standard stream private, so that no library reads or prints in the middle of a message."""
    pipe = os.fdopen(os.dup(standard), mode)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, standard)
    os.close(nothing)
    return pipe


def _serve() -> None:
    jobs, results, waiting = _take(0, "rb"), _take(1, "wb"), SimpleQueue[Any]()

    def listen() -> None:
        try:
            while True:
                waiting.put(pickle.load(jobs))
        finally:
            os._exit(0)

    def pulse() -> None:
        if not waiting.empty():
            raise _Dropped

    Thread(target=listen, daemon=True).start()
    while True:
        number, job, arguments = waiting.get()
        try:
            pulse()
            result = job(*arguments, pulse)
        except _Dropped:
            continue
        except Refusal as refusal:
            result = Declined(refusal.code, refusal.details)
        except Exception:
            result = _crashed(job.__name__)
        _send(results, number, result)


if __name__ == "__main__":
    # Under its own name, `Declined` is the class that the other side knows.
    from app.subjects.odds import worker

    try:
        worker._serve()
    finally:
        os._exit(1)  # An orderly exit would wait for the pipe that the listener is reading.
