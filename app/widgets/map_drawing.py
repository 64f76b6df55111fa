"""Drawing a part of the map in characters, at any zoom. Every second row is shifted by half a hex."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from app.views.map import MapView, TokenView
from app.widgets.styles import STYLES
from engine.board.areas import NOWHERE, Area, set_bits
from engine.board.hexes import Hex, column_name

RULER = 3
_ARROWS = "→↗↖←↙↘"
_NO_FRAME = str.maketrans(dict.fromkeys("▛▀▜▌▐▙▄▟", " "))
_INK = "#16151a"


class Zoom(NamedTuple):
    """A hex's size in characters."""

    width: int
    height: int
    shrink: int = 0
    """If set, half a character stands for so many hexes each way."""

    def size_of(self, columns: int, rows: int) -> tuple[int, int]:
        if self.shrink:
            return -(-columns // self.shrink), -(-rows // (2 * self.shrink))
        return columns * self.width + self.width // 2, rows * self.height

    def room_in(self, width: int, height: int) -> tuple[int, int]:
        """How many columns and rows fit."""
        if self.shrink:
            return width * self.shrink, height * 2 * self.shrink
        return max(1, (width - self.width // 2) // self.width), max(1, height // self.height)


HUGE, LARGE, NEAR, COMPACT, TINY = Zoom(6, 3), Zoom(4, 2), Zoom(4, 1), Zoom(2, 1), Zoom(1, 1)


class Window(NamedTuple):
    zoom: Zoom
    corner: Hex
    columns: int
    rows: int
    ruled: bool
    margin: tuple[int, int] = (0, 0)
    """The empty characters to its left and above it."""

    def hex_at(self, x: int, y: int) -> Hex | None:
        zoom = self.zoom
        x, y = x - self.margin[0] - RULER * self.ruled, y - self.margin[1] - self.ruled
        if zoom.shrink:
            return Hex(self.corner.column + x * zoom.shrink, self.corner.row + 2 * y * zoom.shrink)
        row = self.corner.row + y // zoom.height
        column = self.corner.column + (x - zoom.width // 2 * (row % 2)) // zoom.width
        return Hex(column, row) if y >= 0 else None


class _Light(NamedTuple):
    """How a hex is drawn that is in sight, remembered, or unknown to the players."""

    floor: Style
    rock: Style
    dot: str
    stone: str


_OPEN = _Light(STYLES["dim"], STYLES["dim"], "·", "▒")
# Every ground is a colour that a terminal of 256 has too. A dark brown would turn olive there.
_LIT = _Light(Style(color="#d7af5f", bgcolor="#303030"), Style(color="#d7af87", bgcolor="#585858"), "·", "▓")
_KNOWN = _Light(
    Style(color="#6c6c6c", bgcolor="#1c1c1c"), Style(color="#6c6c6c", bgcolor="#303030"), "·", "▒"
)
_AIMED = Style(bgcolor="#5f0000")
_UNKNOWN = _Light(Style(color="#45424e"), Style(color="#4d4957"), "·", "░")
_DOOR = Style(color=_INK, bgcolor="#c98f3d", bold=True)
_SIGNS = {
    "shut": ("+", _DOOR),
    "locked": ("L", Style(color=_INK, bgcolor="#d9694f", bold=True)),
    "secret": ("S", Style(color=_INK, bgcolor="#a488cc", bold=True)),
    "open": ("□", STYLES["key"]),
    "up": ("▲", STYLES["typed"]),
    "down": ("▼", STYLES["typed"]),
    "trap": ("!", STYLES["bad"]),
    "hidden trap": ("^", STYLES["bad"]),
    "spent": ("^", STYLES["dim"]),
    "oil": ("≈", Style(color="#d8c47a", bold=True)),
    "fire": ("♨", Style(color="#ffe08a", bgcolor="#b5401f", bold=True)),
    "fallen": ("×", STYLES["dim"]),
    "left": ("&", STYLES["enemy"]),
    "waiting": ("", Style(color="#e8926b", italic=True)),
    "number": ("", STYLES["die"]),
    "reach": ("+", Style(color="#8cc265", bold=True)),
}
_CURSOR = Style(color="#f3e9cf", bgcolor=_INK, bold=True, reverse=True)


def _bits(area: Area, row: int, first: int, count: int) -> int:
    return area.rows.get(row, 0) >> first & (1 << count) - 1


def _token(
    token: TokenView, zoom: Zoom, selected: bool, floor: Style, mark: str = ""
) -> tuple[list[str], Style]:
    """`mark` goes before its letters, where there is room."""
    sign, tag = "×" if token.down else _ARROWS[token.facing], mark * (zoom.width > 2) + token.tag
    style = (
        floor
        + STYLES["dim" if token.down else token.side]
        + Style(italic=token.hidden, underline=token.hidden)
    )
    if zoom.height > 1:
        plain, text = token.down or token.hidden, tag + sign
        rows = ["▛▀▀▀▀▜", f"▌{text:^4.4}▐", "▙▄▄▄▄▟"] if zoom.height > 2 else [f"{text:▌>4.4}", "▙▄▄▄"]
        rows = [row.translate(_NO_FRAME) for row in rows] if plain else rows
        return rows, style + Style(reverse=not plain, color=_CURSOR.color if selected else None)
    short = {1: "×" if token.down else tag[0], 2: tag[0] + ("×" if token.down else tag[-1])}
    text = short.get(zoom.width) or (tag + sign)[: zoom.width].rjust(zoom.width)
    return [text], style + Style(reverse=selected)


def _mark(view: MapView, token: TokenView) -> str:
    """Whether it is a friend in an area, is aimed at, or stands over one of the fallen."""
    if token.id in view.aimed.creatures:
        return "!" if token.id in view.aimed.friends else "*"
    return "×" * any(other.down and other.at == token.at and other is not token for other in view.tokens)


def _cell(look: str, label: str, light: _Light, zoom: Zoom) -> tuple[list[str], Style]:
    if look == "rock":
        return [light.stone * zoom.width] * zoom.height, light.rock
    sign, style = _SIGNS.get(look) or (light.dot if look else "", Style())
    text = (sign or label)[-zoom.width :]
    rows = [" " * zoom.width] * zoom.height
    rows[(zoom.height - 1) // 2] = text.rjust(zoom.width // 2 + 1 if zoom.width > 2 else 0).ljust(zoom.width)
    return rows, light.floor + style if look else style


def _header(window: Window) -> list[Segment]:
    """Two letters need a gap, so a narrow hex has every second or third name."""
    width, first = window.zoom.width, window.corner.column
    text = [" "] * (window.columns * width + RULER)
    every = -(-(2 if first + window.columns <= 26 else 3) // width)
    for column in range(first, first + window.columns):
        if not column % every:
            x = (column - first) * width + (width // 2 if width > 2 else 0)
            text[x : x + len(column_name(column))] = column_name(column)
    return [Segment(" " * RULER + "".join(text), STYLES["dim"])]


def _hex_rows(
    view: MapView, window: Window, selected: Collection[int], reach: Collection[Hex], cursor: Hex | None
) -> Iterator[list[Segment]]:
    zoom, (first, top), count = window.zoom, window.corner, window.columns
    tokens = {token.at: token for token in sorted(view.tokens, key=lambda t: (not t.down, t.id in selected))}
    marked = {at.row for at in (*tokens, *view.aimed.area, *filter(None, [cursor]))}
    reached, drawn = Area.of(reach), dict[tuple[str, str, int], tuple[list[str], Style]]()
    lights = (_UNKNOWN, _KNOWN, _LIT, _LIT) if view.in_dungeon else (_OPEN,)
    for row in range(top, top + window.rows):
        looks, cells = [""] * count, []
        for look, area in view.layers:
            for x in set_bits(_bits(area, row, first, count)):
                looks[x] = look
        for x in set_bits(_bits(reached, row, first, count)):
            looks[x] = "reach" if looks[x] == "floor" else looks[x]
        seen, visible = (_bits(area or NOWHERE, row, first, count) for area in (view.seen, view.visible))
        for x, look in enumerate(looks):
            light = (seen >> x & 1) + 2 * (visible >> x & 1)
            key = (
                look,
                view.labels.get(Hex(first + x, row), "") if look in ("number", "waiting") else "",
                light,
            )
            cell = drawn.get(key) or drawn.setdefault(key, _cell(look, key[1], lights[light], zoom))
            if row in marked:
                at = Hex(first + x, row)
                if token := tokens.get(at):
                    cell = _token(token, zoom, token.id in selected, lights[light].floor, _mark(view, token))
                if at in view.aimed.area:
                    cell = cell[0], cell[1] + _AIMED
                if cursor == (first + x, row):
                    cell = cell[0], _CURSOR
            cells.append(cell)
        for y in range(zoom.height):
            name = str(row + 1) if y == (zoom.height - 1) // 2 else ""
            lead = (name.rjust(RULER - 1).ljust(RULER) if window.ruled else "") + " " * (
                zoom.width // 2 * (row % 2)
            )
            runs = groupby(cells, lambda cell: cell[1])
            yield [
                Segment(lead, STYLES["dim"]),
                *(Segment("".join(c[0][y] for c in run), s) for s, run in runs),
            ]


def _shrunk_rows(view: MapView, window: Window, cursor: Hex | None) -> Iterator[list[Segment]]:
    """A character is two dots, each in the colour of the most telling thing under it."""
    step, (first, top) = window.zoom.shrink, window.corner
    floor = NOWHERE
    for look, area in view.layers:
        floor |= area if look not in ("rock", "secret") else NOWHERE
    stairs = [area for look, area in view.layers if look in ("up", "down")]
    paints = [
        *((floor, "#3a3744"), (floor & view.seen, "#7d7789"), (floor & (view.visible or NOWHERE), "#b3a17b")),
        *((area, "#7fd4c1") for area in stairs),
    ]
    signs = {t.at: ("@" if t.side == "party" else "&", STYLES[t.side]) for t in view.tokens if not t.down}
    signs |= {cursor: ("+", _CURSOR)} if cursor else {}
    placed = {((at.column - first) // step, (at.row - top) // (2 * step)): sign for at, sign in signs.items()}

    def dots(row: int) -> list[str]:
        colours = [_INK] * -(-window.columns // step)
        for area, colour in paints:
            bits = 0
            for each in range(row, row + step):
                bits |= _bits(area, each, first, len(colours) * step)
            for x in set_bits(bits):
                colours[x // step] = colour
        return colours

    for y, row in enumerate(range(top, top + window.rows, 2 * step)):
        pairs = enumerate(zip(dots(row), dots(row + step), strict=True))
        yield [
            Segment(*(placed.get((x, y)) or ("▀", Style.parse(f"{up} on {down}")))) for x, (up, down) in pairs
        ]


def draw_map(
    view: MapView,
    window: Window,
    selected: Collection[int] = (),
    reach: Collection[Hex] = (),
    cursor: Hex | None = None,
) -> list[list[Segment]]:
    if window.zoom.shrink:
        rows = list(_shrunk_rows(view, window, cursor))
    else:
        rows = [
            *([_header(window)] if window.ruled else []),
            *_hex_rows(view, window, selected, reach, cursor),
        ]
    left, top = window.margin
    return [*([] for _ in range(top)), *([Segment(" " * left), *row] for row in rows)]
