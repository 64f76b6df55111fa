"""What a key or a click on the map comes to, as a line that the GM could have typed."""

from app.console.menus import named, spelled
from app.subjects.dungeon.kinds import WAYS
from app.text.language import either
from app.views.table import TableView
from app.widgets.panes.map import MapOrder
from engine.board.hexes import DIRECTIONS

PLACE = "place"
"""Among the ways to move, the GM's hand."""


def _walk(order: MapOrder, view: TableView, selected: tuple[int, ...]) -> str:
    """A scout goes on alone for as long as it is the one selected."""
    assert view.map
    goal = next((word.said.shown for word, way in WAYS.words.items() if way == order.order), order.at)
    scouts = (
        selected if order.order == "scout" else view.map.scouts if {*selected} <= {*view.map.scouts} else ()
    )
    return f"{spelled('go')} {goal}" + (f" {either('only', 'jen')} {named(view, scouts)}" if scouts else "")


def _door(order: MapOrder, view: TableView, selected: tuple[int, ...]) -> str:
    """In a fight it is the selected creature's action, and otherwise the GM's hand."""
    assert view.map
    how = (
        either("open", "otevřít")
        if view.map.look(order.at) in ("shut", "locked", "secret")
        else either("shut", "zavřít")
    )
    who = [named(view, selected)] if view.round and len(selected) == 1 else []
    return " ".join([spelled("door"), *who, str(order.at), how])


def line_for(order: MapOrder, view: TableView, selected: tuple[int, ...], way: str) -> str:
    """Empty if the order needs somebody or something that is not there."""
    assert view.map
    if order.order == "wall":
        return f"{spelled('floor' if view.map.look(order.at) == 'rock' else 'wall')} {order.at}"
    if order.order in ("read", "search", "listen"):
        return spelled(order.order)
    if order.order == "door":
        return _door(order, view, selected)
    if order.order in ("scout", *WAYS.words.values()) or (
        order.order == "go" and view.exploring and view.map.in_dungeon
    ):
        return _walk(order, view, selected)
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
