"""What the players are told in a dungeon: no name, number or note from its key, and nothing out of sight."""

from app.log.public_story import PUBLIC, PlayersStory, as_to_the_gm, shows
from app.log.sight import in_sight, whereabouts_shown
from app.subjects.dungeon.log import HALTS, is_a_walk, tell_trap, unless_told_already
from app.text.language import _
from engine.board.board import DoorSet
from engine.dungeon.entering import LevelEntered, LevelLeft
from engine.dungeon.formation import Formed, in_marching_order, party_of
from engine.dungeon.memory import Delving, TrapMarked, is_mapped
from engine.dungeon.narrating import ReadAloud
from engine.dungeon.residents import MetAgain
from engine.dungeon.searching import DoorFound
from engine.dungeon.upkeep import Halted
from engine.turns.clock import TimePassed

unless_told_already(PUBLIC, TimePassed, is_a_walk)
for _kind in (DoorFound, LevelLeft, ReadAloud):
    shows(_kind)(as_to_the_gm)
shows(TrapMarked)(tell_trap)


@shows(LevelEntered)
def _level_entered(story: PlayersStory, event: LevelEntered) -> None:
    words = {"in": _("The party goes in"), "down": _("The party goes down"), "up": _("The party goes up")}
    story.heading(words[event.way])


@shows(Formed)
def _formed(story: PlayersStory, event: Formed) -> None:
    order = in_marching_order(story.after, (c.id for c in party_of(story.after) if not c.hidden))
    story.say(_("Marching order: {who}"), who=story.names(order))


@shows(Halted)
def _halted(story: PlayersStory, event: Halted) -> None:
    if event.reason in ("locked", "trapped door", "dark"):
        story.say(_(HALTS[event.reason]), "warning", at=str(event.at))


@shows(DoorSet)
def _door_set(story: PlayersStory, event: DoorSet) -> None:
    """The GM's hand shows only on the map."""
    visible = story.after.part(Delving).visible
    if event.who and whereabouts_shown(story.after, event.who):
        as_to_the_gm(story, event)
    elif event.who and (not is_mapped(story.after) or any(at in visible for at in event.hexes)):
        template = _("The door at {at} opens") if event.state == "open" else _("The door at {at} shuts")
        story.say(template, "warning", at=str(event.hexes[0]))


@shows(MetAgain)
def _met_again(story: PlayersStory, event: MetAgain) -> None:
    if in_sight(story.after, event.who) and story.after[event.who].present:
        story.say(_("{who} appears"), who=story.name(event.who))
