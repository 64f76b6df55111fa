"""Of the lines between a player and the GM, the table hears only the open ones."""

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from engine.seats.messages import MessageSent


@shows(MessageSent)
def _message(story: PlayersStory, event: MessageSent) -> None:
    if event.manner == "declare":
        as_to_the_gm(story, event)
