"""Lunge and guard."""

from collections.abc import Iterator

from app.commands.creatures import ACTOR
from app.commands.grammar import Slot, Topic, Verb, Word
from app.commands.kinds import Number
from app.log.public_story import shown_if_open
from app.log.story import Story, tells
from app.text.glossary import MESSAGES, RULES, TERMS, signed, term
from app.text.language import N_, _
from app.text.lines import Span
from app.views.sections import badges
from engine.core.state import Creature, State
from engine.house.lunge import Declare, Lunge, LungeChanged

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


shown_if_open(LungeChanged)


_POINTS = Slot("points", Number(N_("points"), 0, 99))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("lunge", "výpad"),
            N_("Move points from defence to attack for the coming round"),
            Declare,
            (ACTOR, _POINTS),
            example=N_("lunge Vorok 2"),
            needs="lunge",
            users="seat",
        ),
        Verb(
            Word("guard", "kryt"),
            N_("Move points from attack to defence for the coming round"),
            lambda actor, points: Declare(actor, -points),
            (ACTOR, _POINTS),
            example=N_("guard Vorok 1"),
            needs="lunge",
            users="seat",
            under="lunge",
        ),
    ),
)
