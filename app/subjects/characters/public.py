"""What the players are told of gifts and levels: never how a search or a stealthy deed went."""

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.log.sight import CAUSES
from app.subjects.characters.log import tell_attempt
from engine.characters.advancing import Levelled
from engine.characters.creating import Created
from engine.characters.deeds import Tried
from engine.characters.experience import XpGained
from engine.characters.falling import Fell
from engine.characters.psychic import PowerUsed, PowerWoke


@shows(Tried)
def _tried(story: PlayersStory, event: Tried) -> None:
    if event.deed == "chance discovery" or any(story.after[who].side != "party" for who in event.who):
        return
    if event.secret:
        tell_attempt(story, event)
    else:
        as_to_the_gm(story, event)


shown_if_open(Created, Fell, Levelled, PowerWoke, PowerUsed, XpGained)
CAUSES.update({"fall", "self-healing"})
