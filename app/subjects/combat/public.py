"""Attacks, as the players see them."""

from app.log.public_story import PlayersStory, as_to_the_gm, shown_if_open, shows
from app.subjects.combat.log import weapon_name
from app.text.language import _
from app.text.lines import Span
from engine.combat.blow import Attacked, Missed, Struck
from engine.combat.equipping import Equipped
from engine.combat.missiles import LoadChanged

shown_if_open(LoadChanged)
shows(Equipped)(as_to_the_gm)
shows(Missed)(as_to_the_gm)


@shows(Attacked, opens=True)
def _attacked(story: PlayersStory, event: Attacked) -> None:
    if story.knows(event.who):
        as_to_the_gm(story, event)
        return
    how = weapon_name(story, event)
    story.open("{who} → {target}, {how}", who=story.name(event.who), target=story.name(event.target), how=how)


@shows(Struck)
def _struck(story: PlayersStory, event: Struck) -> None:
    """The sum of the damage holds the numbers of both."""
    if story.headline is not None and story.knows(event.who) and story.knows(event.target):
        as_to_the_gm(story, event)
        return
    story.add(": {outcome}", to=story.headline, outcome=Span(_("HIT"), "strong"))
    seen = (event.part, "" if event.note == "by the table" else event.note)
    if notes := [story.term(word) for word in seen if word]:
        story.add(" ({notes})", to=story.headline, notes=", ".join(notes))
