"""`attrs.frozen`, with less to compile.

attrs compiles `__eq__`, `__hash__` and `__repr__` for each class, which doubles the time that our
four hundred classes take at every start. Here they are closures.
"""

from operator import attrgetter
from typing import TYPE_CHECKING

import attrs

__all__ = ["frozen"]

if TYPE_CHECKING:
    from attrs import frozen
else:

    def frozen(cls=None, *, eq=True, **options):
        if cls is None:
            return lambda cls: frozen(cls, eq=eq, **options)
        cls = attrs.frozen(cls, eq=False, repr=False, **options)
        cls.__repr__ = _repr
        if eq:
            values = attrgetter("__class__", *(field.name for field in attrs.fields(cls) if field.eq))
            cls.__eq__ = lambda self, other: type(other) is type(self) and values(self) == values(other)
            cls.__hash__ = lambda self: hash(values(self))
        return cls


def _repr(record: attrs.AttrsInstance) -> str:
    fields = (f"{f.name}={getattr(record, f.name)!r}" for f in attrs.fields(type(record)) if f.repr)
    return f"{type(record).__name__}({', '.join(fields)})"
