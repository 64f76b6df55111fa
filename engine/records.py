"""`attrs.frozen` with less to do at start-up, and a quicker `attrs.evolve`.

attrs takes half a millisecond for a class. We have four hundred, and an evening uses a part of them,
so each is handed to attrs when it is first made or inspected. That rules out slots, which need a new
class. `__eq__`, `__hash__` and `__repr__` are closures, since compiling them would double the time.
"""

from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["evolve", "frozen"]

_FINISHING = RLock()
"""What the forecast's processes send back is unpickled in a thread."""


class _Unfinished:
    """Stands in a class for something that attrs will put there."""

    def __init__(self, cls: type, name: str, eq: bool, options: dict[str, Any]) -> None:
        self._cls, self._name, self._eq, self._options = cls, name, eq, options

    def __get__(self, record: object, owner: type) -> Any:
        with _FINISHING:
            if vars(self._cls)[self._name] is self:
                _finish(self._cls, self._eq, self._options)
        made = vars(self._cls)[self._name]
        return made.__get__(record, owner) if callable(made) else made


def _finish(cls: Any, eq: bool, options: dict[str, Any]) -> None:
    attrs.frozen(cls, slots=False, init=True, eq=False, repr=False, **options)
    if eq:
        values = attrgetter("__class__", *(field.name for field in attrs.fields(cls) if field.eq))
        cls.__eq__ = lambda self, other: type(other) is type(self) and values(self) == values(other)
        cls.__hash__ = lambda self: hash(values(self))


def _repr(record: attrs.AttrsInstance) -> str:
    fields = (f"{f.name}={getattr(record, f.name)!r}" for f in attrs.fields(type(record)) if f.repr)
    return f"{type(record).__name__}({', '.join(fields)})"


def _unpickle(record: attrs.AttrsInstance, values: dict[str, Any]) -> None:
    attrs.fields(type(record))  # This may be the first of its class in this process.
    vars(record).update(values)


if TYPE_CHECKING:
    from attrs import evolve, frozen
else:

    def evolve(record, /, **changes):
        """Five times as quick, since it does not run `__init__`: no validator or post-init is called."""
        fields = record.__dict__ | changes
        if len(fields) != len(record.__dict__):
            raise TypeError(f"{type(record).__name__} lacks one of {list(changes)}")
        copy = object.__new__(type(record))
        object.__setattr__(copy, "__dict__", fields)
        return copy

    def frozen(cls=None, *, eq=True, **options):
        if cls is None:
            return lambda cls: frozen(cls, eq=eq, **options)
        for name in ("__init__", "__attrs_attrs__"):
            setattr(cls, name, _Unfinished(cls, name, eq, options))
        cls.__repr__, cls.__setstate__ = _repr, _unpickle
        return cls
