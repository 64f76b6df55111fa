"""Playing a forecast's fights on all cores."""

import os
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import ExitStack, closing
from typing import Any

from app.subjects.odds.worker import Declined, Worker
from engine.core.refusal import Refusal
from engine.odds.advice import Advice, advise
from engine.odds.fights import Matchup, Result, play_many

_BATCH = 20
_HEARTBEAT = 0.1


def played(plan: Matchup, fights: int, cores: int = 0) -> Generator[list[Result], None, None]:
    """The results as they come, and an empty list every so often. Closing it stops the work."""
    plan.check()
    cores = cores or os.cpu_count() or 1
    size = max(1, min(_BATCH, fights // (4 * cores)))
    batches = (range(first, min(first + size, fights)) for first in range(0, fights, size))
    with ExitStack() as stack:
        busy = {}
        for _core, batch in zip(range(cores), batches, strict=False):
            worker = stack.enter_context(closing(Worker()))
            busy[worker.begin(play_many, plan, batch)] = worker
        while busy:
            results = []
            for job in wait(busy, _HEARTBEAT, FIRST_COMPLETED).done:
                results += _checked(job.result())
                worker = busy.pop(job)
                if following := next(batches, None):
                    busy[worker.begin(play_many, plan, following)] = worker
            yield results


def advised(plan: Matchup, fights: int) -> Generator[Advice | None, None, None]:
    """None every so often, and at last the advice. Closing it stops the work."""
    with closing(Worker()) as worker:
        job = worker.begin(advise, plan, fights)
        while not wait([job], _HEARTBEAT).done:
            yield None
        yield _checked(job.result())


def _checked(result: Any) -> Any:
    if result is None:
        raise Refusal("forecast.broken_off")
    if isinstance(result, Declined):
        raise Refusal(result.code, **result.details)
    return result
