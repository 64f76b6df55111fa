"""Words for corrections, the review and exports."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES.update(
    {
        "history.not_in_effect": N_("Entry {number} is not in effect: it has been undone or cancelled."),
    }
)
