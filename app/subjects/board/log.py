"""What the house rules and the map add to the log."""

from app.log.story import Story, tells, untold
from app.subjects.core.log import product_of
from app.text.glossary import signed
from app.text.language import _
from app.text.lines import Span
from engine.board.board import MapSized, TokenLifted, TokenPut, WallsChanged
from engine.board.hexes import DIRECTIONS
from engine.creatures.roster import Removed
from engine.house.bleeding import Bleeding, BleedingChanged
from engine.house.lunge import LungeChanged
from engine.house.movement import PaceChanged
from engine.house.ramming import Collided, Rammed
from engine.house.shields import BlockedChanged
from engine.house.situations import Rested
from engine.turns.moves import Moved

untold(PaceChanged, BlockedChanged, Rested)


@tells(BleedingChanged)
def _bleeding(story: Story, event: BleedingChanged) -> None:
    who, now = story.name(event.who), story.after[event.who].part(Bleeding)
    if event.cause == "critical":
        story.say(_("CRITICAL! {who} bleeds {loss} a round"), "bad", who=who, loss=str(now.loss))
    elif now:
        story.say(_("{who} bleeds {loss} a round"), "bad", who=who, loss=str(now.loss))
    elif story.after[event.who].hp:
        story.say(_("{who} stops bleeding"), "good", who=who)


@tells(Rammed)
def _rammed(story: Story, event: Rammed) -> None:
    story.open(
        _("{who} → {target}, ram ({gait}; {response})"),
        who=story.name(event.who),
        target=story.name(event.target),
        gait=story.item(event.gait),
        response=story.term("unready" if event.response == "passive" else event.response),
    )


@tells(Collided)
def _collided(story: Story, event: Collided) -> None:
    story.add("{factors}", "dim", factors=product_of(story.after.book, event.factors))
    story.add(": {outcome}", to=story.headline, outcome=Span(story.term(event.outcome), "strong"))


@tells(LungeChanged)
def _lunge(story: Story, event: LungeChanged) -> None:
    if event.declaring:
        points = event.lunge.declared
        story.say(
            _("{who}, for the coming round: attack {attack}, defence {defence}"),
            who=story.name(event.who),
            attack=signed(points),
            defence=signed(-points),
        )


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
