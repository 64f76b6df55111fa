"""What the GM has said aloud, done in secret or opened."""

from app.log.story import Story, tells, untold
from app.text.language import _
from engine.secrecy.secrets import Announced, EffectVeiled, Opened, Veiled

untold(EffectVeiled)


@tells(Announced)
def _announced(story: Story, event: Announced) -> None:
    story.say(_("To the players: {text}"), text=event.text)


@tells(Veiled)
def _veiled(story: Story, event: Veiled) -> None:
    story.say(_("In secret:"), "warning")


@tells(Opened)
def _opened(story: Story, event: Opened) -> None:
    template = (
        _("{who}: numbers open to the players") if event.open else _("{who}: numbers closed to the players")
    )
    story.say(template, who=story.name(event.who))
