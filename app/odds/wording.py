"""Chances and means as the GM reads them."""

from app.language import _, either
from engine.house import criticals
from engine.house.ramming import Ram
from engine.odds.aims import Aim
from engine.odds.reckoning import Odds
from engine.state import State


def decimal(number: float, places: int = 1) -> str:
    text = f"{number:.{places}f}"
    return either(text, text.replace(".", ","))


def percent(chance: float, places: int = 0) -> str:
    """What is merely unlikely is never shown as impossible, nor the likely as certain."""
    step, rounded = 10**-places, round(100 * chance, places)
    if rounded == 0 < chance:
        return f"<{decimal(step, places)} %"
    if rounded == 100 and chance < 1:
        return f">{decimal(100 - step, places)} %"
    return f"{decimal(rounded, places)} %"


def _figures(state: State, aim: Aim, odds: Odds, places: int) -> list[tuple[str, str, str]]:
    """Each as its short template, its long one, and its value."""
    ram = isinstance(aim.command, Ram)
    hit = (_("floors {value}"), _("floors the target {value}")) if ram else (_("hit {value}"),) * 2
    figures = [
        (hit[0], hit[1], percent(odds.hit, places)),
        (_("{value} hp"), _("mean damage {value} hp"), decimal(odds.mean_damage, places + 1)),
    ]
    if criticals.MODULE.name in state.rules and odds.critical:
        figures.append((_("crit {value}"), _("critical {value}"), percent(odds.critical, places)))
    standing = any(state[who].status == "up" for who in aim.targets)
    if standing:
        figures.append((_("down {value}"), _("out or dead {value}"), percent(odds.takedown, places)))
    if not standing or (places and odds.kill):
        figures.append((_("dead {value}"), _("dead {value}"), percent(odds.kill, places)))
    return figures


def in_short(state: State, aim: Aim, odds: Odds) -> str:
    return " · ".join(short.format(value=value) for short, _long, value in _figures(state, aim, odds, 0))


def in_full(state: State, aim: Aim, odds: Odds) -> str:
    return " · ".join(long.format(value=value) for _short, long, value in _figures(state, aim, odds, 1))
