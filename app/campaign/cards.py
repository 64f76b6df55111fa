"""A card for each evening that was played here, so that the start screen need open none of them."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from app.session import recent
from app.session.opening import read_quietly
from app.views.key import place_name
from content.files import free_path
from engine.campaign.notes import Notes
from engine.core.sheets import Character
from engine.core.spelling import printable
from engine.core.state import State
from saves.chain import Evening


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

    @property
    def name(self) -> str:
        return printable(Path(self.path).stem)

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


def _store(evening: Evening, state: State) -> Card:
    """The cards are a convenience, so failing to write them stops nothing."""
    header, path = evening.header, evening.path.resolve()
    card = Card(
        str(path),
        id=header.id,
        follows_id=header.follows_id,
        campaign_id=header.campaign_id or header.id,
        campaign=printable(header.campaign),
        evening=header.evening,
        clock=state.clock,
        place=place_name(state),
        party=tuple(
            (c.label, c.sheet.profession, c.sheet.level, c.hp, c.max_hp)
            for c in state.creatures.values()
            if c.side == "party" and isinstance(c.sheet, Character)
        ),
        threads=tuple(note.text for note in state.part(Notes).notes if note.pinned and not note.struck)[-3:],
    )
    with suppress(OSError):
        card = card._replace(size=path.stat().st_size)
        cards, known = _stored() | {card.path: card}, set(map(str, recent.recent_sessions()))
        _file().write_text(json.dumps([c._asdict() for c in cards.values() if c.path in known]), "utf-8")
    return card


def remember(evening: Evening, state: State) -> None:
    recent.remember(evening.path)
    _store(evening, state)


def renewed(card: Card) -> Card:
    """From the save itself, which may raise `Refusal`."""
    header, history = read_quietly(Path(card.path))
    return _store(Evening(Path(card.path), header), history.state)


def campaigns() -> list[Campaign]:
    stored, found = _stored(), dict[str, Campaign]()
    for path in map(str, recent.recent_sessions()):
        card = stored.get(path) or Card(path)
        found.setdefault(card.campaign_id or path, Campaign([])).cards.append(card)
    return list(found.values())
