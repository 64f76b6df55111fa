"""An open page's stream of events: it is sent those of its parts that have changed, and nothing else."""

import asyncio
import json

from aiohttp import web

from app.seats import limits
from app.seats.templates import Parts

_HEARTBEAT_SECONDS = 10


class Stream:
    def __init__(self, token: str, name: str, language: str) -> None:
        self.token, self.name, self.language = token, name, language
        self._has: Parts = {}
        self._due: Parts = {}
        self._stirred, self._ended = asyncio.Event(), False

    def show(self, parts: Parts) -> None:
        """It never waits. A slow page misses what was replaced meanwhile, so nothing piles up."""
        if changed := {key: html for key, html in parts.items() if self._has.get(key) != html}:
            self._has |= changed
            self._due |= changed
            self._stirred.set()

    def end(self) -> None:
        self._ended = True
        self._stirred.set()

    async def pour(self, response: web.StreamResponse) -> None:
        """Send what is due, until it is ended. Raises `TimeoutError` if the page takes nothing."""
        while True:
            try:
                async with asyncio.timeout(_HEARTBEAT_SECONDS):
                    await self._stirred.wait()
            except TimeoutError:
                pass  # An empty event tells each side that the other is still there.
            if self._ended and not self._due:
                return
            due, self._due = self._due, {}
            if not self._ended:
                self._stirred.clear()
            async with asyncio.timeout(limits.IDLE_SECONDS):
                await response.write(f"data: {json.dumps(due, ensure_ascii=False)}\n\n".encode())
