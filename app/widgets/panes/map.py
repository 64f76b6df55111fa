"""The map's pane: its zoom, the part of the map that it shows, the cursor and the keys."""

from collections.abc import Collection
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from app.views.map import NOTHING_AIMED, Aimed, MapView, TokenView
from app.widgets.map_drawing import COMPACT, HUGE, LARGE, NEAR, RULER, TINY, Window, Zoom, draw_map
from engine.board.areas import Area
from engine.board.hexes import Hex

_ARROWS = {"left": (-1, 0, "west"), "right": (1, 0, "east"), "up": (0, -1, "north"), "down": (0, 1, "south")}
_LETTERS = {
    **{"enter,space": "go", "p": "place", "w": "wall", "a": "attack", "g": "gait", "d": "door", "z": "zoom"},
    **{"comma": "left", "full_stop": "right", "escape": "leave"},
    **{"r": "read", "s": "search", "l": "listen", "o": "scout"},
}
_ZOOMS = ("auto", "near", "compact", "whole")
_AROUND_THE_PARTY = (22, 17)
"""Columns and rows. A television that has room for these follows the party in large hexes."""
_AROUND_A_FIGHT = 2
"""Hexes."""


def _extent(view: MapView) -> tuple[int, int]:
    return view.last.column - view.first.column + 1, view.last.row - view.first.row + 1


def _scene(view: MapView) -> tuple[Hex, Hex]:
    """The corners of the box around everybody who is on their feet."""
    return Area.of(token.at for token in view.tokens if not token.down).corners


def map_size(view: MapView, zoom: Zoom = NEAR) -> Size:
    """What the whole map takes, with its rulers and frame."""
    width, height = zoom.size_of(*_extent(view))
    return Size(width + RULER + 2, height + 3)


def fight_size(view: MapView) -> Size:
    """What the part takes in which everybody on their feet stands, with some room round them."""
    if all(token.down for token in view.tokens):
        return map_size(view)
    (left, top), (right, bottom) = _scene(view)
    wanted = (each + 1 + 2 * _AROUND_A_FIGHT for each in (right - left, bottom - top))
    width, height = NEAR.size_of(*map(min, wanted, _extent(view)))
    return Size(width + RULER + 2, height + 3)


class MapOrder(Message):
    """A key or a click on a hex, or a direction for the party to walk in."""

    def __init__(self, order: str, at: Hex, token: TokenView | None) -> None:
        super().__init__()
        self.order, self.at, self.token = order, at, token


