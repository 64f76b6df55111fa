"""The seats as their host manages them."""

import socket
from typing import TYPE_CHECKING

from app.audience.hosting import Host, Link, Reach
from app.audience.own_view import seated
from app.seats.address import EVERYWHERE, is_gone, listen, origin
from app.seats.links import TABLE, Links
from app.seats.networks import OwnAddress, own_addresses
from app.seats.seating import Seating
from app.session.session import Session
from engine.core.refusal import Refusal

if TYPE_CHECKING:
    from app.seats.server import Server

_NO_NETWORK = OwnAddress("127.0.0.1")


class Seats:
    """Nothing listens until `start`. Its first takes the listener, if one is given."""

    def __init__(self, session: Session, host: Host, listener: socket.socket | None = None) -> None:
        self._session, self._host, self._listener = session, host, listener
        self._links = Links(session)
        self.seating = Seating(session, self._links, host)
        self._server: Server | None = None
        self._addresses = [_NO_NETWORK]
        """Those that the links may have, the likeliest first."""
        self._last_evenings_origin = self._links.origin
        self._was_reached = False

    @property
    def serving(self) -> bool:
        return self._server is not None

    @property
    def mode(self) -> str:
        return self._links.mode

    @property
    def waiting(self) -> list[tuple[str, str]]:
        return [(self.seating.sender(ticket), ticket.line) for ticket in self.seating.unapproved()]

    @property
    def _address(self) -> OwnAddress:
        chosen = (each for each in self._addresses if each.host == self._links.chosen_host)
        return next(chosen, self._addresses[0])

    @property
    def reach(self) -> Reach:
        return Reach(
            *self._address,
            others=len(self._addresses) - 1,
            is_fixed=self._links.address[0] != EVERYWHERE,
            has_moved=self._last_evenings_origin not in ("", self._links.origin),
            was_reached=self._was_reached,
        )

    def find_addresses(self) -> None:
        host = self._links.address[0]
        self._addresses = (own_addresses() or [_NO_NETWORK]) if host == EVERYWHERE else [OwnAddress(host)]
        self._use_address()

    def try_next_address(self) -> None:
        shown = self._address
        self.find_addresses()
        if self._address == shown:  # Otherwise the networks have changed, and the new best is tried first.
            following = (self._addresses.index(shown) + 1) % len(self._addresses)
            self._links.chosen_host = self._addresses[following].host
            self._use_address()

    def _use_address(self) -> None:
        """Put the address into the links. A chosen one that is gone is forgotten."""
        links, host = self._links, self._address.host
        if links.chosen_host != host:
            links.chosen_host = ""
        if links.origin != (new := origin(host, links.address[1])):
            links.origin, self._was_reached = new, False
        links.keep()

    def links(self) -> list[Link]:
        """The characters', and last the table's."""
        if not self._server:
            raise Refusal("seats.not_serving")
        connected = {stream.name for stream in self._server.streams}
        return [
            Link(name, f"{self._links.origin}/{self._links.token(name)}", name in connected)
            for name in (*seated(self._session.state), TABLE)
        ]

    async def start(self) -> None:
        """Without a listener, where this campaign was last served, so that the links still lead there."""
        from app.seats.server import Server  # aiohttp takes a while to load.

        if self._server:
            return
        listener, self._listener = self._listener or self._listen_again(), None
        try:
            self._links.address, self._links.is_switched_on = listener.getsockname()[:2], True
            self.find_addresses()
        except BaseException:
            listener.close()
            raise
        self._server = Server(self.seating, self._links, self._came_or_went)
        await self._server.start(listener)

    def _listen_again(self) -> socket.socket:
        """An address that is gone is forgotten. It may have kept strangers out, so the GM has to ask anew."""
        host, port = self._links.address
        try:
            return listen(host, port)
        except Refusal as refusal:
            if not is_gone(refusal):
                raise
            self._links.address = EVERYWHERE, port
            self._links.keep()
            raise Refusal("seats.address_gone", text=host) from refusal

    def _came_or_went(self) -> None:
        self._was_reached |= bool(self._server and self._server.streams)
        self._host.seats_changed()

    async def switch_off(self) -> None:
        await self.stop()
        self._links.is_switched_on = False
        self._links.keep()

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
