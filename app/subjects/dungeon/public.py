"""What the players are told in a dungeon: nothing from its key, nothing out of sight, and no hex's name."""

from app.log.public_story import PUBLIC, PlayersStory, as_to_the_gm, shows
from app.log.sight import in_sight, whereabouts_shown
from app.subjects.dungeon.log import HALTS, is_a_walk, tell_trap, unless_told_already
from app.text.language import N_, _
from engine.board.board import DoorSet
from engine.dungeon.entering import LevelEntered, LevelLeft
from engine.dungeon.formation import Formed, in_marching_order, party_of
from engine.dungeon.memory import Delving, TrapMarked, is_mapped
from engine.dungeon.narrating import ReadAloud
from engine.dungeon.residents import MetAgain
from engine.dungeon.searching import DoorFound
from engine.dungeon.upkeep import Halted
from engine.turns.clock import TimePassed

_HALTS = {
    "locked": N_("The door is locked."),
    "trapped door": N_("The door has a trap on it."),
    "dark": HALTS["dark"],
}
_WORKED = {
    "open": N_("{who} opens a door"),
    "shut": N_("{who} shuts a door"),
    "locked": N_("{who} locks a door"),
}

unless_told_already(PUBLIC, TimePassed, is_a_walk)
for _kind in (LevelLeft, ReadAloud):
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
    if event.reason in _HALTS:
        story.say(_(_HALTS[event.reason]), "warning")


@shows(DoorFound)
def _door_found(story: PlayersStory, event: DoorFound) -> None:
    story.say(_("A secret door is found"), "good")


@shows(DoorSet)
def _door_set(story: PlayersStory, event: DoorSet) -> None:
    """Tell of a door that a creature works. What the GM sets shows only on the map."""
    visible = story.after.part(Delving).visible
    if event.who and whereabouts_shown(story.after, event.who):
        story.say(_(_WORKED[event.state]), who=story.name(event.who))
        story.add_hex(": {at}", event.hexes[0])
        if event.key:
            story.add(" ({key})", "dim", key=story.item(event.key))
    elif event.who and (not is_mapped(story.after) or any(at in visible for at in event.hexes)):
        story.say(_("A door opens") if event.state == "open" else _("A door shuts"), "warning")
        story.add_hex(": {at}", event.hexes[0])


@shows(MetAgain)
def _met_again(story: PlayersStory, event: MetAgain) -> None:
    if in_sight(story.after, event.who) and story.after[event.who].present:
        story.say(_("{who} appears"), who=story.name(event.who))
