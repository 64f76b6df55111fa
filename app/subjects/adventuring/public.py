"""What the players are told between fights: never a trap's danger, nor a monster's reaction roll."""

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.sight import CAUSES, TRIALS
from app.subjects.belongings.public import if_of_the_party
from engine.adventuring.camping import Camped, Disarmed, Rearmed
from engine.adventuring.chases import Chased
from engine.adventuring.checks import Contested
from engine.adventuring.journeys import Explored, Travelled
from engine.adventuring.provisions import Consumed
from engine.adventuring.traps import TrapFaced

CAUSES.update({"trap", "poison", "forcing a door"})
TRIALS.update({"trap", "riddle", "forcing a door", "chase"})

for _kind in (Camped, Contested, Disarmed, Rearmed, Chased, Explored, Travelled):
    shows(_kind)(as_to_the_gm)


shows(Consumed)(if_of_the_party)


@shows(TrapFaced)
def _trap(story: PlayersStory, event: TrapFaced) -> None:
    if event.name in ("trap", "poison", "riddle"):
        as_to_the_gm(story, event)
