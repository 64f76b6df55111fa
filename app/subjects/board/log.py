"""The map in the log."""

from app.log.story import Story, routine, tells, untold
from app.text.language import N_, _
from app.text.lines import Routine
from engine.board.board import Board, DoorSet, MapSized, TokenLifted, TokenPut, WallsChanged
from engine.board.crowding import GaveWay
from engine.board.facing import FacedFoes
from engine.board.hexes import DIRECTIONS
from engine.creatures.roster import Removed
from engine.turns.moves import Moved

untold(FacedFoes)

_BY_HAND = {
    "open": N_("The door at {at} is open"),
    "shut": N_("The door at {at} is shut"),
    "locked": N_("The door at {at} is locked"),
    "secret": N_("The door at {at} is secret"),
}
_BY_SOMEBODY = {
    "open": N_("{who} opens the door at {at}"),
    "shut": N_("{who} shuts the door at {at}"),
    "locked": N_("{who} locks the door at {at}"),
}


@tells(DoorSet)
def _door_set(story: Story, event: DoorSet) -> None:
    template = (_BY_SOMEBODY if event.who else _BY_HAND)[event.state]
    story.say(_(template), who=story.name(event.who), at=str(event.hexes[0]))
    if event.key:
        story.add(" ({key})", "dim", key=story.item(event.key))


@tells(MapSized)
def _map_sized(story: Story, event: MapSized) -> None:
    template = _("A map of {columns} × {rows} hexes") if event.columns else _("The map is put away")
    story.say(template, columns=event.columns, rows=event.rows)
    for who in story.before.part(Board).tokens if event.columns else ():
        if who not in story.after.part(Board).tokens:
            story.say(_("{who} is taken off the map"), "warning", who=story.name(who))


@tells(WallsChanged)
def _walls(story: Story, event: WallsChanged) -> None:
    hexes = " ".join(map(str, event.hexes))
    story.say(_("Walls: {hexes}") if event.built else _("Floor: {hexes}"), "dim", hexes=hexes)


@tells(TokenPut)
def _token_put(story: Story, event: TokenPut) -> None:
    if not isinstance(story.following, Moved):
        facing = story.term(DIRECTIONS[event.facing])
        story.say(
            _("{who}: {at}, facing {facing}"),
            "dim",
            who=story.name(event.who),
            at=str(event.at),
            facing=facing,
        )


@tells(GaveWay)
def _gave_way(story: Story, event: GaveWay) -> None:
    story.say(_("{who} steps aside to {at}"), "dim", who=story.name(event.who), at=str(event.at))


@tells(TokenLifted)
def _token_lifted(story: Story, event: TokenLifted) -> None:
    if not isinstance(story.following, Removed):
        story.say(_("{who} is taken off the map"), "dim", who=story.name(event.who))


@routine(TokenPut)
def _placing(story: Story, event: TokenPut) -> Routine:
    return Routine(_("On the map"), f"{story.name(event.who).text} {event.at}")
