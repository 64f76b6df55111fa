"""Words for lunge."""

from collections.abc import Iterator

from app.log.story import Story, tells
from app.text.glossary import MESSAGES, RULES, TERMS, signed, term
from app.text.language import N_, _
from app.text.lines import Span
from app.views.sections import badges
from engine.core.state import Creature, State
from engine.house.lunge import Lunge, LungeChanged

RULES.update({"lunge": N_("rule: lunge and guard")})

MESSAGES.update({"lunge.limit": N_("{who} can move at most {limit} between attack and defence.")})

TERMS.update(
    {
        "lunge": N_("lunge"),
        "guard": N_("guard"),
    }
)


@tells(LungeChanged)
def _lunge(story: Story, event: LungeChanged) -> None:
    if event.declaring:
        points = event.lunge.declared
        story.say(
            _("{who}, for the coming round: attack {attack}, defence {defence}"),
            who=story.name(event.who),
            attack=signed(points),
            defence=signed(-points),
        )


@badges(45)
def _declared(state: State, creature: Creature) -> Iterator[Span]:
    lunge = creature.part(Lunge)
    if creature.hp and (points := lunge.declared or lunge.attack or -lunge.defence):
        yield Span(f"{term(state.book, 'lunge' if points > 0 else 'guard')} {abs(points)}", "warning")
