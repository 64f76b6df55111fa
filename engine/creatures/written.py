"""The two fields of a sheet that people write in too many ways for a type to describe.

A file's reader lets through any value that is an instance of its field's type, and everything is an
instance of an empty protocol. `engine.characters.equipment` then makes sense of what was written.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from engine.creatures.money import Coins
from engine.plain import as_text, converter

if TYPE_CHECKING:
    Items = Mapping[str, int]
    Purse = Coins
else:

    @runtime_checkable
    class Items(Protocol): ...

    @runtime_checkable
    class Purse(Protocol): ...


as_text(Purse, lambda coppers: str(Coins(coppers)), Coins.parse)
converter.register_unstructure_hook_func(lambda t: t is Items, dict)
converter.register_structure_hook_func(
    lambda t: t is Items, lambda plain, _: converter.structure(plain, dict[str, int])
)
