"""Gear laid aside on a creature's row; light and a chase beside the clock."""

from collections.abc import Iterator

from app.text.glossary import duration, name_of
from app.text.language import _
from app.text.lines import Span
from app.views.sections import badges, status
from engine.adventuring.camping import is_disarmed
from engine.adventuring.chases import pursuit
from engine.adventuring.light import flames
from engine.core.state import SHIFT, Creature, State


@badges(60)
def _badges(state: State, creature: Creature) -> Iterator[Span]:
    if is_disarmed(creature):
        yield Span(_("gear laid aside"), "warning")


@status(60)
def _notes(state: State) -> Iterator[Span]:
    if timed := [flame for flame in flames(state) if flame.left]:
        longest = max(timed, key=lambda flame: flame.left or 0)
        left = longest.left or 0
        yield Span(
            f"{name_of(state.book, longest.name)} {duration(left)}", "warning" if left <= SHIFT else ""
        )
    if lead := pursuit(state).lead:
        yield Span(_("chase, lead {lead}").format(lead=lead), "warning")
