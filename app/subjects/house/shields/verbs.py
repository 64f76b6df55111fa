"""The shield bash."""

from typing import Any

from app.commands.creatures import ACTOR, FOE
from app.commands.grammar import Topic, Verb, Word
from app.subjects.combat.verbs import MELEE_OPTIONS
from app.text.language import N_
from engine.combat.blow import Manner
from engine.house.shields import Bash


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
        ),
    ),
)
