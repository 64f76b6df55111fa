"""Colours, and spans as Rich text. Nothing is told by colour alone."""

from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.style import Style, StyleType
from rich.text import Span as TextSpan
from rich.text import Text
from textual.strip import Strip
from textual.theme import Theme

from app.text.lines import Line, Span

THEME = Theme(
    name="drd",
    primary="#d9a648",
    secondary="#6cb6d9",
    accent="#d9a648",
    foreground="#ddd6c8",
    background="#16151a",
    surface="#1e1d24",
    panel="#2b2933",
    success="#8cc265",
    warning="#e5c07b",
    error="#ef6b62",
    variables={
        "frame": "#57535f",
        "scrollbar": "#6c6c6c",
        "scrollbar-background": "#262626",
        "block-cursor-foreground": "#16151a",
    },
)

STYLES = {
    "": Style(),
    "party": Style(color="#6cb6d9", bold=True),
    "enemy": Style(color="#e8926b", bold=True),
    "neutral": Style(color="#b99be0", bold=True),
    "strong": Style(bold=True),
    "good": Style(color="#8cc265"),
    "bad": Style(color="#ef6b62", bold=True),
    "warning": Style(color="#e5c07b"),
    "dim": Style(color="#958f9e"),
    "die": Style(color="#f3e9cf", bold=True),
    "typed": Style(color="#7fd4c1", bold=True),
    "key": Style(color="#d9a648", bold=True),
    "chosen": Style(reverse=True),
}

_CONSOLE = Console(color_system=None, legacy_windows=False)


def text_of(spans: Iterable[Span]) -> Text:
    """A user's text is never read as markup."""
    return Text.assemble(*((span.text, STYLES[span.style]) for span in spans), end="")


def styled(text: str, style: str = "") -> Text:
    return Text.assemble((text, STYLES[style]), end="")


def wrapped(line: Line, width: int) -> list[Text]:
    """A line broken to the width, with a hanging indent."""
    text = text_of(line.spans)
    if line.kind == "heading":
        text = Text.assemble(styled("── ", "dim"), text, " ")
        return [text + styled("─" * max(0, width - text.cell_len), "dim")]
    indent = 2 if line.kind == "detail" else 0
    if text.cell_len + indent <= width:
        return [Text(" " * indent) + text]
    first, *rest = text.wrap(_CONSOLE, max(4, width - indent - 2))
    return [Text(" " * indent) + first, *(Text(" " * (indent + 2)) + row for row in rest)]


def paragraphs(lines: Iterable[Line]) -> Text:
    """For a widget that wraps by itself."""
    return Text("\n").join(
        Text("  " if line.kind == "detail" else "") + text_of(line.spans) for line in lines
    )


def fitted(text: Text, width: int) -> Text:
    """Cut with an ellipsis, or padded."""
    text = text.copy()
    text.truncate(max(0, width), overflow="ellipsis", pad=True)
    return text if width > 0 else Text()


def fitted_label(label: str, style: str, width: int) -> Text:
    """A twin's number or letter is what tells it apart, so that is never what is cut."""
    name, _, twin = label.rpartition(" ")
    if cell_len(label) > width > len(twin) + 2 and name and len(twin) <= 4:
        label = set_cell_size(name, width - cell_len(twin) - 1) + "…" + twin
    return fitted(styled(label, style), width)


def strip_of(text: Text, width: int, base: Style) -> Strip:
    return _strip(text.plain, text.style, tuple(text.spans), width, base)


@lru_cache(2_000)
def _strip(plain: str, style: StyleType, spans: tuple[TextSpan, ...], width: int, base: Style) -> Strip:
    """Most rows come back, as the turn goes round."""
    text = Text(plain, style, spans=list(spans))
    return Strip(list(text.render(_CONSOLE))).adjust_cell_length(width).apply_style(base)


def health_style(share: float) -> str:
    return "good" if share > 2 / 3 else "warning" if share >= 1 / 3 else "bad"


def bar(share: float, width: int) -> Text:
    """Anything short of whole shows a gap, and anything alive shows a block."""
    full = 0 if share <= 0 else width if share >= 1 else max(1, min(width - 1, round(share * width)))
    return styled("■" * full, health_style(share)) + styled("·" * (width - full), "dim")
