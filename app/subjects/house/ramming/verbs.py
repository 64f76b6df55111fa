"""Ramming."""

from app.commands.creatures import ACTOR, FOE
from app.commands.grammar import Option, Topic, Verb, Word
from app.commands.kinds import OneOf
from app.subjects.combat.verbs import BEHIND, PASSIVE
from app.subjects.turns.move_verbs import RUN, SPRINT, TO, WALK
from app.text.language import N_
from engine.house.ramming import Ram

_RESPONSES = {
    Word("dodge", "úhyb", "uhni"): "dodge",
    Word("brace", "zapření", "čelit"): "brace",
    PASSIVE: "passive",
}


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("ram", "sraz", "srážení", "srazit"),
            N_("Run a foe down"),
            Ram,
            (ACTOR, FOE),
            (
                Option("gait", kind=OneOf(N_("gait"), {WALK: "walk", RUN: "run", SPRINT: "sprint"})),
                Option("response", kind=OneOf(N_("defence"), _RESPONSES)),
                BEHIND,
                TO,
            ),
            N_("ram Vorok Ork run brace"),
            needs="ramming",
        ),
    ),
)
