"""Entries and the header as the journal's raw tables, and back."""

from engine.events import EVENTS, Event
from engine.history import Entry
from engine.plain import converter
from engine.records import frozen
from saves.reading import Raw

_TAG = "is"


@frozen(kw_only=True)
class Header:
    seed: int
    created: str = ""
    demo: bool = False
    events: tuple[Event, ...] = ()
    """How the session was set up: its rules and the rows of loaded files. This cannot be undone."""


def _dump_event(event: Event) -> Raw:
    return {_TAG: event.tag, **converter.unstructure(event)}


def _load_event(raw: Raw, _: object) -> Event:
    fields = dict(raw)
    return converter.structure(fields, EVENTS[fields.pop(_TAG)])


converter.register_unstructure_hook_func(lambda t: t is Event, _dump_event)
converter.register_structure_hook_func(lambda t: t is Event, _load_event)


def dump(record: Header | Entry) -> Raw:
    raw: Raw = converter.unstructure(record)
    return raw
