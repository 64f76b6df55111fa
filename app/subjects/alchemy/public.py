"""What the players are told of items."""

from attrs import evolve

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.text.language import _
from engine.alchemy.making import MakingBegan, MakingFailed
from engine.alchemy.seeing_mana import ManaSought
from engine.alchemy.using import ItemUsed, ItemWorn
from engine.magic.powers import ALCHEMY


@shows(ItemUsed, opens=True)
def _used(story: PlayersStory, event: ItemUsed) -> None:
    item = story.after.book[ALCHEMY].get(event.item)
    if story.knows(event.who):
        as_to_the_gm(story, evolve(event, targets=story.in_sight(event.targets)))
    elif item and item.kind != "poison":
        story.say(_("{who} uses something"), who=story.name(event.who))


shown_if_open(ItemWorn, MakingBegan, MakingFailed, ManaSought)
