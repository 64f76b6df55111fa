"""Text with meaning attached, which each screen and export styles in its own way."""

from collections.abc import Iterable
from string import Formatter
from typing import Literal, NamedTuple

from app.text.agreement import agreeing

Style = Literal["", "party", "enemy", "neutral", "strong", "good", "bad", "warning", "dim", "die", "typed"]


class Span(NamedTuple):
    text: str
    style: Style = ""


class Routine(NamedTuple):
    """What the running log makes of a line: those with one heading fold into a list of their items."""

    heading: str
    item: str


IN_THE_KEY = Routine("", "key")
"""It is left out, since the pane beside the log shows it."""
MOVE = Routine("", "move")
"""What the same creature does next joins it."""


class Line(NamedTuple):
    spans: tuple[Span, ...]
    kind: Literal["main", "detail", "heading"] = "main"
    routine: Routine | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def __str__(self) -> str:
        return {"main": "{}", "detail": "    {}", "heading": "== {} =="}[self.kind].format(self.text)


Piece = str | int | Span | tuple[Span, ...]


def _text_of(value: Piece) -> str | int:
    if isinstance(value, Span):
        return value.text
    return value if isinstance(value, str | int) else "".join(span.text for span in value)


def spans(template: str, style: Style = "", /, **values: Piece) -> tuple[Span, ...]:
    """Fill in a template. The values are never read as templates or markup themselves."""
    made: list[Span] = []
    for literal, name, forms, _ in Formatter().parse(template):
        made.append(Span(literal, style))
        value = values[name] if name else ""
        if forms:
            value = agreeing(forms, _text_of(value))
        if isinstance(value, str | int):
            value = Span(str(value), style)
        made += [value] if isinstance(value, Span) else value
    return tuple(span for span in made if span.text)


def text_line(text: str, style: Style = "") -> Line:
    return Line((Span(text, style),))


def heading(text: str) -> Line:
    return Line((Span(text, "strong"),), "heading")


def listed(parts: Iterable[Span], comma: Style = "dim") -> tuple[Span, ...]:
    return tuple(span for part in parts for span in (Span(", ", comma), part))[1:]


def entry(name: str, text: str) -> Line:
    """A line of a sheet."""
    return Line((Span(f"{name} ", "dim"), Span(text)))
