"""The map in the log."""

from app.log.story import Story, tells
from app.text.language import _
from engine.board.board import MapSized, TokenLifted, TokenPut, WallsChanged
from engine.board.hexes import DIRECTIONS
from engine.creatures.roster import Removed
from engine.turns.moves import Moved


@tells(MapSized)
def _map_sized(story: Story, event: MapSized) -> None:
    template = _("A map of {columns} × {rows} hexes") if event.columns else _("The map is put away")
    story.say(template, columns=event.columns, rows=event.rows)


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


@tells(TokenLifted)
def _token_lifted(story: Story, event: TokenLifted) -> None:
    if not isinstance(story.following, Removed):
        story.say(_("{who} is taken off the map"), "dim", who=story.name(event.who))
