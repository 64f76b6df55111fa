"""Gaits."""

from collections.abc import Iterator

from app.commands.grammar import Topic
from app.log.story import untold
from app.subjects.turns.move_verbs import RUN, SPRINT, WALK, way_verb
from app.text.glossary import MESSAGES, RULES, name_of
from app.text.language import N_
from app.text.lines import Span
from app.views.sections import badges
from engine.core.state import Creature, State
from engine.house.movement import Pace, PaceChanged

RULES.update({"movement": N_("rule: movement")})

MESSAGES.update(
    {
        "movement.heavy_load": N_("{who} cannot sprint under a heavy load."),
        "movement.large_shield": N_("{who} cannot sprint with a large shield."),
        "movement.no_run": N_("{who} must run {fathoms} fm before a sprint."),
        "movement.no_run_up": N_("{who} must cover {fathoms} fm before a run."),
        "movement.plate": N_("{who} cannot sprint in plate."),
        "movement.slow_down": N_("{who} must slow down first: from a sprint to a run, from a run to a walk."),
        "movement.sprinter_attacks": N_("{who} cannot attack at a sprint. Attack at a run."),
        "movement.turn": N_(
            "{who} can turn only 60° an action on the move, and after a turn must run straight for one."
        ),
    }
)

untold(PaceChanged)


@badges(40)
def _gait(state: State, creature: Creature) -> Iterator[Span]:
    if (gait := creature.part(Pace).gait) in ("walk", "run", "sprint"):
        yield Span(name_of(state.book, gait), "warning")


TOPIC = Topic(
    N_("Moving"),
    40,
    (
        way_verb(WALK, N_("Two fathoms; −2 to attack and defence"), "movement"),
        way_verb(RUN, N_("Four fathoms; −3, and half as much damage again"), "movement"),
        way_verb(SPRINT, N_("Eight fathoms; no attack and no active defence"), "movement"),
    ),
)
