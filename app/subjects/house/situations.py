"""Situations."""

from app.commands.creatures import ANY_TARGETS
from app.commands.grammar import Topic, Verb, Word
from app.log.story import untold
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_
from engine.house.situations import Rest, Rested

RULES.update({"situations": N_("rule: situations")})

MESSAGES.update(
    {
        "situations.helpless": N_("{who} is helpless: defence 0."),
        "situations.rested": N_("{who} has already rested today, and heals nothing."),
    }
)

TERMS.update(
    {
        "ambush": N_("ambush"),
        "prone target": N_("prone target"),
        "basic defence": N_("Basic Defence"),
        "rest": N_("rest"),
    }
)

untold(Rested)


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
            users="table",
        ),
    ),
)
