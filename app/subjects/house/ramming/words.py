"""Words for ramming."""

from app.log.story import Story, tells
from app.text.figures import product_of
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_, _
from app.text.lines import Span
from engine.house.ramming import Collided, Rammed

RULES.update({"ramming": N_("rule: ramming")})

MESSAGES.update(
    {
        "ramming.no_run_up": N_("{who} needs a run-up of {fathoms} fathoms."),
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
        "dodge": N_("dodge"),
        "brace": N_("brace"),
        "footing": N_("footing"),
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
        response=story.term("unready" if event.response == "passive" else event.response),
    )


@tells(Collided)
def _collided(story: Story, event: Collided) -> None:
    story.add("{factors}", "dim", factors=product_of(story.after.book, event.factors))
    story.add(": {outcome}", to=story.headline, outcome=Span(story.term(event.outcome), "strong"))
