"""Notes, the party's record, and people who come and go."""

from app.log.story import TELLERS, Story, tells, untold
from app.text.glossary import clock
from app.text.language import _
from engine.campaign.notes import CameUp, Noted, Pinned, StruckOff, identity, notes_on
from engine.campaign.people import BroughtBack, KeptInMind, RememberingSet, Returned
from engine.campaign.record import PageShown, Recorded, Settled
from engine.creatures.absence import CarriedAbsent, Rebuilt
from engine.creatures.roster import Joined

untold(CarriedAbsent, Rebuilt)


@tells(Noted)
def _noted(story: Story, event: Noted) -> None:
    if event.due is not None:
        story.say(_("Note for {clock}: {text}"), clock=clock(event.due), text=event.text)
    else:
        story.say(_("Open thread: {text}") if event.pinned else _("Note: {text}"), text=event.text)


@tells(Pinned)
def _pinned(story: Story, event: Pinned) -> None:
    story.say(_("Open thread: {text}"), text=event.text)


@tells(StruckOff)
def _struck_off(story: Story, event: StruckOff) -> None:
    story.say(_("Struck off: {text}"), text=event.text)


tells(Settled)(lambda story, event: story.say(_("Struck off the party's record: {text}"), text=event.text))


@tells(CameUp)
def _came_up(story: Story, event: CameUp) -> None:
    story.say(_("Note for {clock}: {text}"), "warning", clock=clock(event.due), text=event.text)


@tells(Recorded)
def _recorded(story: Story, event: Recorded) -> None:
    story.say(_("The party's record, {heading}: {text}"), heading=story.term(event.heading), text=event.text)


@tells(PageShown)
def _page_shown(story: Story, event: PageShown) -> None:
    story.say(_("To the players: {text}"), text=event.title)
    for line in event.lines:
        story.detail("{line}", line=line)


@tells(RememberingSet)
def _remembering(story: Story, event: RememberingSet) -> None:
    if not any(isinstance(later, KeptInMind) for later in story.events):
        template = (
            _("{who} is kept for later evenings") if event.wanted else _("{who} will be forgotten on leaving")
        )
        story.say(template, who=story.name(event.who))


@tells(KeptInMind)
def _kept_in_mind(story: Story, event: KeptInMind) -> None:
    story.say(_("{who} is remembered, and “add” brings the same one back"), "dim", who=story.name(event.who))


@tells(BroughtBack)
def _brought_back(story: Story, event: BroughtBack) -> None:
    TELLERS[Joined](story, event)
    _same_as_before(story, event)


def _same_as_before(story: Story, event: BroughtBack | Returned) -> None:
    story.add(_(", the same as before"), "dim")
    for note in [*notes_on(story.after, identity(story.after[event.who]), event.label)][2::-1]:
        story.say(_("Note: {text}"), text=note.text)


tells(Returned)(_same_as_before)
