"""The whole session as one row, on which the encounters are thick and a click jumps."""

from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from app.review.timeline import Timeline
from app.widgets.styles import strip_of, styled


class Track(Widget):
    DEFAULT_CSS = "Track { height: 1; margin: 0 1; }"
    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, at: int) -> None:
            super().__init__()
            self.at = at

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self.timeline = timeline

    def _frame_at(self, column: int) -> int:
        return round(column * (len(self.timeline.frames) - 1) / max(1, self.size.width - 1))

    def render_line(self, y: int) -> Strip:
        frames, width = self.timeline.frames, self.size.width
        here = round(self.timeline.at * (width - 1) / max(1, len(frames) - 1))
        cells, last = [], 0
        for column in range(width):
            encounter = frames[self._frame_at(column)].encounter
            mark = str(encounter % 10) if encounter not in (0, last) else "━" if encounter else "─"
            cells.append(styled("●" if column == here else mark, "key" if column <= here else "dim"))
            last = encounter
        return strip_of(Text(end="").join(cells), width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(self._frame_at(event.x)))
