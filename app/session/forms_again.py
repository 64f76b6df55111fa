"""A change that was made in a form, carried over to the sheet as a correction has left it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from attrs import evolve, fields

from engine.core.history import Step
from engine.core.sheets import Sheet
from engine.core.state import State
from engine.creatures.editing import Rewrite, SheetChanged
from engine.creatures.outfit import without_gear, written_sheet

_COUNTS = ("items", "ammo")
"""The lines of a sheet that say how many it has of each thing."""


def _merged(key: str, shown: Any, typed: Any, now: Any) -> Any:
    """One line of the sheet. In a list, what the form added and took out is added and taken out again."""
    if shown == now:
        return typed
    if key in _COUNTS:
        return dict(+(Counter(now) + Counter(typed) - Counter(shown)))
    if isinstance(typed, Mapping):
        kept = {name: value for name, value in now.items() if name in typed or name not in shown}
        return kept | {name: value for name, value in typed.items() if shown.get(name) != value}
    if isinstance(typed, tuple):
        merged = list(typed)
        for each in shown:
            if each in merged and now.count(each) < shown.count(each):
                merged.remove(each)
        return (*merged, *(each for each in now if each not in shown and each not in merged))
    return typed


def rewrite_again(step: Step, ids: Mapping[int, int], state: State) -> Rewrite | None:
    """What a form changed, and only that. None for any other step, or if its sheet is the same as it was."""
    event = step.events[0] if step.events else None
    if not isinstance(event, SheetChanged) or event.who not in step.before.creatures:
        return None
    if not (creature := state.creatures.get(ids.get(event.who, 0))):
        return None
    shown: Sheet = written_sheet(step.before.book, step.before[event.who])
    now = written_sheet(state.book, creature)
    if shown == now or type(shown) is not type(now):
        return None
    stored = shown if event.with_gear else without_gear(shown)
    changes = {
        key: _merged(key, getattr(stored, key), getattr(event.sheet, key), getattr(now, key))
        for key in (field.name for field in fields(type(now)))
        if getattr(stored, key) != getattr(event.sheet, key)
    }
    return Rewrite({creature.id: evolve(now, **changes)})
