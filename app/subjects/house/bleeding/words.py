"""Words for bleeding."""

from collections.abc import Iterator

from app.log.story import Story, tells
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_, _
from app.text.lines import Line, Span
from app.views.sections import badges, section
from engine.core.state import Creature, State
from engine.house.bleeding import Bleeding, BleedingChanged

RULES.update({"bleeding": N_("rule: bleeding")})

MESSAGES.update(
    {
        "bleeding.no_skipping": N_("{who} is bleeding. Give first aid, or wait a round at a time."),
        "bleeding.none": N_("{who} is not bleeding."),
    }
)

TERMS.update(
    {
        "critical": N_("critical"),
        "bleeding": N_("bleeding"),
        "first aid": N_("first aid"),
        "aid": N_("gives first aid"),
        "difficulty": N_("difficulty"),
    }
)


@tells(BleedingChanged)
def _bleeding(story: Story, event: BleedingChanged) -> None:
    who, now = story.name(event.who), story.after[event.who].part(Bleeding)
    if event.cause == "critical":
        story.say(_("CRITICAL! {who} bleeds {loss} a round"), "bad", who=who, loss=str(now.loss))
    elif now:
        story.say(_("{who} bleeds {loss} a round"), "bad", who=who, loss=str(now.loss))
    elif story.after[event.who].hp:
        story.say(_("{who} stops bleeding"), "good", who=who)


@badges(20)
def _bleeds(state: State, creature: Creature) -> Iterator[Span]:
    if bleeding := creature.part(Bleeding):
        yield Span(_("BLEEDS {loss}").format(loss=bleeding.loss), "bad")


@section(11)
def _bleeds_on_the_sheet(state: State, creature: Creature) -> Iterator[Line]:
    return (Line((span,)) for span in _bleeds(state, creature))
