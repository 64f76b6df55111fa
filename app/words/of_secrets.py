"""Words for secrets and the players' screen."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES.update(
    {
        "secrecy.not_a_move": N_("“{verb}” tells the players nothing anyway. Type it without “secret”."),
        "secrecy.party": N_("{who} is in the party, whose numbers the players always see."),
    }
)
