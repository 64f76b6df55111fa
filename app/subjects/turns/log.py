"""Fights, rounds, turns, time, moves, and changes of the rules."""

from itertools import takewhile

from app.log.story import Story, routine, tells, untold
from app.text.glossary import clock, duration
from app.text.language import _
from app.text.lines import MOVE, Routine
from engine.board.board import TokenPut
from engine.core.state import ROUND
from engine.turns.budget import Tallied
from engine.turns.clock import TimePassed
from engine.turns.initiative import Grouped
from engine.turns.moves import Moved
from engine.turns.order import Placed, TurnPassed
from engine.turns.resting import Woke
from engine.turns.rounds import FightBegan, FightEnded, RoundBegan
from engine.turns.tasks import Did, Intended

untold(Tallied, Woke)


@tells(FightBegan)
def _fight_began(story: Story, event: FightBegan) -> None:
    story.say(
        _("A fight begins, with the flat of the blade") if event.flat else _("A fight begins"), "strong"
    )


@tells(RoundBegan)
def _round_began(story: Story, event: RoundBegan) -> None:
    story.heading(_("Round {number}"), number=event.number)


@tells(FightEnded)
def _fight_ended(story: Story, event: FightEnded) -> None:
    story.heading(_("The fight ends after {time}"), time=duration(event.rounds * ROUND))


@tells(Placed)
def _placed(story: Story, event: Placed) -> None:
    alongside = takewhile(lambda each: isinstance(each, Placed), reversed(story.events[: story.at]))
    if len(story.events) <= 2 and not story.at:
        story.say(_("{who}: initiative {value}"), who=story.names(event.who), value=event.initiative)
    elif event.tied and not any(isinstance(each, Placed) and each.tied for each in alongside):
        story.say(_("A tie: both sides act at once"), "warning")
    if event.phase:
        template = (
            _("first whatever the dice: {who}") if event.phase < 0 else _("loses the initiative: {who}")
        )
        story.detail(template, "dim", who=story.names(event.who))


@tells(TurnPassed)
def _turn_passed(story: Story, event: TurnPassed) -> None:
    if not event.to:
        story.say(_("The round is played out"), "dim")
    elif not story.lines or not event.ended:
        story.say(_("Turn: {who}"), "dim", who=story.name(event.to))


@tells(Grouped)
def _grouped(story: Story, event: Grouped) -> None:
    template = _("{who} fights in group {group}") if event.group else _("{who} rejoins the main fight")
    story.say(template, who=story.name(event.who), group=event.group)


@tells(Intended)
def _intended(story: Story, event: Intended) -> None:
    story.say(_("{who} means to: {text}"), who=story.name(event.who), text=event.text or "–")


@tells(TimePassed)
def _time_passed(story: Story, event: TimePassed) -> None:
    """A wait is told once, where its last stretch ends."""
    if story.after.fight or any(isinstance(later, TimePassed) for later in story.events[story.at + 1 :]):
        return
    if any(isinstance(earlier, FightEnded) for earlier in story.events):
        story.say(_("A fight counts as whole shifts: {clock}"), "dim", clock=clock(story.after.clock))
        return
    seconds = sum(passed.seconds for passed in story.events if isinstance(passed, TimePassed))
    story.say(
        _("Time passes ({time}): {clock}"), "dim", time=duration(seconds), clock=clock(story.after.clock)
    )


@tells(Did)
def _did(story: Story, event: Did) -> None:
    story.say("{who} {task}", who=story.name(event.who), task=story.term(event.task))
    if event.target or event.text:
        story.add(": {what}", what=story.name(event.target) if event.target else story.item(event.text))


@tells(Moved)
def _moved(story: Story, event: Moved) -> None:
    story.say("{who}: {way}", who=story.name(event.who), way=story.item(event.way))
    if event.fathoms:
        story.add(", {fathoms}", fathoms=_("{n} fm").format(n=event.fathoms))
    if isinstance(token := story.previous, TokenPut):
        story.add_hex(" → {at}", token.at)


@routine(Moved)
def _a_move(story: Story, event: Moved) -> Routine:
    return MOVE
