"""The hour's rest."""

from app.commands.creatures import ANY_TARGETS
from app.commands.grammar import Topic, Verb, Word
from app.text.language import N_
from engine.house.situations import Rest

TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("rest", "odpočinek", "odpočívej"),
            N_("An hour's rest: 1 hp, once a day"),
            Rest,
            (ANY_TARGETS,),
            needs="situations",
        ),
    ),
)
