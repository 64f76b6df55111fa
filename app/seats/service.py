"""The seats as their host manages them."""

import socket
from typing import TYPE_CHECKING

from app.audience.hosting import Host, Link
from app.audience.own_view import seated
from app.seats.address import listen, origin
from app.seats.links import TABLE, Links
from app.seats.seating import Seating
from app.session.session import Session
from engine.core.refusal import Refusal

if TYPE_CHECKING:
    from app.seats.server import Server


class Seats:
    """Nothing listens until `start`. Its first takes the listener, if one is given."""

    def __init__(self, session: Session, host: Host, listener: socket.socket | None = None) -> None:
        self._session, self._host, self._listener = session, host, listener
        self._links = Links(session)
        self.seating = Seating(session, self._links, host)
        self._server: Server | None = None
        self._origin = ""

    @property
    def serving(self) -> bool:
        return self._server is not None

    @property
    def mode(self) -> str:
        return self._links.mode

    @property
    def waiting(self) -> list[tuple[str, str]]:
        return [(ticket.seat, ticket.line) for ticket in self.seating.unapproved()]

    def links(self) -> list[Link]:
        """The characters', and last the table's."""
        if not self._server:
            raise Refusal("seats.not_serving")
        connected = {stream.name for stream in self._server.streams}
        return [
            Link(name, f"{self._origin}/{self._links.token(name)}", name in connected)
            for name in (*seated(self._session.state), TABLE)
        ]

    async def start(self) -> None:
        """Without a listener, where this campaign was last served, so that the links still lead there."""
        from app.seats.server import Server  # aiohttp takes a while to load.

        if self._server:
            return
        listener, self._listener = self._listener or listen(*self._links.address), None
        try:
            self._links.address, self._origin = listener.getsockname()[:2], origin(listener)
            self._links.keep()
        except BaseException:
            listener.close()
            raise
        self._server = Server(self.seating, self._links, self._host.seats_changed)
        await self._server.start(listener)

    async def stop(self) -> None:
        server, self._server = self._server, None
        self.seating.drop_commands()
        if server:
            server.publish()
            await server.stop()

    def manage(self, what: str, name: str = "") -> None:
        if what in ("yes", "no"):
            self.seating.rule(approved=what == "yes")
        elif what == "renew":
            self._renew(name)
        else:
            self._links.mode = what
            self._links.keep()
            while what != "wait" and self.waiting:
                self.seating.rule(approved=what == "act")
        self.changed()

    def _renew(self, name: str) -> None:
        if name not in (*seated(self._session.state), TABLE):
            raise Refusal("seats.no_seat", text=name)
        self._links.renew(name)
        self.seating.drop_lines_of(name)
        for stream in self._server.streams if self._server else ():
            if stream.name == name:
                stream.end()

    def changed(self) -> None:
        self.seating.catch_up()
        if self._server:
            self._server.publish()
