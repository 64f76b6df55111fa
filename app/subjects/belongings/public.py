"""What the players are told of belongings. They hear nothing of loot before it is handed out."""

from typing import Any

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from engine.belongings.inventory import AmmoChanged, WeaponsChanged
from engine.belongings.transfers import CoinsChanged, ItemsChanged, PurseChanged


def if_of_the_party(story: PlayersStory, event: Any) -> None:
    """An enemy whose numbers are open still keeps its pockets shut."""
    if story.knows(event.who) and story.after[event.who].side == "party":
        as_to_the_gm(story, event)


for _change in (ItemsChanged, WeaponsChanged, AmmoChanged, CoinsChanged):
    shows(_change)(if_of_the_party)
shows(PurseChanged)(as_to_the_gm)
