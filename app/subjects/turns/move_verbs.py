"""Ways to move."""

from functools import partial

from attrs import evolve

from app.commands.creatures import ACTOR, ACTORS
from app.commands.grammar import Option, Slot, Topic, Verb, Word
from app.commands.kinds import HexName
from app.subjects.board.verbs import DIRECTION
from app.text.language import N_
from engine.turns.moves import Move, Stand, Turn

STEP, WALK, RUN = (
    Word("step", "krok", "krokem"),
    Word("walk", "chůze", "chůzí", "jdi"),
    Word("run", "běh", "během", "běž"),
)
TO = Option("to", Word("to", "do"), HexName())


SPRINT = Word("sprint", "sprint", "sprintem")
_WHERE = (TO, Option("to", kind=HexName()))
_TURNING = Option("turning", Word("turning", "zatáčkou", "turn"))


def way_verb(word: Word, summary: str, needs: str = "", example: str = "") -> Verb:
    options = (*_WHERE, _TURNING) if needs == "movement" else _WHERE
    way = word.said.english
    verb = Verb(word, summary, partial(Move, way=way), (ACTORS,), options, example, needs)
    return evolve(verb, users="seat", seat_options=("to", "turning"), under="" if way == "move" else "move")


TOPIC = Topic(
    N_("Moving"),
    40,
    (
        way_verb(
            Word("move", "přesun", "m"), N_("Move as far as a round allows"), example=N_("move Vorok to c4")
        ),
        way_verb(STEP, N_("One fathom")),
        way_verb(Word("sidestep", "úkrok"), N_("A tenth of mobility: an immediate action"), "actions"),
        way_verb(Word("retreat", "ústup", "ustup"), N_("A quarter of mobility: a short action"), "actions"),
        way_verb(Word("crawl", "plazení", "plaz"), N_("A tenth of mobility, prone: a long action")),
        Verb(
            Word("turn", "otočka", "otoč"),
            N_("Spend an action on turning"),
            Turn,
            (ACTOR, Slot("facing", DIRECTION, optional=True)),
            example=N_("turn Vorok west"),
            users="seat",
        ),
        Verb(Word("stand", "vstaň", "vztyk"), N_("Get up: a short action"), Stand, (ACTORS,), users="seat"),
    ),
)
