"""A card for each evening that was played here, so that the start screen need open none of them."""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from app import recent
from content.free_names import free_path
from engine.core.spelling import printable


class Card(NamedTuple):
    path: str
    size: int = -1
    """Of the file that it describes."""
    id: str = ""
    follows_id: str = ""
    campaign_id: str = ""
    campaign: str = ""
    evening: int = 1
    clock: int = 0
    place: str = ""
    party: tuple[tuple[str, str, int, int, int], ...] = ()
    """Each character's name, class, level, hp and most hp."""
    threads: tuple[str, ...] = ()
    women: tuple[str, ...] = ()
    """The names of those in the party whose class is said in the feminine."""

    @property
    def name(self) -> str:
        return printable(Path(self.path).stem)

    @property
    def played(self) -> str:
        with suppress(OSError):
            return f"{datetime.fromtimestamp(Path(self.path).stat().st_mtime):%Y-%m-%d %H:%M}"
        return ""

    @property
    def is_stale(self) -> bool:
        with suppress(OSError):
            return Path(self.path).stat().st_size != self.size
        return False


class Campaign(NamedTuple):
    cards: list[Card]
    """The one played last comes first."""

    @property
    def name(self) -> str:
        first = self.cards[0].campaign or self.cards[0].name
        return re.sub(r"(?<=[^\W\d])[-_ ]?0*1$", "", first)

    @property
    def ends(self) -> list[Card]:
        """The evenings that none follows. There are several if the campaign has forked."""
        followed = {card.follows_id for card in self.cards if card.follows_id}
        ends = [card for card in self.cards if card.id not in followed] or self.cards
        return sorted(ends, key=lambda card: -card.evening)

    def next_path(self, after: Card) -> Path:
        return free_path(Path(after.path).parent, f"{Path(self.name).name}-{after.evening + 1}")


def _file() -> Path:
    return user_state_path("drd") / "evenings.json"


def _stored() -> dict[str, Card]:
    with suppress(OSError, ValueError, TypeError):
        return {card.path: card for card in (Card(**each) for each in json.loads(_file().read_bytes()))}
    return {}


def kept(card: Card) -> Card:
    """Store the card with its file's size. Cards are a convenience, so a failure to write stops nothing."""
    with suppress(OSError):
        card = card._replace(size=Path(card.path).stat().st_size)
        cards, known = _stored() | {card.path: card}, set(map(str, recent.recent_sessions()))
        _file().write_text(json.dumps([c._asdict() for c in cards.values() if c.path in known]), "utf-8")
    return card


def campaigns() -> list[Campaign]:
    stored, found = _stored(), dict[str, Campaign]()
    for path in map(str, recent.recent_sessions()):
        card = stored.get(path) or Card(path)
        found.setdefault(card.campaign_id or path, Campaign([])).cards.append(card)
    return list(found.values())
