"""What a key or a click on the map comes to, as a line that the GM could have typed."""

from app.console.menus import named, spelled
from app.views.table import TableView
from app.widgets.panes.map import MapOrder
from engine.board.hexes import DIRECTIONS

PLACE = "place"
"""Among the ways to move, the GM's hand."""


def line_for(order: MapOrder, view: TableView, selected: tuple[int, ...], way: str) -> str:
    """Empty if the order needs somebody or something that is not there."""
    assert view.map
    if order.order == "wall":
        return f"{spelled('floor' if order.at in view.map.walls else 'wall')} {order.at}"
    if not selected:
        return ""
    who = named(view, selected)
    own = next((token for token in view.map.tokens if token.id in selected), None)
    if order.order == "attack":
        actors = (view.active,) if order.token and order.token.id in selected and view.active else selected
        return (
            f"{spelled('attack')} {named(view, actors)} {named(view, (order.token.id,))}"
            if order.token
            else ""
        )
    if order.order in ("left", "right"):
        turn = 1 if order.order == "left" else -1
        return f"{spelled('face')} {who} {DIRECTIONS[(own.facing + turn) % 6]}" if own else ""
    by_hand = order.order == PLACE or not own or not view.round or len(selected) > 1
    return f"{spelled(PLACE if by_hand else way)} {who} {order.at}"
