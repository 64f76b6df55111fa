"""No command takes a figure past the most that could be typed or written for it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

import attrs

from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.schema import key_of, spec_of
from engine.core.state import DAY, Creature, State


def _figures(creature: Creature) -> Iterator[tuple[str, int | Fraction, int]]:
    """Each number of a creature and its sheet, with its name and its limit."""
    yield "shadow", creature.shadow, limits.NUMBER
    for field in attrs.fields(type(creature.sheet)):
        value = getattr(creature.sheet, field.name)
        for number in value.values() if isinstance(value, Mapping) else [value]:
            if type(number) in (int, Fraction):
                yield key_of(field), number, spec_of(field).high


def refuse_past_limits(before: State, after: State) -> None:
    """Refuse a change that passes a limit. A figure that was past it already may stay or fall."""
    if after.clock > max(before.clock, limits.NUMBER):
        raise Refusal("limits.clock", day=limits.NUMBER // DAY + 1)
    if after.creatures is before.creatures:
        return
    for who, now in after.creatures.items():
        was = before.creatures.get(who)
        if not was or (was.sheet is now.sheet and now.shadow <= limits.NUMBER):
            continue
        for name, number, limit in _figures(now):
            if number > limit and all(number > old for same, old, _limit in _figures(was) if same == name):
                raise Refusal("limits.passed", who=who, term=name, limit=limit)
