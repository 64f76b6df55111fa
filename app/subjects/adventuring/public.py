"""What the players are told between fights: never a trap's danger, nor a monster's reaction roll."""

from attrs import evolve

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.sight import CAUSES
from engine.adventuring.camping import Camped, Disarmed, Rearmed
from engine.adventuring.chases import Chased
from engine.adventuring.checks import AttributeChecked, Contested
from engine.adventuring.journeys import Explored, Travelled
from engine.adventuring.provisions import Lodged
from engine.adventuring.traps import TrapFaced
from engine.turns.clock import TimeShared

CAUSES.update({"trap", "poison", "forcing a door"})

for _kind in (Camped, Contested, Disarmed, Rearmed, Chased, Explored, Travelled, TimeShared):
    shows(_kind)(as_to_the_gm)


@shows(TrapFaced)
def _trap(story: PlayersStory, event: TrapFaced) -> None:
    if event.name in ("trap", "poison", "riddle"):
        as_to_the_gm(story, event)


@shows(AttributeChecked)
def _attribute_checked(story: PlayersStory, event: AttributeChecked) -> None:
    """A total holds modifiers that the players may not know of, so theirs is the one on the roll's line."""
    if event.outcome:
        as_to_the_gm(story, event)


@shows(Lodged)
def _lodged(story: PlayersStory, event: Lodged) -> None:
    as_to_the_gm(story, evolve(event, who=story.in_sight(event.who)))
