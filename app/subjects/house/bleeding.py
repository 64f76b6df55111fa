"""Bleeding and first aid."""

from collections.abc import Iterator

from app.commands.creatures import ACTOR, Creatures
from app.commands.grammar import Scene, Slot, Topic, Verb, Word
from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.story import Story, tells
from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_, _
from app.text.lines import Line, Span
from app.views.sections import badges, section
from engine.core.state import Creature, State
from engine.house.bleeding import Bleeding, BleedingChanged, FirstAid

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


@shows(BleedingChanged)
def _bleeding_in_public(story: PlayersStory, event: BleedingChanged) -> None:
    who = story.name(event.who)
    if story.knows(event.who) or not story.after[event.who].part(Bleeding):
        as_to_the_gm(story, event)
    else:
        story.say(
            _("CRITICAL! {who} bleeds") if event.cause == "critical" else _("{who} bleeds"), "bad", who=who
        )


def _is_bleeding(scene: Scene, creature: Creature) -> bool:
    return bool(creature.part(Bleeding))


TOPIC = Topic(
    N_("House rules"),
    50,
    (
        Verb(
            Word("aid", "ošetři", "ošetřit"),
            N_("First aid, to stop bleeding"),
            FirstAid,
            (ACTOR, Slot("target", Creatures(N_("target"), many=False, prefer=_is_bleeding))),
            example=N_("aid Lira Vorok"),
            users="seat",
        ),
    ),
)
