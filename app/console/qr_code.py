"""A QR code drawn in a terminal, so that it scans even where rows of text do not touch.

macOS Terminal and others leave a gap between the glyphs of two rows, but fill it with the cell's background.
So the code is drawn with backgrounds, and a half block is used only where a cell has two colours.
"""

import segno
from rich.style import Style
from rich.text import Text

_QUIET_ZONE = 4
"""Light modules on each side, as the standard asks."""
_LIGHT = 0
_COLOURS = "#ffffff", "#000000"
"""Dark on light in any theme, since not every camera inverts."""


def qr_code(url: str, width: int, height: int) -> Text:
    """The code with a row of text to a module if that fits in so many cells, and otherwise at half size."""
    rows = [list(row) for row in segno.make_qr(url, error="L").matrix_iter(border=_QUIET_ZONE)]
    fits = len(rows) <= height and 2 * len(rows) <= width
    return Text("\n", no_wrap=True).join(_full_size(rows) if fits else _half_size(rows))


def _cell(glyph: str, background: int) -> tuple[str, Style]:
    return glyph, Style(color=_COLOURS[1 - background], bgcolor=_COLOURS[background])


def _full_size(rows: list[list[int]]) -> list[Text]:
    return [Text.assemble(*(_cell("  ", module) for module in row)) for row in rows]


def _half_size(rows: list[list[int]]) -> list[Text]:
    """A cell of two colours keeps the background of the cell above, so the gap between them is no stripe."""
    light_row = [_LIGHT] * len(rows)
    lines, backgrounds = [], light_row
    for uppers, lowers in zip(rows[::2], [*rows[1::2], light_row], strict=True):
        columns = list(zip(backgrounds, uppers, lowers, strict=True))
        backgrounds = [upper if upper == lower else above for above, upper, lower in columns]
        glyphs = [
            " " if upper == lower else "▄" if upper == above else "▀" for above, upper, lower in columns
        ]
        lines.append(Text.assemble(*map(_cell, glyphs, backgrounds)))
    return lines
