"""Playing a forecast's fights on all cores."""

import os
from collections.abc import Generator
from contextlib import ExitStack, closing
from select import select
from typing import Any

from app.subjects.odds.worker import Declined, Worker
from engine.core.refusal import Refusal
from engine.odds.advice import Advice, advise
from engine.odds.fights import Plan, Result, play_many

_BATCH = 20
_HEARTBEAT = 0.1


def played(plan: Plan, fights: int, cores: int = 0) -> Generator[list[Result], None, None]:
    """The results as they come, and an empty list every so often. Closing it stops the work."""
    plan.check()
    cores = cores or os.cpu_count() or 1
    size = max(1, min(_BATCH, fights // (4 * cores)))
    batches = (range(first, min(first + size, fights)) for first in range(0, fights, size))
    with ExitStack() as stack:
        busy = []
        for _core, batch in zip(range(cores), batches, strict=False):
            busy.append(stack.enter_context(closing(Worker())))
            busy[-1].begin(play_many, plan, batch)
        while busy:
            results = []
            for worker in select(busy, [], [], _HEARTBEAT)[0]:
                results += _collect(worker)
                if following := next(batches, None):
                    worker.begin(play_many, plan, following)
                else:
                    busy.remove(worker)
            yield results


def advised(plan: Plan, fights: int) -> Generator[Advice | None, None, None]:
    """None every so often, and at last the advice. Closing it stops the work."""
    with closing(Worker()) as worker:
        worker.begin(advise, plan, fights)
        while not select([worker], [], [], _HEARTBEAT)[0]:
            yield None
        yield _collect(worker)


def _collect(worker: Worker) -> Any:
    try:
        result = worker.receive()[1]
    except EOFError:
        raise Refusal("forecast.broken_off") from None
    if isinstance(result, Declined):
        raise Refusal(result.code, **result.details)
    return result
