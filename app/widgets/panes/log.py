"""The dice log. It tells and wraps only the blocks that are in sight, counting back from the last."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from app.log.blocks import Block, Blocks
from app.widgets.styles import STYLES, strip_of, styled, wrapped

_STRUCK = STYLES["dim"] + Style(strike=True, bold=False)
_WHEEL = 3


class LogPane(Widget):
    DEFAULT_CLASSES = "pane"
    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.blocks: Blocks = ()
        self.rows: list[Strip] = []
        """Those in sight."""
        self._back = 0
        self._wrapped: dict[int, tuple[Block, list[Strip]]] = {}
        self._shape, self._laid_out_for = (0, 0), Size()

    def show(self, blocks: Blocks) -> None:
        """Also goes back to the end."""
        self.blocks, self._back = blocks, 0
        self._lay_out()

    def scroll_rows(self, rows: int) -> None:
        """Negative is towards the beginning."""
        self._back = max(0, self._back - rows)
        self._lay_out()

    def page(self, direction: int) -> None:
        self.scroll_rows(direction * max(1, self.size.height - 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_rows(-_WHEEL)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_rows(_WHEEL)

    def _lay_out(self) -> None:
        width, height = self._laid_out_for = self.size
        if not width:
            return
        shape = width, len(str(len(self.blocks)))
        if shape != self._shape or len(self._wrapped) > 2_000:
            self._shape, self._wrapped = shape, {}
        backwards: list[Strip] = []
        for index in reversed(range(len(self.blocks))):
            if len(backwards) >= self._back + height:
                break
            backwards += reversed(self._rows_of(index, self._back + height))
        self._back = max(0, min(self._back, len(backwards) - height))
        self.rows = backwards[self._back : self._back + height][::-1]
        if self._back:
            self.rows[-1] = self._strip(styled(f"↓ {self._back}".rjust(width), "key"))
        self.refresh()

    def _strip(self, text: Text) -> Strip:
        return strip_of(text, self.size.width, self.rich_style)

    def _rows_of(self, index: int, most: int) -> list[Strip]:
        """Of a long block, only the end. Its first line here is one that stays out of sight."""
        block = self.blocks[index]
        block = block._replace(lines=block.lines[-most - 1 :])
        if index in self._wrapped and self._wrapped[index][0] == block:
            return self._wrapped[index][1]
        width, digits = self._shape
        gutter = 0 if block.number is None else digits + 1
        rows = [row for line in block.lines for row in wrapped(line, width - gutter)]
        if block.struck:
            rows = [Text.assemble((row.plain, _STRUCK), end="") for row in rows]
        if gutter:
            number = f"{block.number:>{digits}}" + ("×" if block.struck else " ")
            rows = [styled(" " * gutter if y else number, "dim") + row for y, row in enumerate(rows)]
        self._wrapped[index] = block, list(map(self._strip, rows))
        return self._wrapped[index][1]

    def render_line(self, y: int) -> Strip:
        if self.size != self._laid_out_for:
            self._lay_out()
        return self.rows[y] if y < len(self.rows) else Strip.blank(self.size.width, self.rich_style)
