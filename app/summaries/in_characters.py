"""A summary in characters: for the screen, `drd run` and the text export."""

from math import ceil

from rich.cells import cell_len, set_cell_size

from app.summaries.report import Chart, Gauge, Grid, Summary
from app.text.language import _
from app.text.lines import Line, Span, heading, text_line

_BARS = "·▁▂▃▄▅▆▇█"
_NAME_WIDTH = 24


def headings() -> dict[str, str]:
    return {
        "deeds": _("Blows"),
        "falls": _("The fallen"),
        "chart": _("Hp over time"),
        "dice": _("Dice against expectation"),
    }


def summary_lines(summary: Summary, width: int = 78, details: bool = True) -> list[Line]:
    parts = {
        "deeds": _grid(summary.deeds),
        "falls": summary.falls,
        "chart": chart_lines(summary.chart, summary.axis, width),
        "dice": _grid(summary.dice) if details else [],
    }
    lines = [heading(summary.title), *summary.verdict, text_line(summary.facts, "dim")]
    for part, title in headings().items():
        if parts[part]:
            lines += [text_line(""), text_line(title, "strong"), *parts[part]]
    return [*lines, text_line("")]


def _fitted(name: Span, width: int) -> Span:
    text = name.text if cell_len(name.text) <= width else set_cell_size(name.text, width - 1) + "…"
    return Span(set_cell_size(text, width), name.style)


def _grid(grid: Grid) -> list[Line]:
    if not grid.rows:
        return []
    rows = [[Span(title, "dim") for title in grid.headings], *grid.rows]
    first, *widths = (max(cell_len(cell.text) for cell in column) for column in zip(*rows, strict=True))
    return [
        Line(
            (
                _fitted(name, min(first, _NAME_WIDTH)),
                *(Span(c.text.rjust(width + 2), c.style) for c, width in zip(cells, widths, strict=True)),
            )
        )
        for name, *cells in rows
    ]


def _bar(gauge: Gauge | None) -> str:
    return _BARS[min(8, ceil(8 * gauge.share))] if gauge else " "


def chart_lines(chart: Chart, axis: str, width: int = 78) -> list[Line]:
    """A row of bars for each creature, with the periods beneath."""
    if not chart.lanes:
        return []
    left = min(_NAME_WIDTH, max(len(axis), *(cell_len(lane.name.text) for lane in chart.lanes)))
    count = len(chart.periods)
    room = max(10, width - left - 3 - max(len(lane.caption) for lane in chart.lanes))
    columns = count * min(4, room // count) or room
    # Where moments must share a column, it shows the last of them.
    shown = [((column + 1) * count - 1) // columns for column in range(columns)]
    lines = [
        Line(
            (
                _fitted(lane.name, left),
                Span(" " + "".join(_bar(lane.gauges[at]) for at in shown), lane.name.style),
                Span(f"  {lane.caption}", "dim"),
            )
        )
        for lane in chart.lanes
    ]
    scale = ""
    for at, period in chart.marks:
        if (column := at * columns // count) >= len(scale) and period:
            scale = f"{scale:{column}}{period} "
    return [*lines, text_line(f"{axis:{left}} {scale}".rstrip(), "dim")] if scale else lines
