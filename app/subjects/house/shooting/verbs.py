"""Aiming."""

from app.commands.creatures import ACTOR
from app.commands.grammar import Topic, Verb, Word
from app.text.language import N_
from engine.house.shooting import Aim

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
        ),
    ),
)
