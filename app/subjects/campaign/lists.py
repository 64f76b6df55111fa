"""The notes, the people and the party's record, as lines to read."""

from collections.abc import Iterable
from itertools import groupby

from app.text.glossary import clock, term
from app.text.language import N_, _
from app.text.lines import Line, Span, heading, spans, text_line
from engine.campaign.notes import Note, Notes, identity, notes_on
from engine.campaign.people import people
from engine.campaign.record import Heading, Point
from engine.core.spelling import fold
from engine.core.state import DAY, State

_HEADINGS: dict[Heading, str] = {"quest": N_("Quests"), "clue": N_("Clues"), "debt": N_("Debts")}


def note_line(note: Note) -> Line:
    if note.struck:
        return text_line(f"✗ {note.text}", "dim")
    when = "" if note.due is None else f"{clock(note.due)}: "
    return Line((Span(f"! {when}", "warning") if note.open else Span("· ", "dim"), Span(note.text)))


def open_threads(notes: Iterable[Note]) -> list[Line]:
    """Those that wait for a time come last, the soonest first."""
    threads = sorted((note for note in notes if note.open), key=lambda note: note.due or 0)
    return [heading(_("Open threads")), *map(note_line, threads)] if threads else []


def notes_lines(state: State, text: str = "") -> list[Line]:
    """The open threads, and then the others day by day, the latest day first."""
    notes = [note for note in state.part(Notes).notes if has_words(note.text, text)]
    lines = open_threads(notes)
    days = groupby((note for note in notes if not note.open), lambda note: note.clock // DAY + 1)
    for day, of_the_day in reversed([(day, list(each)) for day, each in days]):
        lines += [heading(_("Day {day}").format(day=day)), *map(note_line, of_the_day)]
    return lines


def has_words(text: str, words: str) -> bool:
    return all(word in fold(text) for word in fold(words).split())


def people_lines(state: State) -> list[Line]:
    lines = []
    for absent in reversed(people(state)):
        person = absent.creature
        facts = _("{side}, {hp} hp, last seen on {clock}").format(
            side=term(state.book, person.side), hp=f"{person.hp}/{person.sheet.hp}", clock=clock(absent.since)
        )
        lines.append(
            Line(spans("{who} {facts}", who=Span(person.label, person.side), facts=Span(facts, "dim")))
        )
        notes = [*notes_on(state, identity(person), person.label)]
        lines += [note_line(note)._replace(kind="detail") for note in notes[2::-1]]
    return lines


def record_lines(points: Iterable[Point]) -> list[Line]:
    lines, points = [], list(points)
    for kind, title in _HEADINGS.items():
        if own := [text_line(f"· {point.text}") for point in points if point.heading == kind]:
            lines += [heading(_(title)), *own]
    return lines
