"""The odds of the line that is being typed."""

import asyncio

from app.commands.plain_lines import Reading
from app.commands.requests import Outcome, Refused
from app.subjects.odds.wording import in_full, in_short
from app.subjects.odds.worker import Declined, Worker
from app.text.language import _
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.odds.attempts import Attempt, attempt_at
from engine.odds.exact import Odds, exact_odds


class LiveOdds:
    """Works them out in another process, which starts when it is first needed."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._last: tuple[State, Attempt, object] | None = None

    async def describe(self, state: State, reading: Reading) -> str | None:
        """None for a line that has no odds. A later call, or cancelling this one, drops the work."""
        reading = reading.values.get("inner", reading)
        attempt = attempt_at(state, reading.order, reading.force, reading.dice or ())
        if attempt is None:
            return None
        if self._last and self._last[0] is state and self._last[1] == attempt:
            result = self._last[2]
        elif result := await self.work_out(state, attempt):
            self._last = state, attempt, result
        if isinstance(result, Odds):
            return in_short(state, attempt, result)
        too_many = isinstance(result, Declined) and result.code == "odds.too_many"
        return _("too many rolls for exact odds") if too_many else None

    async def in_short(self, state: State, attempt: Attempt) -> str:
        """Empty if there are too many rolls."""
        result = await self.work_out(state, attempt)
        return in_short(state, attempt, result) if isinstance(result, Odds) else ""

    async def work_out(self, state: State, attempt: Attempt) -> object:
        """`Odds` or `Declined`; None if a later call took over or the process was ended."""
        worker = self._worker = self._worker or Worker()
        awaited = worker.begin(exact_odds, state, attempt)
        try:
            return await asyncio.wrap_future(awaited)
        finally:
            if worker.gone and worker is self._worker:
                self.close()
            elif not awaited.done():  # Cancelled, and no later call has taken the worker over.
                worker.rest()

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


async def odds_in_full(state: State, attempt: Attempt, command: str) -> Outcome | None:
    """The answer to `odds`, from a process of its own. None if that process was ended."""
    odds = LiveOdds()
    try:
        result = await odds.work_out(state, attempt)
    finally:
        odds.close()
    if isinstance(result, Declined):
        return Refused(Refusal(result.code, **result.details), state)
    return in_full(state, attempt, result, command) if isinstance(result, Odds) else None
