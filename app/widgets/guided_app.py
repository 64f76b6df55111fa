"""F1 on every screen of the GM's programs, and the part of the guide that each screen calls for."""

from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from app.text.lines import Line
from app.widgets.base_app import BaseApp

T = TypeVar("T")

TOPIC_OF_SCREEN = {
    "AdventureEditor": "Changing it",
    "Amendment": "Looking back",
    "Bestiary": "Monsters",
    "EffectQuestion": "Saying what happens",
    "Figures": "A character with no sheet",
    "Finds": "What happened last time?",
    "Forecast": "Rules and odds",
    "Improvise": "Improvising",
    "OwnRowForm": "Saying what happens",
    "Paste": "Bringing in a group",
    "RecapPage": "A campaign",
    "SeatsPage": "The players' screens",
    "Settings": "Rules and odds",
    "SheetForm": "Bringing in a group",
    "Summaries": "How did the fight go?",
    "Training": "Levels",
    "Viewer": "The review",
}
"""English headings by the name of a screen's class: naming them spares the start their imports."""


class GuidedApp(BaseApp[T]):
    """A program in which F1 opens the guide, over any dialog."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "guide", priority=True)]

    def usual_topic(self) -> str:
        """The guide's heading for when no open screen has its own."""
        return "A first evening"

    def keys_and_commands(self, typed: str) -> list[Line]:
        """The guide's last page, or what of it fits a search."""
        return []

    def action_guide(self) -> None:
        from app.widgets.guide_reader import GuideReader  # The first paint need not wait for it.

        if isinstance(self.screen, GuideReader):
            self.screen.go_on()
            return
        names = (kind.__name__ for screen in reversed(self.screen_stack) for kind in type(screen).__mro__)
        topic = next(filter(None, map(TOPIC_OF_SCREEN.get, names)), "") or self.usual_topic()
        self.push_screen(GuideReader(topic, self.keys_and_commands))
