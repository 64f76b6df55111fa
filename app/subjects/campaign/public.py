"""The players get the party's record and the pages that are shown to them, and no note."""

from app.log.public_story import PUBLIC, PlayersStory, as_to_the_gm, shows
from app.text.lines import Span
from engine.campaign.people import BroughtBack
from engine.campaign.record import PageShown, Recorded, Settled
from engine.creatures.roster import Joined

shows(Recorded)(as_to_the_gm)
shows(Settled)(as_to_the_gm)


@shows(BroughtBack)
def _brought_back(story: PlayersStory, event: BroughtBack) -> None:
    PUBLIC[Joined](story, event)


@shows(PageShown)
def _page_shown(story: PlayersStory, event: PageShown) -> None:
    story.is_page = True
    story.heading("{title}", title=event.title)
    for line in event.lines:
        label, colon, fact = line.partition(": ")
        story.say("{label}{fact}", label=Span(label + colon, "warning" if colon else ""), fact=fact)
