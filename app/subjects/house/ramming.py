"""Ramming."""

from app.commands.creatures import ACTOR, FOE
from app.commands.grammar import Option, Topic, Verb, Word
from app.commands.kinds import OneOf
from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.story import Story, tells
from app.subjects.combat.verbs import BEHIND, PASSIVE
from app.subjects.turns.move_verbs import RUN, SPRINT, TO, WALK
from app.text.figures import product_of
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_, _
from app.text.lines import Span
from engine.house.ramming import QUARTER, Collided, Ram, Rammed

RULES.update({"ramming": N_("rule: ramming")})

MESSAGES.update(
    {
        "ramming.no_run_up": N_("{who} needs a run-up of {fathoms} fm."),
        "ramming.too_far": N_("{who} does not get as far as {target}."),
    }
)

TERMS.update(
    {
        "ram": N_("ram"),
        "rammer": N_("rammer"),
        "danger": N_("danger"),
        "unready": N_("unready"),
        "quarter": N_("quarter"),
        "dodged": N_("dodged"),
        "held": N_("held"),
        "floored": N_("floored"),
        "passive": N_("stay passive"),
    }
)


@tells(Rammed)
def _rammed(story: Story, event: Rammed) -> None:
    story.open(
        _("{who} → {target}, ram ({gait}; {response})"),
        who=story.name(event.who),
        target=story.name(event.target),
        gait=story.item(event.gait),
        response=_("braces unready") if event.response == "passive" else story.term(event.response),
    )


def _add_the_rolls(story: Story, event: Collided) -> None:
    """Put the lines of the target's roll and of the damage into the headline."""
    assert story.headline is not None
    for line in story.lines[story.headline + 1 :]:
        if line.kind == "detail":
            story.add("; {roll}", to=story.headline, roll=line.spans)
    if event.outcome == "held":
        story.add("{factors}", "dim", to=story.headline, factors=product_of(story.after.book, (QUARTER,)))


@tells(Collided)
def _collided(story: Story, event: Collided) -> None:
    story.add("{factors}", "dim", factors=product_of(story.after.book, event.factors))
    story.add(": {outcome}", to=story.headline, outcome=Span(story.term(event.outcome), "strong"))
    if story.in_brief and story.headline is not None:
        _add_the_rolls(story, event)


@shows(Collided)
def _collided_in_public(story: PlayersStory, event: Collided) -> None:
    story.add(": {outcome}", to=story.headline, outcome=Span(story.term(event.outcome), "strong"))


shows(Rammed, opens=True)(as_to_the_gm)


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
            users="seat",
            seat_options=("gait", "to"),
        ),
    ),
)
