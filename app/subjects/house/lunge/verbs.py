"""Declaring a lunge or a guard."""

from app.commands.creatures import ACTOR
from app.commands.grammar import Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.text.language import N_
from engine.house.lunge import Declare

_POINTS = Slot("points", Number(N_("points"), 0, 99))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("lunge", "výpad"),
            N_("Move points from defence to attack for the coming round"),
            Declare,
            (ACTOR, _POINTS),
            example=N_("lunge Vorok 2"),
            needs="lunge",
        ),
        Verb(
            Word("guard", "kryt"),
            N_("Move points from attack to defence for the coming round"),
            lambda actor, points: Declare(actor, -points),
            (ACTOR, _POINTS),
            example=N_("guard Vorok 1"),
            needs="lunge",
        ),
    ),
)
