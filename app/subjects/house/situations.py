"""Situations."""

from app.commands.creatures import ANY_TARGETS
from app.commands.grammar import Topic, Verb, Word
from app.log.story import untold
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_
from engine.core.state import HOUR, State
from engine.core.table import Command
from engine.house.situations import Rest, Rested
from engine.places.disturbances import UnlessDisturbed, may_be_disturbed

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


def _rest(state: State, targets: tuple[int, ...] = ()) -> Command:
    return UnlessDisturbed(Rest(targets), HOUR) if may_be_disturbed(state) else Rest(targets)


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("rest", "odpočinek", "odpočívej"),
            N_("An hour's rest: 1 hp, once a day"),
            _rest,
            (ANY_TARGETS,),
            needs="situations",
            sees_state=True,
            users="table",
        ),
    ),
)
