"""What the players are told of ramming."""

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.text.lines import Span
from engine.house.ramming import Collided, Rammed


@shows(Collided)
def _collided(story: PlayersStory, event: Collided) -> None:
    story.add(": {outcome}", to=story.headline, outcome=Span(story.term(event.outcome), "strong"))


shows(Rammed, opens=True)(as_to_the_gm)
