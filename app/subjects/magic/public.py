"""Magic as the players see it. Of a creature whose numbers are closed, they see only that it casts."""

from attrs import evolve

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.subjects.magic.log import aimed
from app.text.language import _
from engine.magic.abilities import AbilityUsed
from engine.magic.casting import SpellCast, SpellFailed
from engine.magic.familiars import Summoned
from engine.magic.mana import ManaChanged
from engine.magic.turning import TurningTried

shown_if_open(ManaChanged, Summoned, TurningTried)


@shows(SpellCast, opens=True)
def _cast(story: PlayersStory, event: SpellCast) -> None:
    if story.knows(event.who):
        as_to_the_gm(story, evolve(event, targets=story.in_sight(event.targets)))
    else:
        story.say(_("{who} casts a spell"), who=story.name(event.who))


@shows(SpellFailed)
def _failed(story: PlayersStory, event: SpellFailed) -> None:
    if story.knows(event.who):
        as_to_the_gm(story, event)


@shows(AbilityUsed, opens=True)
def _ability(story: PlayersStory, event: AbilityUsed) -> None:
    targets = story.in_sight(event.targets)
    if story.knows(event.who):
        as_to_the_gm(story, evolve(event, targets=targets))
    elif targets:
        story.say(_("{who}: a special ability"), who=aimed(story, event.who, targets))