class MapPane(Widget, can_focus=True):
    """One that cannot have the focus shows the same part for the same map, whatever it showed before."""

    DEFAULT_CLASSES = "pane"
    ALLOW_SELECT = False
    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"arrow('{key}')") for key in _ARROWS),
        *(Binding(f"shift+{key}", f"step({x}, {y})") for key, (x, y, _way) in _ARROWS.items()),
        *(Binding(keys, f"order('{order}')") for keys, order in _LETTERS.items()),
    ]

    def __init__(self, id: str | None = None, from_afar: bool = False) -> None:
        super().__init__(id=id)
        self.from_afar = from_afar
        """It is looked at across a room, so hexes are as large as they can be."""
        self.view: MapView | None = None
        self.selected: Collection[int] = ()
        self.reach: Collection[Hex] = ()
        self.exploring, self.aimed = False, NOTHING_AIMED
        self.cursor, self.zoom = Hex(0, 0), _ZOOMS[0]
        self.window: Window | None = None
        self._rows: list[Strip] = []

    def show(
        self,
        view: MapView,
        selected: Collection[int] = (),
        reach: Collection[Hex] = (),
        exploring: bool = False,
    ) -> None:
        if (view, selected, reach, exploring) == (self.view, self.selected, self.reach, self.exploring):
            return
        own = next((token.at for token in view.tokens if token.id in selected), None)
        anybody = view.front or next((token.at for token in view.tokens), view.first)
        if not self.can_focus:
            self.cursor = anybody if exploring else own or anybody
        elif view.front and exploring and (not self.view or view.front != self.view.front):
            self.cursor = view.front
        elif selected != self.selected or not (self.has_focus or exploring):
            self.cursor = own or self.cursor
        self.view, self.selected, self.reach, self.exploring = view, selected, reach, exploring
        self.action_step(0, 0)

    def aim(self, aimed: Aimed) -> None:
        if aimed != self.aimed:
            self.aimed = aimed
            self.action_step(0, 0)

    def forget(self) -> None:
        self.aimed = NOTHING_AIMED
        self.view, self.window, self.cursor = None, None, Hex(0, 0)

    def _zoom_for(self, view: MapView, width: int, height: int) -> Zoom:
        def fitting(hexes: tuple[int, int], *zooms: Zoom) -> Zoom | None:
            sizes = ((zoom, zoom.size_of(*hexes)) for zoom in zooms)
            return next((zoom for zoom, (across, down) in sizes if across <= width and down <= height), None)

        whole, large = _extent(view), (HUGE, LARGE) if self.from_afar else (LARGE,)
        if self.zoom == "whole":
            shrink = max(-(-whole[0] // max(1, width)), -(-whole[1] // max(1, 2 * height)))
            return fitting(whole, COMPACT, TINY) or Zoom(1, 1, shrink)
        if self.zoom != "auto":
            return NEAR if self.zoom == "near" else COMPACT
        if self.exploring:
            around = fitting(_AROUND_THE_PARTY, LARGE) if self.from_afar else None
            return fitting(whole, *large) or around or COMPACT
        (left, top), (right, bottom) = _scene(view)
        fight = right - left + 1, bottom - top + 1
        if view.in_dungeon:
            roomy = max(16, fight[0] + 2 * _AROUND_A_FIGHT), max(11, fight[1] + 2 * _AROUND_A_FIGHT)
            return fitting(whole, *large) or fitting(roomy, *large) or fitting(fight, NEAR, COMPACT) or NEAR
        all_in_sight = None if self.has_focus else fitting(fight, NEAR, COMPACT)
        return (fitting(whole, *large) if self.from_afar else None) or all_in_sight or NEAR

    def _window_on(self, view: MapView) -> Window:
        """All of the map in the middle if it fits, else all who fight, else the part around the cursor."""
        ruled = view.names_hexes and not (self.from_afar and self.exploring)
        zoom = self._zoom_for(view, self.size.width - RULER * ruled, self.size.height - ruled)
        ruled = ruled and not zoom.shrink
        room = zoom.room_in(self.size.width - RULER * ruled, self.size.height - ruled)
        before = self.window.corner if self.window and self.window.zoom == zoom and self.can_focus else None
        corner, shown = [], []
        for axis, (size, whole) in enumerate(zip(room, _extent(view), strict=True)):
            first, at, margin = view.first[axis], self.cursor[axis], (size - 1) // 3
            start = min(max(before[axis], at + margin + 1 - size), at - margin) if before else at - size // 2
            low, high = (each[axis] for each in _scene(view))
            if not self.exploring and high - low < size and low <= at <= high and not self.has_focus:
                start = (low + high + 1 - size) // 2
            corner.append(max(first, min(start, first + whole - size)))
            shown.append(min(size, whole))
        width, height = zoom.size_of(*shown)
        spare = (self.size.width - width - RULER * ruled) // 2, (self.size.height - height - ruled) // 2
        centred = view.in_dungeon or self.from_afar
        return Window(zoom, Hex(*corner), shown[0], shown[1], ruled, spare if centred else (0, 0))

    def action_step(self, columns: int, rows: int) -> None:
        """Move the cursor, and the window on the map with it."""
        if not (view := self.view) or not self.size.area:
            return
        self.cursor = Hex(
            max(view.first.column, min(view.last.column, self.cursor.column + columns)),
            max(view.first.row, min(view.last.row, self.cursor.row + rows)),
        )
        self.window = self._window_on(view)
        pointing = self.has_focus and not (self.exploring and self.cursor == view.front)
        drawn = draw_map(
            view._replace(aimed=self.aimed),
            self.window,
            self.selected,
            self.reach,
            self.cursor if pointing else None,
        )
        old, self._rows = self._rows, list(map(Strip, drawn))
        if old != self._rows:
            self.refresh()

    def action_arrow(self, key: str) -> None:
        columns, rows, direction = _ARROWS[key]
        if self.exploring:
            self.action_order(direction)
        else:
            self.action_step(columns, rows)

    def on_resize(self) -> None:
        self.window = None
        self.action_step(0, 0)

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.action_step(0, 0)

    def action_order(self, order: str) -> None:
        if order == "zoom":
            self.zoom = _ZOOMS[(_ZOOMS.index(self.zoom) + 1) % len(_ZOOMS)]
            self.action_step(0, 0)
            return
        here = [token for token in self.view.tokens if token.at == self.cursor] if self.view else []
        self.post_message(MapOrder(order, self.cursor, min(here, key=lambda token: token.down, default=None)))

    def on_click(self, event: events.Click) -> None:
        offset, view = event.get_content_offset(self), self.view
        at = self.window.hex_at(*offset) if self.window and offset is not None else None
        if not view or not at:
            self.action_order("gait")
        elif view.first.column <= at.column <= view.last.column and view.first.row <= at.row <= view.last.row:
            self.cursor = at
            taken = any(token.at == at for token in view.tokens)
            door = view.look(at) in ("open", "shut", "locked", "secret")
            self.action_order(
                "go" if event.button != 3 else "attack" if taken else "door" if door else "wall"
            )

    def on_mouse_scroll_down(self) -> None:
        self.action_step(0, 2)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(0, -2)

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else Strip([])
        return row.adjust_cell_length(self.size.width).apply_style(self.rich_style)
