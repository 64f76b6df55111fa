"""What the start screen shows once it is painted, since these words need the game's tables."""

from collections.abc import Iterator

from rich.text import Text

from app.campaign.carding import renewed
from app.campaign.cards import Campaign, Card
from app.text.glossary import clock, explain, name_of, row_name
from app.text.language import _, either
from app.widgets.styles import bar, fitted, styled
from content.rulebook import RULEBOOK
from engine.core.refusal import Refusal
from engine.core.ruleset import DEFAULT_PRESET, PRESETS, RULE_NAMES
from engine.core.spelling import printable
from engine.core.state import State


def _described(campaign: Campaign, card: Card) -> Iterator[Text]:
    yield styled(campaign.name, "key")
    yield styled(f"{_('Evening {n}').format(n=card.evening)} · {card.played}", "dim")
    if card.size >= 0:
        yield styled(" · ".join(filter(None, (card.place, clock(card.clock)))))
    yield Text()
    for name, profession, level, hp, most in card.party:
        calling = name_of(RULEBOOK, profession, "female" if name in card.women else "male")
        what = styled(f" {calling} {level}", "dim")
        yield fitted(styled(name, "party" if hp else "dim") + what, 27) + " " + bar(hp / most, 8)
    yield Text()
    yield from (styled("! ", "warning") + styled(thread) for thread in card.threads)
    if campaign.ends[1:]:
        yield styled(_("The campaign has branched, so you will be asked which branch."), "warning")
    yield styled(printable(card.path), "dim")


def card_lines(campaign: Campaign) -> list[Text]:
    """An evening that was played elsewhere, or cut short, has an old card or none, and is read first."""
    card = campaign.ends[0]
    if card.is_stale:
        try:
            campaign.cards[campaign.cards.index(card)] = card = renewed(card)
        except Refusal as refusal:
            return [styled(printable(explain(State(book=RULEBOOK), refusal)), "bad")]
    return list(_described(campaign, card))


def presets() -> list[tuple[str, str, str]]:
    """Each one's key, name and description, the default first."""
    rows = [RULEBOOK[RULE_NAMES][name] for name in sorted(PRESETS, key=lambda name: name != DEFAULT_PRESET)]
    return [(row.name, row_name(row), either(row.text, row.text_cs)) for row in rows]
