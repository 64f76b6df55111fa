"""The log of a whole entry, whatever its kind."""

from app.language import _
from app.log.lines import Line, Span, spans
from app.log.story import tell_events
from engine.history import Entry, History, Moment
from engine.state import State


def tell_entry(history: History, number: int) -> list[Line]:
    return tell(history, history[number], history.moments[number - 1].state, history.moments[number])


def tell(history: History, entry: Entry, before: State, moment: Moment) -> list[Line]:
    """Also for an entry that is about to be added."""
    if entry.kind == "do":
        return tell_events(before, entry.events) or [Line((Span(entry.line, "dim"),))]
    subject = history[moment.subject].line
    template = _("Undone: {line}") if entry.kind == "undo" else _("Redone: {line}")
    return [Line(spans(template, "warning", line=subject))]
