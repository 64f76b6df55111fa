"""Words for odds and forecasts."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES.update(
    {
        "odds.none": N_("There are odds for an attack, a shield bash, a ram, a spell and the use of a thing."),
        "odds.too_many": N_("That is too many rolls for exact odds. Try fewer attackers or targets, or “forecast”."),
    }
)
