"""Accepting connections, and going on when one of them fails.

On Windows, asyncio's own server closes its listener for good if a client resets while it is connecting
(cpython#93821). A phone that goes to sleep or leaves the Wi-Fi can do that.
"""

import asyncio
import socket
from collections.abc import Callable

_PAUSE = 0.05
"""Seconds after a failure, so that one that lasts, such as having no file left to open, does not spin."""


class Listening:
    """Gives each connection of a listener to a new protocol, until it is closed."""

    def __init__(self, listener: socket.socket, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        listener.setblocking(False)
        self._listener, self._make_protocol = listener, make_protocol
        self._accepting = asyncio.create_task(self._accept_all())

    async def close(self) -> None:
        """Stop accepting and free the port. Open connections stay open."""
        self._accepting.cancel()
        try:
            await asyncio.wait([self._accepting])  # The loop must let go of the socket before it is closed.
        finally:
            self._listener.close()

    async def _accept_all(self) -> None:
        while True:
            try:
                await self._accept_one()
            except OSError:
                await asyncio.sleep(_PAUSE)

    async def _accept_one(self) -> None:
        loop = asyncio.get_running_loop()
        connection, _address = await loop.sock_accept(self._listener)
        try:
            await loop.connect_accepted_socket(self._make_protocol, connection)
        except OSError:
            connection.close()
            raise
