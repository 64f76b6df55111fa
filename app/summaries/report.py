"""A summary as plain values, which the screen and each export draw in their own way."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from app.text.lines import Line, Span


class Grid(NamedTuple):
    """A table whose first column is names."""

    headings: list[str]
    rows: list[list[Span]]


class Gauge(NamedTuple):
    """One creature's health at one moment."""

    name: Span
    share: float
    text: str


class Lane(NamedTuple):
    name: Span
    gauges: list[Gauge | None]
    """None while it is not there."""

    @property
    def caption(self) -> str:
        texts = [gauge.text for gauge in self.gauges if gauge]
        return f"{texts[0]} → {texts[-1]}" if texts[0] != texts[-1] else texts[0]


class Chart(NamedTuple):
    """Health over time. Time moves on whenever somebody's health or the period changes."""

    lanes: list[Lane]
    periods: list[str]
    """For each moment, its round or encounter; empty between them."""

    @property
    def marks(self) -> list[tuple[int, str]]:
        """Where each period starts."""
        return [(at, name) for at, name in enumerate(self.periods) if not at or name != self.periods[at - 1]]


class Summary(NamedTuple):
    title: str
    facts: str
    deeds: Grid
    falls: list[Line]
    chart: Chart
    axis: str
    """What the chart's periods are."""
    dice: Grid = Grid([], [])
    deviations: Sequence[float] = ()
    """One for each row of `dice`, in standard deviations."""
    verdict: Sequence[Line] = ()
    """The few sentences with which it opens."""


def chart_of(moments: Iterable[tuple[str, Mapping[Hashable, Gauge]]]) -> Chart:
    """From each moment's period and everybody's health. Moments that change neither leave no trace."""
    kept: list[tuple[str, Mapping[Hashable, Gauge]]] = []
    names: dict[Hashable, Span] = {}
    for moment in moments:
        if not kept or moment != kept[-1]:
            kept.append(moment)
            names |= {who: gauge.name for who, gauge in moment[1].items()}
    lanes = [Lane(name, [gauges.get(who) for _period, gauges in kept]) for who, name in names.items()]
    return Chart(sorted(lanes, key=lambda lane: lane.name.style != "party"), [period for period, _ in kept])
