"""Fights, time and moves, as the players see them. Turns are not told: a hidden one would leave a gap."""

from app.log.public_story import PlayersStory, as_to_the_gm, shows
from app.log.sight import whereabouts_shown
from app.text.glossary import clock, duration
from app.text.language import _
from engine.board.board import TokenPut
from engine.turns.clock import TimePassed
from engine.turns.moves import Moved
from engine.turns.rounds import FightBegan, FightEnded, RoundBegan
from engine.turns.tasks import Did

shows(FightBegan)(as_to_the_gm)
shows(RoundBegan)(as_to_the_gm)
shows(FightEnded)(as_to_the_gm)


@shows(TimePassed)
def _time_passed(story: PlayersStory, event: TimePassed) -> None:
    """Told at its first stretch: where a wait breaks into stretches depends on hidden timers."""
    if not story.after.fight and not any(isinstance(e, TimePassed) for e in story.events[: story.at]):
        seconds = sum(e.seconds for e in story.events if isinstance(e, TimePassed))
        story.say(
            _("Time passes ({time}): {clock}"), "dim", time=duration(seconds), clock=clock(story.end.clock)
        )


@shows(Did)
def _did(story: PlayersStory, event: Did) -> None:
    """What the GM wrote about an enemy's task is a note."""
    if story.knows(event.who):
        as_to_the_gm(story, event)
    else:
        story.say("{who} {task}", who=story.name(event.who), task=story.term(event.task))
        if event.target:
            story.add(": {what}", what=story.name(event.target))


@shows(Moved)
def _moved(story: PlayersStory, event: Moved) -> None:
    """Without a map, the length of a move is the creature's mobility."""
    if story.knows(event.who):
        as_to_the_gm(story, event)
    elif whereabouts_shown(story.after, event.who):
        story.say("{who}: {way}", who=story.name(event.who), way=story.item(event.way))
        if isinstance(token := story.previous, TokenPut):
            story.add_hex(" → {at}", token.at)
