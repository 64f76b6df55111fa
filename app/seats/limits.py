"""How much a client may ask for. All these numbers are ours."""

import time

REQUEST_BYTES = 8_192
CONNECTIONS = 128
PAGES_A_LINK = 16
BURST, A_SECOND = 100, 20
"""Requests: so many at once, and after that so many a second."""
IDLE_SECONDS = 15
"""A connection that says nothing, or takes nothing, for so long is dropped."""
_MOST_CLIENTS = 1_000


class Allowances:
    """A token bucket for each client."""

    def __init__(self) -> None:
        self._left: dict[object, tuple[float, float]] = {}

    def take(self, client: object) -> bool:
        now = time.monotonic()
        left, since = self._left.pop(client, (BURST, now))
        left = min(BURST, left + (now - since) * A_SECOND)
        self._left[client] = left - (left >= 1), now
        if len(self._left) > _MOST_CLIENTS:
            del self._left[next(iter(self._left))]
        return left >= 1
