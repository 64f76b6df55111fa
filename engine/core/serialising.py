"""Rows, sheets and events as plain data, and back."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from engine.core.dice import Dice
from engine.core.schema import Who, key_of, spec_of

T = TypeVar("T")
Stored = dict[str, Any]

converter = Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})


def _renames(cls: type) -> dict[str, Any]:
    renamed = {f.name: override(rename=key_of(f)) for f in attrs.fields(cls) if key_of(f) != f.name}
    return renamed | {f.name: override(omit=True) for f in attrs.fields(cls) if not spec_of(f).stored}


def dumper(cls: type[T]) -> Callable[[T], Stored]:
    return make_dict_unstructure_fn(cls, converter, _cattrs_omit_if_default=True, **_renames(cls))


def loader(cls: type[T]) -> Callable[[Stored, Any], T]:
    return make_dict_structure_fn(cls, converter, _cattrs_forbid_extra_keys=True, **_renames(cls))


def as_text(kind: Any, dump: Callable[[Any], object], load: Callable[[Any], Any]) -> None:
    """Keep values of this type as one string, which lets their event fit on one line."""
    converter.register_unstructure_hook_func(lambda t: t == kind, dump)
    known = lru_cache(maxsize=4096)(load)  # A save repeats the same dice and terms over and over.
    converter.register_structure_hook_func(
        lambda t: t == kind, lambda text, _: known(text) if isinstance(text, str) else load(text)
    )


def _strictly(kind: type[T]) -> None:
    def check(value: Any, _: Any) -> T:
        if type(value) is not kind:
            raise TypeError(repr(value))
        return value

    converter.register_structure_hook(kind, check)


converter.register_unstructure_hook_factory(attrs.has, dumper)
converter.register_structure_hook_factory(attrs.has, loader)
for _kind in (int, bool):
    _strictly(_kind)
converter.register_structure_hook(int | str, lambda value, _: value)
as_text(Dice, str, Dice.parse)
as_text(Fraction, str, Fraction)
for _numbers in (tuple[int, ...], tuple[Who, ...]):
    as_text(_numbers, lambda ns: " ".join(map(str, ns)), lambda text: tuple(map(int, text.split())))
