"""A campaign's links, and how the GM last served them. They lie in the user's state folder, not in a save."""

import hashlib
import json
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from app.seats.address import EVERYWHERE, USUAL_PORT
from app.subjects.seats.verbs import MODES
from engine.core.refusal import Refusal
from saves.codec import Header

TABLE = ""
"""Stands for a character's name where the table's link is meant."""
_BYTES = 16


class Links:
    def __init__(self, header: Header) -> None:
        campaign = hashlib.sha256((header.campaign_id or header.id).encode()).hexdigest()[:24]
        self._path = user_state_path("drd") / "seats" / f"{campaign}.json"
        self._tokens: dict[str, str] = {}
        self.mode, self.address = "act", (EVERYWHERE, USUAL_PORT)
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # Then the links are new.
            kept = json.loads(self._path.read_text(encoding="utf-8"))
            self._tokens = {
                name: token for name, token in kept["links"].items() if len(token.encode()) > _BYTES
            }
            self.mode = kept["mode"] if kept["mode"] in MODES.values() else self.mode
            self.address = str(kept["host"]), int(kept["port"]) % 65536

    def keep(self) -> None:
        """In a file that only its owner can read. May raise `Refusal`."""
        kept = {"links": self._tokens, "mode": self.mode, "host": self.address[0], "port": self.address[1]}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                "w", encoding="utf-8", dir=self._path.parent, delete=False
            ) as file:
                json.dump(kept, file)
            Path(file.name).replace(self._path)
        except OSError as error:
            raise Refusal(
                "seats.cannot_keep", path=str(self._path.parent), cause=str(error.strerror)
            ) from error

    def token(self, name: str) -> str:
        if name not in self._tokens:
            self.renew(name)
        return self._tokens[name]

    def renew(self, name: str) -> None:
        self._tokens[name] = secrets.token_urlsafe(_BYTES)
        self.keep()

    def owner(self, token: str) -> str | None:
        """Every link is compared, each in constant time."""
        given = token.encode(errors="replace")
        found = [name for name, own in self._tokens.items() if secrets.compare_digest(own.encode(), given)]
        return found[0] if found else None
