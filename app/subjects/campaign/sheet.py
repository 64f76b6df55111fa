"""The notes that name a creature, on its sheet, and the open threads beside the clock."""

from collections.abc import Iterator
from itertools import islice

from app.subjects.campaign.lists import note_line
from app.text.language import _
from app.text.lines import Line, Span
from app.views.sections import section, status
from engine.campaign.notes import Notes, identity, notes_on
from engine.core.state import Creature, State

_MOST_NOTES = 4


@section(15)
def _notes(state: State, creature: Creature) -> Iterator[Line]:
    yield from map(note_line, islice(notes_on(state, identity(creature), creature.label), _MOST_NOTES))


@status(95)
def _threads(state: State) -> Iterator[Span]:
    if count := sum(note.pinned and not note.struck for note in state.part(Notes).notes):
        yield Span(_("threads: {n}").format(n=count), "dim")
