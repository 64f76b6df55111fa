"""The figures of each encounter and of the session, the latest encounter first."""

from typing import TYPE_CHECKING

from app.summaries.chapters import encounters
from app.widgets.pages import Summaries

if TYPE_CHECKING:
    from app.console.console import Console


def show(console: "Console") -> None:
    history = console.session.history
    console.push_screen(Summaries(history, len(encounters(history.steps()))))
