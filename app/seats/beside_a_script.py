"""Serving the seats while `drd run` waits for its next line."""

import asyncio
import socket
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from app.commands.requests import Answered, Outcome
from app.seats.service import Seats
from app.session.session import Session
from app.subjects.seats.answers import confirmation
from app.text.language import _
from app.text.lines import text_line

T = TypeVar("T")


class ScriptHost:
    """The server has a thread of its own, which stands still while a line of the script is carried out."""

    def __init__(self, session: Session, listener: socket.socket) -> None:
        self._session, self._seats = session, Seats(session, self, listener)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._on_its_thread(self._seats.start())
        return self

    def __exit__(self, *_exception: object) -> None:
        self._on_its_thread(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._roll_the_rest()

    async def _stop(self) -> None:
        self._roll_the_rest()  # So that the lines which wait behind a question are played.
        await self._seats.stop()

    def _on_its_thread(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stand the server still. A script cannot wait for dice, so what is still asked is rolled."""
        stands, may_go = threading.Event(), threading.Event()

        def stand_still() -> None:
            stands.set()
            may_go.wait()
            self._seats.changed()

        self._loop.call_soon_threadsafe(stand_still)
        try:
            stands.wait()
            self._roll_the_rest()
            yield
        finally:
            may_go.set()

    def _roll_the_rest(self) -> None:
        while self._session.pending:
            self._session.answer(self._session.pending.asking, "")

    def holds_commands(self) -> bool:
        return False

    def show_outcome(self, name: str, outcome: Outcome) -> None:
        """There is no GM to ask, so the console answers what no phone is there to."""
        there = {name, *(link.name for link in self._seats.links() if link.connected)}
        while self._session.pending and not any(map(self._seats.seating.question, there)):
            self._session.answer(self._session.pending.asking, "")

    def seats_changed(self) -> None: ...

    def carry_out(self, what: str, name: str | None) -> Answered:
        """The verb `seats`. May raise `Refusal`."""
        return self._on_its_thread(self._carry_out(what, name or ""))

    async def _carry_out(self, what: str, name: str) -> Answered:
        seats = self._seats
        if what in ("on", "off"):
            await (seats.start() if what == "on" else seats.switch_off())
        elif what:
            seats.manage(what, name)
        lines = [text_line(confirmation(what, name))] if what else []
        if what not in ("", "on", "renew") or (what and not seats.serving):
            return Answered(lines)
        *links, table = seats.links()
        lines += [text_line(f"{link.name or _('The table')}: {link.url}") for link in (*links, table)]
        return Answered(lines, {"seats": {link.name: link.url for link in links}, "table": table.url})
