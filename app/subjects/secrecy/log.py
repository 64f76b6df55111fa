"""What the GM has said aloud, done in secret or opened."""

from attrs import evolve

from app.log.story import Story, tells, untold
from app.subjects.belongings.names import counted
from app.text.language import _
from app.text.lines import Span
from engine.core.things import PURSE
from engine.secrecy.deaths import DeathHeld, Spared
from engine.secrecy.secrets import Announced, EffectVeiled, Opened, Veiled
from engine.secrecy.things import Identified, UnnoticedSet

untold(EffectVeiled, UnnoticedSet)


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


@tells(DeathHeld)
def _death_held(story: Story, event: DeathHeld) -> None:
    if event.held:
        story.say(
            _("The players see only that {who} is out. “death” tells them, and “spare” makes it so."),
            "warning",
            who=story.name(event.who),
        )
    elif not story.after[event.who].hp:
        story.say(_("The players are told that {who} is dead"), who=story.name(event.who))


@tells(Spared)
def _spared(story: Story, event: Spared) -> None:
    story.say(_("{who} is spared"), "good", who=story.name(event.who))


@tells(Identified)
def _identified(story: Story, event: Identified) -> None:
    book, thing = story.after.book, event.thing
    who = Span(_("The common purse")) if event.who == PURSE else story.name(event.who)
    if thing.veiled or not thing.guise:
        story.say(_("{who} notices: {item}"), who=who, item=counted(book, evolve(thing, veiled=False)))
    else:
        item = counted(book, evolve(thing, guise=""))
        story.say(_("{who}: “{guise}” is {item}"), "good", who=who, guise=thing.guise, item=item)
