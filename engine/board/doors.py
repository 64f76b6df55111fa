"""The doors of a map. One that is not open blocks moves, shots and sight."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal

from attrs import frozen

from engine.board.areas import NOWHERE, Area
from engine.board.hexes import Hex

DoorState = Literal["open", "shut", "locked", "secret"]
DOOR_STATES: tuple[DoorState, ...] = ("open", "shut", "locked", "secret")


@frozen
class Doors:
    open: Area = NOWHERE
    shut: Area = NOWHERE
    locked: Area = NOWHERE
    secret: Area = NOWHERE

    @cached_property
    def closed(self) -> Area:
        return self.shut | self.locked | self.secret

    @cached_property
    def states(self) -> Mapping[Hex, DoorState]:
        return {at: state for state in DOOR_STATES for at in getattr(self, state)}

    def state(self, at: Hex) -> DoorState | None:
        return next((state for state in DOOR_STATES if at in getattr(self, state)), None)

    def whole(self, at: Hex) -> tuple[Hex, ...]:
        """The hexes of one door. Those in one state that adjoin in a row or a column are a wide one."""
        state, hexes = self.state(at), [at]
        for each in hexes if state else ():
            in_line = (n for n in each.neighbours() if n.row == each.row or n.column == each.column)
            hexes += [n for n in in_line if self.state(n) == state and n not in hexes]
        return tuple(hexes)

    def changed(self, hexes: Iterable[Hex], to: DoorState | None) -> "Doors":
        """With no state, the doors are gone."""
        area = Area.of(hexes)
        return Doors(*(getattr(self, s) | area if s == to else getattr(self, s) - area for s in DOOR_STATES))


NO_DOORS = Doors()
