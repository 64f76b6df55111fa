"""Entries and the header as the journal's raw tables, and back."""

from pathlib import Path

from attrs import frozen

from engine.core.events import EVENTS, Event
from engine.core.history import Entry
from engine.core.refusal import Refusal
from engine.core.serialising import converter
from saves.reading import Raw

_TAG = "is"


@frozen(kw_only=True)
class Header:
    seed: int
    created: str = ""
    demo: bool = False
    evening: int = 1
    """Its number in the campaign."""
    follows: str = ""
    """The earlier evening's file, from this one's folder."""
    follows_id: str = ""
    campaign: str = ""
    """The name of the first evening's file, in every later one."""
    campaign_id: str = ""
    events: tuple[Event, ...] = ()
    """How the session was set up: its rules and the rows of loaded files. This cannot be undone."""

    @property
    def id(self) -> str:
        """It is the same under any name of the file."""
        return f"{self.evening} {self.seed} {self.created}"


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


def checked_dump(path: Path, record: Header | Entry) -> Raw:
    """Refuse what would not be read back as it is written, before it can reach the disk."""
    raw = dump(record)
    try:
        again = dump(converter.structure(raw, type(record)))
    except Exception as error:
        raise Refusal("save.bad_value", path=str(path), cause=str(error)) from error
    if again != raw:
        raise Refusal("save.bad_value", path=str(path), cause="read back differently")
    return raw
