"""Assembling armour."""

from app.commands.creatures import ACTOR
from app.commands.grammar import Topic, Verb, Word
from app.commands.requests import Show
from app.text.language import N_

TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("armour", "zbroj", "armor"),
            N_("Assemble armour from pieces, in a form"),
            lambda actor: Show("armour", {"who": actor}),
            (ACTOR,),
            example=N_("armour Vorok"),
            needs="arms",
            rolls=False,
        ),
    ),
)
