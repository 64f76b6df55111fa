"""Fields that people fill in: what each is called in a file, and what it may hold."""

from typing import Annotated, Any

import attrs

from engine.core import limits

Who = Annotated[int, "creature"]
"""A creature's id. `amend` renumbers an event's fields of this type, and tuples of it."""


@attrs.frozen
class Spec:
    key: str = ""
    """The spelling in files, where Python's own words forbid the field's name."""
    of: str = ""
    """The chart whose rows the value names; for a mapping, whose rows its values name."""
    keys_of: str = ""
    """The chart whose rows a mapping's keys name."""
    low: int = -limits.NUMBER
    high: int = limits.NUMBER
    as_written: bool = False
    """People write it in too many ways for a type to describe; a check of the row makes sense of it."""
    stored: bool = True
    """Otherwise it is worked out anew, and never written to a save."""
    true_means: str = ""
    """The row that a plain `true` stands for."""


def spec(**details: Any) -> dict[str, Spec]:
    """Metadata for `attrs.field`."""
    return {"spec": Spec(**details)}


def spec_of(field: "attrs.Attribute[Any]") -> Spec:
    found: Spec = field.metadata.get("spec", _PLAIN)
    return found


def key_of(field: "attrs.Attribute[Any]") -> str:
    return spec_of(field).key or field.name


_PLAIN = Spec()
