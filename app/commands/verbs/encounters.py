"""Preparing fights: the bestiary, imports, encounters and the GM's data folder."""

from app.commands.grammar import Slot, Topic, Verb, Word
from app.commands.kinds import Rows
from app.language import N_, current
from engine.encounters.bringing import BringEncounter
from engine.encounters.prepared import ENCOUNTERS

ENCOUNTER = Rows(N_("encounter"), (ENCOUNTERS,), as_key=True)

TOPIC = Topic(
    N_("Preparing fights"),
    15,
    (
        Verb(
            Word("encounter", "setkání", "střetnutí"),
            N_("Bring in a prepared encounter, with its map and hidden creatures"),
            lambda name: BringEncounter(name, current() == "cs"),
            (Slot("name", ENCOUNTER),),
            example="encounter goblin ambush",
        ),
    ),
)
