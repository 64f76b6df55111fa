"""Chances and means as the GM reads them."""

from collections.abc import Iterator
from typing import NamedTuple

from app.commands.requests import Answered
from app.text.glossary import decimal
from app.text.language import _
from app.text.lines import Line, Span, spans, text_line
from engine.core.state import State
from engine.house.ramming import Ram
from engine.odds.attempts import Attempt
from engine.odds.exact import Odds

_IN_JSON = ("hit", "mean_damage", "takedown", "critical")


def percent(chance: float, places: int = 0) -> str:
    """What is merely unlikely is never shown as impossible, nor the likely as certain."""
    step, rounded = 10**-places, round(100 * chance, places)
    if rounded == 0 < chance:
        return f"<{decimal(step, places)} %"
    if rounded == 100 and chance < 1:
        return f">{decimal(100 - step, places)} %"
    return f"{decimal(rounded, places)} %"


class _Figure(NamedTuple):
    short: str
    long: str
    value: str


def _success(attempt: Attempt) -> tuple[str, str]:
    if isinstance(attempt.command, Ram):
        return _("floors {value}"), _("floors the target {value}")
    return (_("works {value}"),) * 2 if attempt.magic else (_("hit {value}"),) * 2


def _figures(state: State, attempt: Attempt, odds: Odds, places: int) -> Iterator[_Figure]:
    yield _Figure(*_success(attempt), percent(odds.hit, places))
    if attempt.magic and not (odds.mean_damage or odds.kill):
        return
    yield _Figure(_("{value} hp"), _("mean damage {value} hp"), decimal(odds.mean_damage, places + 1))
    if odds.critical:
        yield _Figure(_("crit {value}"), _("critical {value}"), percent(odds.critical, places))
    standing = any(state[who].status == "up" for who in attempt.targets)
    if standing:
        yield _Figure(_("down {value}"), _("out or dead {value}"), percent(odds.takedown, places))
    if not standing or (places and odds.kill):
        yield _Figure(_("dead {value}"), _("dead {value}"), percent(odds.kill, places))


def in_short(state: State, attempt: Attempt, odds: Odds) -> str:
    return " · ".join(figure.short.format(value=figure.value) for figure in _figures(state, attempt, odds, 0))


def in_full(state: State, attempt: Attempt, odds: Odds, command: str) -> Answered:
    lines = [
        Line(spans(figure.long, value=Span(figure.value, "strong")), "detail")
        for figure in _figures(state, attempt, odds, 1)
    ]
    return Answered([text_line(command), *lines], {"odds": {key: getattr(odds, key) for key in _IN_JSON}})
