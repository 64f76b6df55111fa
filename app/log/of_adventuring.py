"""What happens between fights."""

from app.language import _
from app.log.lines import Span
from app.log.story import Story, tells
from engine.adventuring.traps import TrapFaced


@tells(TrapFaced)
def _trap(story: Story, event: TrapFaced) -> None:
    if event.name == "riddle":
        outcome = _("solved") if event.lucky else _("not solved")
    else:
        outcome = _("lucky") if event.lucky else _("UNLUCKY")
    story.say(
        "{who}, {trap}: {outcome}",
        who=story.name(event.who),
        trap=story.term(event.name),
        outcome=Span(outcome, "good" if event.lucky else "bad"),
    )
