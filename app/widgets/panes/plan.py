"""A plan's text drawn as its map, with a cursor to draw on it."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from app.views.map import MapView
from app.widgets.map_drawing import COMPACT, RULER, Window, draw_map
from engine.board.areas import Area
from engine.board.hexes import Hex
from engine.core import limits
from engine.dungeon import drawing

_LOOKS = {"+": "shut", "L": "locked", "S": "secret", "'": "open", "^": "hidden trap", "<": "up", ">": "down"}
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SIGNS = {"d": "+", "l": "L", "s": "S", "t": "^", **{sign: sign for sign in "+LS'^<>@"}}


def _view(plan: str, last: Hex) -> MapView:
    """It is drawn from the characters alone, so a plan with a mistake in it is too."""
    cells = {
        Hex(x, y): char
        for y, line in enumerate(plan.split("\n"))
        for x, char in enumerate(line)
        if char not in "# "
    }
    labels = {at: char for at, char in cells.items() if char != "." and char not in _LOOKS}
    floor = Area.of(cells)
    signs = (
        (look, Area.of(at for at, char in cells.items() if char == sign)) for sign, look in _LOOKS.items()
    )
    return MapView(
        Hex(0, 0),
        last,
        (("floor", floor), ("rock", floor.rim), *signs, ("number", Area.of(labels))),
        labels=labels,
    )


class Drawn(Message):
    def __init__(self, plan: str) -> None:
        super().__init__()
        self.plan = plan


class PlanPane(Widget, can_focus=True):
    DEFAULT_CLASSES = "pane"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"step({x}, {y})") for key, (x, y) in _STEPS.items()
    ]

    def __init__(self) -> None:
        super().__init__()
        self.plan, self.cursor = "", Hex(1, 1)
        self.corner: Hex | None = None
        """Where the stretch begins that the next key draws."""
        self.next_number = 1
        self._window: Window | None = None
        self._rows: list[Strip] = []

    def show(self, plan: str) -> None:
        self.plan = plan
        self.action_step(0, 0)

    def action_step(self, columns: int, rows: int) -> None:
        most = limits.MAP_COLUMNS - 2, limits.MAP_ROWS - 2
        self.cursor = Hex(
            *(
                max(0, min(top, at + by))
                for at, by, top in zip(self.cursor, (columns, rows), most, strict=True)
            )
        )
        room = COMPACT.room_in(self.size.width - RULER, self.size.height - 1)
        before = self._window.corner if self._window else Hex(0, 0)
        corner = Hex(
            *(
                min(at, max(old, at + 1 - size))
                for at, old, size in zip(self.cursor, before, room, strict=True)
            )
        )
        self._window = Window(COMPACT, corner, *room, ruled=True)
        view, marked = (
            _view(self.plan, Hex(*most)),
            drawing.rectangle(self.corner, self.cursor) if self.corner else (),
        )
        view = view._replace(aimed=view.aimed._replace(area=frozenset(marked)))
        self._rows = list(
            map(Strip, draw_map(view, self._window, cursor=self.cursor if self.has_focus else None))
        )
        self.refresh()

    def draw(self, key: str) -> bool:
        """Says whether the key draws anything."""
        start, plan = self.corner or self.cursor, self.plan
        if key == "r":
            floor = drawing.rectangle(start, self.cursor)
            plan = drawing.drawn(drawing.drawn(plan, floor, drawing.FLOOR), floor[:1], str(self.next_number))
        elif key in ("c", "x"):
            hexes = (drawing.corridor if key == "c" else drawing.rectangle)(start, self.cursor)
            plan = drawing.drawn(plan, hexes, drawing.FLOOR if key == "c" else drawing.ROCK)
        elif key == "n" or key in _SIGNS:
            plan = drawing.drawn(plan, [self.cursor], _SIGNS.get(key) or str(self.next_number))
        else:
            return False
        self.corner = None
        self.post_message(Drawn(plan))
        return True

    def on_key(self, event: events.Key) -> None:
        if event.key == "space":
            self.corner = None if self.corner else self.cursor
            self.action_step(0, 0)
        elif self.draw(event.character or ""):
            event.stop()

    def _point(self, event: events.MouseEvent) -> None:
        offset = event.get_content_offset(self)
        if at := self._window.hex_at(*offset) if self._window and offset is not None else None:
            self.cursor = at
            self.action_step(0, 0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._point(event)
        self.corner = self.cursor

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button:
            self._point(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """A drag draws a room, or a corridor if it is one hex wide. With the right button it draws rock."""
        self._point(event)
        if self.corner and self.corner != self.cursor:
            is_thin = self.corner.row == self.cursor.row or self.corner.column == self.cursor.column
            self.draw("x" if event.button == 3 else "c" if is_thin else "r")
        self.corner = None
        self.action_step(0, 0)

    def on_resize(self) -> None:
        self.action_step(0, 0)

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.action_step(0, 0)

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else Strip([])
        return row.adjust_cell_length(self.size.width).apply_style(self.rich_style)
