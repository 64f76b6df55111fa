"""What a program that serves the seats and their server know of each other."""

from typing import NamedTuple, Protocol

from app.commands.requests import Outcome


class Link(NamedTuple):
    name: str
    """A character's, or empty for the table's."""
    url: str
    connected: bool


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

    def links(self) -> list[Link]: ...

    async def start(self) -> None: ...

    async def stop(self) -> None: ...

    def manage(self, what: str, name: str = "") -> None:
        """Do what the verb `seats` says: `renew`, a mode, `yes` or `no`."""

    def changed(self) -> None:
        """Bring the phones up to date, after the GM has done something or has closed a form."""
