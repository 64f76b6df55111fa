"""What the players are told of belongings. They hear nothing of loot before it is handed out."""

from typing import Any

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.subjects.belongings.log import tell_gain, tell_loss, told_move
from engine.belongings.coins import CoinsChanged, PurseChanged
from engine.core.things import PURSE, ThingMoved


def _is_the_partys(story: PlayersStory, holder: int) -> bool:
    """An enemy whose numbers are open still keeps its pockets shut."""
    return holder == PURSE or (story.knows(holder) and story.after[holder].side == "party")


def if_of_the_party(story: PlayersStory, event: Any) -> None:
    if _is_the_partys(story, event.who):
        as_to_the_gm(story, event)


shows(CoinsChanged)(if_of_the_party)
shows(PurseChanged)(as_to_the_gm)


@shows(ThingMoved)
def _moved(story: PlayersStory, event: ThingMoved) -> None:
    if not event.thing.veiled and (told := told_move(story, event)):
        thing, loser, gainer = told
        if _is_the_partys(story, loser):
            tell_loss(story, loser, thing, event.reason)
        if _is_the_partys(story, gainer):
            tell_gain(story, gainer, thing)
