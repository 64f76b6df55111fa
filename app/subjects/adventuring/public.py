"""Belongings, gifts and adventuring, as the players see them.

They are not told of loot before it is handed out, of a trap's danger, of a monster's reaction roll,
or of how a search or a stealthy deed went.
"""

from typing import Any

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.log.sight import OBVIOUS
from app.subjects.characters.log import tell_attempt
from app.subjects.creatures.public import CAUSES
from app.subjects.secrecy.public import TRIALS
from engine.adventuring.camping import REARMING, Camped, Disarmed, Rearmed
from engine.adventuring.chases import Chased
from engine.adventuring.journeys import Explored, Travelled
from engine.adventuring.provisions import Consumed
from engine.adventuring.traps import TrapFaced
from engine.belongings.inventory import AmmoChanged, WeaponsChanged
from engine.belongings.transfers import CoinsChanged, ItemsChanged
from engine.characters.advancing import Levelled
from engine.characters.creating import Created
from engine.characters.deeds import Tried
from engine.characters.psychic import PowerUsed, PowerWoke
from engine.characters.thief import Fell

CAUSES.update({"trap", "poison", "fall", "self-healing", "forcing a door"})
TRIALS.update({"trap", "riddle", "forcing a door", "chase", "open object", "climb walls", "pick pockets"})
OBVIOUS.update({"torch", "lantern", REARMING})

shown_if_open(Created, Fell, Levelled, PowerWoke, PowerUsed)
for _kind in (Camped, Disarmed, Rearmed, Chased, Explored, Travelled):
    shows(_kind)(as_to_the_gm)


def _belongings(story: PlayersStory, event: Any) -> None:
    """An enemy whose numbers are open still keeps its pockets shut."""
    if story.knows(event.who) and story.after[event.who].side == "party":
        as_to_the_gm(story, event)


for _change in (ItemsChanged, WeaponsChanged, AmmoChanged, CoinsChanged, Consumed):
    shows(_change)(_belongings)


@shows(TrapFaced)
def _trap(story: PlayersStory, event: TrapFaced) -> None:
    if event.name in ("trap", "poison", "riddle"):
        as_to_the_gm(story, event)


@shows(Tried)
def _tried(story: PlayersStory, event: Tried) -> None:
    if event.deed == "chance discovery" or any(story.after[who].side != "party" for who in event.who):
        return
    if event.secret:
        tell_attempt(story, event)
    else:
        as_to_the_gm(story, event)
