"""Blocking and bashing with a shield."""

from typing import Any

from app.commands.creatures import ACTOR, FOE
from app.commands.grammar import Topic, Verb, Word
from app.log.story import untold
from app.subjects.combat.verbs import MELEE_OPTIONS
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_
from engine.combat.blow import Manner
from engine.house.shields import Bash, BlockedChanged

RULES.update({"shields": N_("rule: shields")})

MESSAGES.update(
    {
        "shields.none": N_("{who} has no shield."),
        "shields.numbed": N_("{who} has a numbed shield arm."),
        "shields.too_weak": N_("{who} needs STR {needed} to strike with this: {item}."),
    }
)

TERMS.update(
    {
        "shield penalty": N_("shield penalty"),
        "bash": N_("after a bash"),
        "missile": N_("halved against a missile"),
        "blocked": N_("blocked by the shield"),
        "absorbed": N_("absorbed"),
    }
)

untold(BlockedChanged)


def _bash(actor: int, target: int, **manner: Any) -> Bash:
    return Bash(actor, target, Manner(**manner))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("bash", "udeř", "úder"),
            N_("Strike with the shield"),
            _bash,
            (ACTOR, FOE),
            MELEE_OPTIONS,
            N_("bash Borin Ork"),
            needs="shields",
            users="seat",
            seat_options=("part", "gait", "to"),
        ),
    ),
)
