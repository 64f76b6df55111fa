"""Events are outcomes. Applying one consults no rule, table or dice, so a save always replays the same."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import field, frozen

from engine.core.dice import Dice
from engine.core.refusal import Details
from engine.core.schema import Who
from engine.core.state import State
from engine.core.terms import Terms, total

EVENTS: dict[str, type["Event"]] = {}


class Event:
    """A subclass's `tag`, field names and defaults are part of the save format."""

    tag: ClassVar[str]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if EVENTS.setdefault(cls.tag, cls) is not cls:
            raise TypeError(f"{cls} repeats the tag of {EVENTS[cls.tag]}")

    def apply(self, state: State) -> State:
        return state


@frozen
class Rolled(Event):
    tag = "rolled"
    purpose: str
    dice: Dice
    natural: int
    """The sum of the faces."""
    who: Who = 0
    side: str = ""
    """Set when a whole side rolls."""
    faces: tuple[int, ...] = ()
    """Empty for one plain die, and for real dice of which only the sum is known."""
    terms: Terms = ()
    typed: bool = False

    @property
    def total(self) -> int:
        return self.natural * self.dice.times + self.dice.bonus + total(self.terms)


@frozen
class Checked(Event):
    """The roll just before was measured against a danger, or a chance in percent."""

    tag = "checked"
    purpose: str
    who: Who
    against: Terms
    success: bool
    percent: bool = False
    fatal: bool = False


@frozen
class Chose(Event):
    tag = "chose"
    purpose: str
    who: Who
    option: str


@frozen
class Noticed(Event):
    """A remark by a rule, in the form of a refusal's code and details."""

    tag = "noticed"
    code: str
    details: Details = field(factory=dict)


@frozen
class Overruled(Event):
    """The GM forced a command past this objection."""

    tag = "overruled"
    code: str
    details: Details = field(factory=dict)


@frozen
class Skipped(Event):
    """One part of a group's command met this objection, and the rest went on."""

    tag = "skipped"
    who: Who
    code: str
    details: Details = field(factory=dict)


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state
