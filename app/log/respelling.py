"""Played lines in the reader's language. Saves keep them as they were typed, or in English."""

from collections.abc import Callable

from app.text.language import current
from engine.core.state import State

Respeller = Callable[[State, str], str]

_RESPELLERS: dict[str, Respeller] = {}


def respells(language: str, respeller: Respeller) -> None:
    """Register what puts a line into a language. That takes the grammar, which the log cannot import."""
    _RESPELLERS[language] = respeller


def as_read(state: State, line: str) -> str:
    """Return a line that was played in this state, as it is shown to the reader."""
    respeller = _RESPELLERS.get(current())
    return respeller(state, line) if respeller else line
