"""The pane of a character's numbered choices."""

from collections.abc import Sequence

from textual import events
from textual.message import Message

from app.text.lines import Line
from app.widgets.panes.rows import Row, RowsPane
from app.widgets.styles import STYLES, fitted, styled, text_of


class Chosen(Message):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


class ChoicesPane(RowsPane):
    lines: Sequence[Line] = ()
    highlighted = 0

    def show(self, lines: Sequence[Line], highlighted: int = 0) -> None:
        self.lines, self.highlighted = lines, highlighted
        self.redraw()

    def row_to_follow(self) -> int | None:
        return self.highlighted if self.lines else None

    def lay_out(self, width: int) -> list[Row]:
        rows, unseen = [], len(self.lines) - self.size.height
        self.border_subtitle = f"↓ +{unseen}" if unseen > 0 else ""
        for at, line in enumerate(self.lines):
            text = text_of(line.spans)
            if at == self.highlighted:
                text.stylize(STYLES["chosen"], 0, len(line.spans[0].text))
            rows.append(Row(fitted(styled(f"{at + 1} ", "key") + text, width)))
        return rows

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            self.post_message(Chosen(offset.y + int(self.scroll_y) + 1))
