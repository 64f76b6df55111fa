"""Shooting by percentage."""

from app.commands.creatures import ACTOR
from app.commands.grammar import Topic, Verb, Word
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_
from engine.house.shooting import Aim

RULES.update({"shooting": N_("rule: shooting")})

MESSAGES.update(
    {
        "shooting.aimed": N_("{who} is already aiming, and longer is no better."),
        "shooting.nothing_to_aim": N_("{who} has no bow, crossbow or sling in hand."),
    }
)

TERMS.update(
    {
        "accuracy": N_("accuracy"),
        "aim": N_("aim"),
        "weapon damage": N_("weapon damage"),
    }
)


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("aim", "miř", "zamiř"),
            N_("Take an action for +10 % on the next shot"),
            Aim,
            (ACTOR,),
            needs="shooting",
            users="seat",
        ),
    ),
)
