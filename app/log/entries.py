"""The log of a whole entry, whatever its kind."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from app.log.played import in_brief
from app.log.respelling import as_read
from app.log.story import tell_events
from app.text.glossary import sentence
from app.text.language import _
from app.text.lines import Line, Span, spans
from engine.core.events import Event
from engine.core.history import Entry, History, LinePlayed, Moment, Revision, Step
from engine.core.state import State


class Change(NamedTuple):
    """One command on either side of a correction."""

    revision: Revision
    old: Step
    new: Step | None
    state: State
    """The corrected state in which its turn comes."""


def line_of_step(step: Step) -> str:
    """The line of a command, in the reader's language."""
    return as_read(step.before, step.line)


def line_of_entry(history: History, number: int) -> str:
    """The line of any entry, in the reader's language."""
    return line_as_read(history, history[number], history.moments[number - 1].state)


def line_as_read(history: History, entry: Entry, before: State) -> str:
    """Also for an entry that is about to be added. A correction's command is read where it will stand."""
    for revision in entry.revisions:
        if revision.line and entry.line.endswith(revision.line):
            inner = as_read(history.moments[revision.number - 1].state, revision.line)
            return as_read(before, entry.line).removesuffix(revision.line) + inner
    return as_read(before, entry.line)


def tell_entry(history: History, number: int) -> list[Line]:
    return tell(history, history[number], history.moments[number - 1].state, history.moments[number])


def tell(history: History, entry: Entry, before: State, moment: Moment) -> list[Line]:
    """Also for an entry that is about to be added. One that came from a phone begins with a sign."""
    lines = _tell(history, entry, before, moment)
    if entry.seat and lines:
        lines[0] = lines[0]._replace(spans=(Span("☎ ", "dim"), *lines[0].spans))
    return lines


def _tell(history: History, entry: Entry, before: State, moment: Moment) -> list[Line]:
    if entry.events and isinstance(entry.events[0], LinePlayed):
        return list(in_brief(Step(0, entry.line, before, entry.events, moment.state)))
    if entry.kind == "do":
        return _tell_command(entry.line, before, entry.events)
    if entry.kind == "amend":
        lines = [Line(spans(_("Correction: {line}"), "warning", line=line_as_read(history, entry, before)))]
        for change in changes(history, entry, moment):
            lines += [tell_fate(change), *(tell_step(change.new) if change.new else ())]
        if lost := [str(revision.number) for revision in entry.revisions if revision.fate == "lost"]:
            lines.append(Line(spans(_("Entries left out: {numbers}"), "bad", numbers=", ".join(lost))))
        return lines
    subject = line_of_entry(history, moment.subject)
    template = _("Undone: {line}") if entry.kind == "undo" else _("Redone: {line}")
    return [Line(spans(template, "warning", line=subject))]


def tell_step(step: Step) -> list[Line]:
    """In full. Each line that it played is told as if it had been typed."""
    lines: list[Line] = []
    for mark, part in step.parts():
        if mark:
            lines += [*tell_events(part.before, (mark,)), *tell_events(part.before, part.events)]
        else:
            lines += _tell_command(part.line, part.before, part.events)
    return lines


def _tell_command(line: str, before: State, events: tuple[Event, ...]) -> list[Line]:
    return tell_events(before, events) or [Line((Span(as_read(before, line), "dim"),))]


def changes(history: History, correction: Entry, moment: Moment) -> Iterator[Change]:
    """What a correction does to each command that it revises. `moment` is the one that it leads to."""
    assert moment.standing
    revisions = {revision.number: revision for revision in correction.revisions}
    first = min(revisions, default=moment.standing.number)

    def stretch(of: Moment) -> dict[int, Step]:
        return {step.number: step for step in takewhile(lambda s: s.number >= first, of.latest_steps())}

    new, state = stretch(moment), None
    for number, old in reversed(stretch(history.moments[moment.standing.number - 1]).items()):
        state = state or old.before
        if number in revisions:
            yield Change(revisions[number], old, new.get(number), state)
        state = new[number].after if number in new else state


def tell_fate(change: Change) -> Line:
    revision, line = change.revision, line_of_step(change.new or change.old)
    if revision.fate == "lost":
        reason = sentence(change.state, revision.code, revision.details)
        template = _("Entry {number} ({line}) can no longer be done and is left out: {reason}")
        return Line(spans(template, "bad", number=revision.number, line=line, reason=reason))
    if revision.fate == "cancelled":
        template = _("Entry {number} ({line}) is cancelled")
    else:
        template = _("Entry {number} ({line}) now goes like this:")
    return Line(spans(template, "warning", number=revision.number, line=line))
