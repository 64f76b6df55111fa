"""The gaits."""

from app.commands.grammar import Topic
from app.subjects.turns.move_verbs import RUN, SPRINT, WALK, way_verb
from app.text.language import N_

TOPIC = Topic(
    N_("Moving"),
    40,
    (
        way_verb(WALK, N_("Two fathoms; −2 to attack and defence"), "movement"),
        way_verb(RUN, N_("Four fathoms; −3, and half as much damage again"), "movement"),
        way_verb(SPRINT, N_("Eight fathoms; no attack and no active defence"), "movement"),
    ),
)
