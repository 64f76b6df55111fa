"""Words for odds and forecasts."""

from app.text.glossary import MESSAGES
from app.text.language import N_

MESSAGES.update(
    {
        "odds.none": N_(
            "There are odds for an attack, a shield bash, a ram, a spell and the use of a thing."
        ),
        "odds.later": N_("This takes effect only in a later round, so it has no odds yet."),
        "odds.too_many": N_(
            "That is too many rolls for exact odds. Try fewer attackers or targets, or “forecast”."
        ),
        "forecast.no_party": N_("A forecast needs somebody in the party who can fight."),
        "forecast.no_enemies": N_(
            "A forecast needs an enemy who can fight. Add one, or name a prepared encounter."
        ),
        "forecast.broken_off": N_("The forecast has stopped: one of its processes was ended from outside."),
    }
)
