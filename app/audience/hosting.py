"""What a program that serves the seats and their server know of each other."""

from typing import NamedTuple, Protocol

from app.commands.requests import Outcome


class Link(NamedTuple):
    name: str
    """A character's, or empty for the table's."""
    url: str
    connected: bool


class Reach(NamedTuple):
    """The address in the links, and what is known of whether phones reach it."""

    host: str
    adapter: str
    """The name of its network adapter.

    Empty if the server listens at this address alone, or has no network.
    """
    others: int
    """How many other addresses there are to try."""
    is_fixed: bool
    """The server listens at this address alone."""
    has_moved: bool
    """The links began otherwise when the campaign was last served, so bookmarks do not work."""
    was_reached: bool
    """A page has connected since the links got this address."""


class Host(Protocol):
    """The GM's side. It is called on the thread that serves."""

    def holds_commands(self) -> bool:
        """Whether the players' lines have to wait, though the session is free."""

    def show_outcome(self, name: str, outcome: Outcome) -> None:
        """Show what a player's command or answer has come to."""

    def seats_changed(self) -> None:
        """Somebody has come or gone, or has begun or ceased to wait."""


class Served(Protocol):
    """The seats, as the GM manages them. Any of this may raise `Refusal`."""

    @property
    def serving(self) -> bool: ...

    @property
    def mode(self) -> str: ...

    @property
    def waiting(self) -> list[tuple[str, str]]:
        """Who waits for the GM's key and with what line, the longest waiting first."""

    @property
    def reach(self) -> Reach: ...

    def links(self) -> list[Link]: ...

    def find_addresses(self) -> None:
        """Look again at this computer's addresses, which change with its networks."""

    def try_next_address(self) -> None:
        """Put the next of them into the links, and remember the choice."""

    async def start(self) -> None: ...

    async def stop(self) -> None:
        """Stop serving for now. Resuming the campaign offers to serve again."""

    async def switch_off(self) -> None:
        """Stop serving, and do not offer it again."""

    def manage(self, what: str, name: str = "") -> None:
        """Do what the verb `seats` says: `renew`, a mode, `yes` or `no`."""

    def changed(self) -> None:
        """Bring the phones up to date, after the GM has done something or has closed a form."""
