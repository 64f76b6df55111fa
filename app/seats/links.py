"""A campaign's links, and how the GM last served them. They lie in the user's state folder, not in a save."""

import hashlib
import json
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from app.audience.own_view import seated
from app.seats.address import EVERYWHERE, USUAL_PORT
from app.session.session import Session
from app.subjects.seats.verbs import MODES
from engine.core.refusal import Refusal
from engine.core.state import State

TABLE = ""
"""Stands for a character's name where the table's link is meant."""
_BYTES = 16


class Links:
    """A token for each seat, by its character's present name."""

    def __init__(self, session: Session) -> None:
        self._session, header = session, session.header
        campaign = hashlib.sha256((header.campaign_id or header.id).encode()).hexdigest()[:24]
        self._path = user_state_path("drd") / "seats" / f"{campaign}.json"
        self._tokens: dict[str, str] = {}
        self._ids: dict[str, int] = {}
        """The creature that each name last meant. A creature keeps its id from evening to evening."""
        self._followed: State | None = None
        self.mode, self.address = "act", (EVERYWHERE, USUAL_PORT)
        self.chosen_host = ""
        """Of this computer's addresses, the one that the GM has chosen for the links."""
        self.origin = ""
        """What the links last began with."""
        self.is_switched_on = False
        """The campaign has been served, and the GM has not switched that off since."""
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # Then the links are new.
            kept = json.loads(self._path.read_text(encoding="utf-8"))
            self._tokens = {
                name: token for name, token in kept["links"].items() if len(token.encode()) > _BYTES
            }
            self.mode = kept["mode"] if kept["mode"] in MODES.values() else self.mode
            self.address = str(kept["host"]), int(kept["port"]) % 65536
            self._ids = {name: int(who) for name, who in kept["ids"].items()}
            self.chosen_host, self.origin = str(kept["chosen_host"]), str(kept["origin"])
            self.is_switched_on = kept["switched_on"] is True

    def keep(self) -> None:
        """Write it all to a file that only its owner can read. May raise `Refusal`."""
        host, port = self.address
        kept = {"links": self._tokens, "ids": self._ids, "mode": self.mode, "host": host, "port": port}
        kept |= {"chosen_host": self.chosen_host, "origin": self.origin, "switched_on": self.is_switched_on}
        file = None
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                "w", encoding="utf-8", dir=self._path.parent, delete=False
            ) as file:
                json.dump(kept, file)
            Path(file.name).replace(self._path)
        except OSError as error:
            if file:
                Path(file.name).unlink(missing_ok=True)
            raise Refusal(
                "seats.cannot_keep", path=str(self._path.parent), cause=str(error.strerror)
            ) from error

    def _follow_names(self) -> None:
        """Move each link to the name that its character has now.

        A link whose character has left the table goes to the next newcomer of that name.
        """
        if (state := self._session.state) is self._followed:
            return
        self._followed, seats = state, seated(state)
        names = {who: name for name, who in seats.items()}
        # An id past the last one belongs to an `add` that was undone, and will be given out again.
        old_ids = {name: who for name, who in self._ids.items() if who <= state.last_id}
        tokens, ids = {}, {}
        for name, token in self._tokens.items():
            who = old_ids.get(name, 0)
            if who not in state.creatures and name in seats and seats[name] not in old_ids.values():
                who = seats[name]
            if who in names or name not in seats:
                name = names.get(who, name)
                tokens[name], ids[name] = token, who
        if (tokens, ids) != (self._tokens, self._ids):
            self._tokens, self._ids = tokens, ids
            with suppress(Refusal):  # The ids that were kept lead to the same characters.
                self.keep()

    def token(self, name: str) -> str:
        self._follow_names()
        if name not in self._tokens:
            self.renew(name)
        return self._tokens[name]

    def renew(self, name: str) -> None:
        self._follow_names()
        self._tokens[name] = secrets.token_urlsafe(_BYTES)
        self._ids[name] = seated(self._session.state).get(name, 0)
        self.keep()

    def owner(self, token: str) -> str | None:
        """Find whose link this is. Every link is compared, each in constant time."""
        self._follow_names()
        given = token.encode(errors="replace")
        found = [name for name, own in self._tokens.items() if secrets.compare_digest(own.encode(), given)]
        return found[0] if found else None
