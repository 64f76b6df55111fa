"""The players' view as JSON: a public interface, to which keys may be added and from which none may go."""

from typing import Any

from attrs import asdict

from app.audience.view import Figure, PlayersView
from engine.dungeon.memory import Look, PlayersMap

Json = dict[str, Any]
_DOORS: tuple[Look, ...] = ("open", "shut")


def _creature(figure: Figure) -> Json:
    seen = {
        "name": figure.name,
        "side": figure.side,
        "status": figure.status,
        "wounds": figure.wounds,
        "conditions": list(figure.conditions),
        "bleeding": figure.bleeding,
        "away": figure.away,
        "hex": str(figure.token.at) if figure.token else None,
    }
    return seen | (asdict(figure.numbers) if figure.numbers else {})


def _dungeon(drawn: PlayersMap) -> Json:
    doors = {at: look for look in _DOORS for at in drawn.looks.get(look, ())}
    return {"seen": list(map(str, drawn.seen)), "doors": {str(at): doors[at] for at in sorted(doors)}}


def players_json(view: PlayersView) -> Json:
    return {
        "round": view.round,
        "active": view.active.name if view.active else None,
        "next": view.following.name if view.following else None,
        "order": [turn.name for turn in view.order],
        "clock": view.clock,
        "creatures": [_creature(figure) for figure in view.figures],
        "dungeon": _dungeon(view.dungeon) if view.dungeon else None,
    }
