"""First aid."""

from app.commands.creatures import ACTOR, Creatures
from app.commands.grammar import Scene, Slot, Topic, Verb, Word
from app.text.language import N_
from engine.core.state import Creature
from engine.house.bleeding import Bleeding, FirstAid


def _bleeds(scene: Scene, creature: Creature) -> bool:
    return bool(creature.part(Bleeding))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("aid", "ošetři", "ošetřit"),
            N_("First aid, to stop bleeding"),
            FirstAid,
            (ACTOR, Slot("target", Creatures(N_("target"), many=False, prefer=_bleeds))),
            example=N_("aid Lira Vorok"),
        ),
    ),
)
