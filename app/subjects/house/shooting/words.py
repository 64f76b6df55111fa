"""Words for shooting."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update({"shooting": N_("rule: shooting")})

MESSAGES.update(
    {
        "shooting.aimed": N_("{who} is already aiming, and longer is no better."),
        "shooting.nothing_to_aim": N_("{who} has no bow, crossbow or sling in hand."),
    }
)

TERMS.update(
    {
        "shot": N_("shot"),
        "accuracy": N_("accuracy"),
        "aim": N_("aim"),
        "weapon damage": N_("weapon damage"),
    }
)
