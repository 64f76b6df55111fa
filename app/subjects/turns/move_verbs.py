"""Ways to move."""

from functools import partial

from app.commands.creatures import ACTOR, ACTORS, Creatures
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import OneOf, Place
from app.subjects.combat.verbs import RUN, STEP, TO, WALK
from app.text.language import N_
from engine.combat.flight import Disengage
from engine.turns.moves import Move, Stand, Turn

SPRINT = Word("sprint", "sprint", "sprintem")
DIRECTION = OneOf(
    N_("direction"),
    {
        Word("east", "východ", "e", "v"): 0,
        Word("northeast", "severovýchod", "ne", "sv"): 1,
        Word("northwest", "severozápad", "nw", "sz"): 2,
        Word("west", "západ", "w", "z"): 3,
        Word("southwest", "jihozápad", "sw", "jz"): 4,
        Word("southeast", "jihovýchod", "se", "jv"): 5,
    },
)
_WHERE = (TO, Option("to", kind=Place()))
_TURNING = Option("turning", Word("turning", "zatáčkou", "turn"))


def _way(word: Word, summary: str, needs: str = "", example: str = "") -> Verb:
    options = (*_WHERE, _TURNING) if needs == "movement" else _WHERE
    return Verb(word, summary, partial(Move, way=word.said.english), (ACTORS,), options, example, needs)


TOPIC = Topic(
    N_("Moving"),
    40,
    (
        _way(Word("move", "přesun", "m"), N_("Move as far as a round allows"), example="move Vorok to c4"),
        _way(STEP, N_("One fathom")),
        _way(WALK, N_("Two fathoms; −2 to attack and defence"), "movement"),
        _way(RUN, N_("Four fathoms; −3, and half as much damage again"), "movement"),
        _way(SPRINT, N_("Eight fathoms; no attack and no active defence"), "movement"),
        _way(Word("sidestep", "úkrok"), N_("A tenth of mobility: an immediate action"), "actions"),
        _way(Word("retreat", "ústup", "ustup"), N_("A quarter of mobility: a short action"), "actions"),
        _way(Word("crawl", "plazení", "plaz"), N_("A tenth of mobility, prone: a long action")),
        Verb(
            Word("turn", "otočka", "otoč"),
            N_("Spend an action on turning"),
            Turn,
            (ACTOR, Slot("facing", DIRECTION, optional=True)),
            example="turn Vorok west",
        ),
        Verb(Word("stand", "vstaň", "vztyk"), N_("Get up: a short action"), Stand, (ACTORS,)),
        Verb(
            Word("disengage", "odpoutání", "odpoutej"),
            N_("Break out of a melee; quicker foes attack for free"),
            Disengage,
            (ACTOR,),
            (Option("foes", Word("from", "od"), Creatures()),),
            "disengage Lira from Ork 1",
            needs="actions",
        ),
    ),
)
