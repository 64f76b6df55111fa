"""Writing an evening's card for the start screen."""

from pathlib import Path

from app import recent
from app.campaign.cards import Card, kept
from app.session.opening import read_quietly
from app.views.key import place_name
from content.genders import gender_of
from engine.campaign.notes import Notes
from engine.core.sheets import Character
from engine.core.spelling import printable
from engine.core.state import State
from saves.chain import Evening


def _store(evening: Evening, state: State) -> Card:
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
        women=tuple(
            c.label for c in state.creatures.values() if c.side == "party" and gender_of(c) == "female"
        ),
    )
    return kept(card)


def remember(evening: Evening, state: State) -> None:
    recent.remember(evening.path)
    _store(evening, state)


def renewed(card: Card) -> Card:
    """From the save itself, which may raise `Refusal`."""
    header, history = read_quietly(Path(card.path))
    return _store(Evening(Path(card.path), header), history.state)
