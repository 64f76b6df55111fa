"""`help`: the guide, opened at the keys and commands or at what fits a word."""

from typing import TYPE_CHECKING

from app.widgets.guide_reader import GuideReader

if TYPE_CHECKING:
    from app.console.console import Console


def show(console: "Console", about: str = "") -> None:
    console.push_screen(GuideReader("", console.keys_and_commands, about))
