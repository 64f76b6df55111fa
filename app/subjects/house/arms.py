"""Arms and armour by the piece."""

from collections.abc import Iterator

from app.commands.creatures import ACTOR
from app.commands.grammar import Topic, Verb, Word
from app.commands.requests import Show
from app.subjects.creatures.sheet import in_pairs
from app.text.glossary import MESSAGES, RULES, TERMS, key_name
from app.text.language import N_
from app.text.lines import Line
from app.views.sections import section
from engine.core.sheets import BODY_PARTS
from engine.core.state import Creature, State
from engine.house import arms
from engine.house.armour import protection

RULES.update({"arms": N_("rule: arms")})

MESSAGES.update(
    {
        "arms.layers": N_(
            "These cannot be worn over each other ({term}): {item} and {under}. "
            "Plate goes over leather or mail, and scale over leather."
        ),
        "arms.least_defence": N_("The defence counts as {total}."),
        "arms.pieces_replace": N_("{who} now wears armour by the piece, in place of what the sheet gave."),
        "arms.too_weak": N_("{who} needs STR {needed} for this: {item}."),
    }
)

TERMS.update(
    {
        "so": N_("SO"),
        "armour penalty": N_("armour penalty"),
        "called blow": N_("called blow"),
        "head": N_("head"),
        "torso": N_("torso"),
        "arms": N_("arms"),
        "legs": N_("legs"),
        "protection": N_("protection"),
        "not pierced": N_("the armour holds"),
    }
)


@section(25)
def _protection(state: State, creature: Creature) -> Iterator[Line]:
    if arms.MODULE.name in state.rules:
        yield from in_pairs([(key_name(p), str(protection(state, creature, p))) for p in BODY_PARTS])


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("armour", "zbroj", "armor"),
            N_("Assemble armour from pieces, in a form"),
            lambda actor: Show("armour", {"who": actor}),
            (ACTOR,),
            example=N_("armour Vorok"),
            needs="arms",
            rolls=False,
        ),
    ),
)
