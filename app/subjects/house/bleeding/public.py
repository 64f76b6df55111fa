"""What the players are told of bleeding."""

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.text.language import _
from engine.house.bleeding import Bleeding, BleedingChanged


@shows(BleedingChanged)
def _bleeding(story: PlayersStory, event: BleedingChanged) -> None:
    who = story.name(event.who)
    if story.knows(event.who) or not story.after[event.who].part(Bleeding):
        as_to_the_gm(story, event)
    else:
        story.say(
            _("CRITICAL! {who} bleeds") if event.cause == "critical" else _("{who} bleeds"), "bad", who=who
        )
