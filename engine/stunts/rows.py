"""The table of stunts. Each row is a verb."""

from fractions import Fraction
from typing import Literal

from attrs import evolve, field, frozen

from engine.core.charts import Chart, Rulebook, checks
from engine.core.outcomes import Attribute, Outcome
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.magic.powers import Power, checked_outcome


@frozen
class Check:
    """A roll of k10 and an attribute's bonus, written as `dex 7`."""

    attribute: Attribute
    danger: int = field(default=6, metadata=spec(low=0, high=999))

    def __str__(self) -> str:
        return f"{self.attribute} {self.danger}"


@frozen(kw_only=True)
class Stunt(Power):
    """With neither a `contest` nor a `check`, the saving roll of its `effect` decides."""

    action: Literal["long", "short", "attack", "free"] = "long"
    """What it costs in a fight. An `attack` takes the place of all the round's blows."""
    contest: Attribute | None = None
    """The actor and then the target roll on this, and the effect falls on a target who loses."""
    check: Check | None = None
    """What the actor has to roll for the effect to happen, such as `dex 7`."""
    harder: Fraction = field(default=Fraction(0), metadata=spec(low=0, high=99))
    """What each fathom adds to the check's number. With this, its line takes a number of fathoms."""
    skill: str = field(default="", metadata=spec(of="skills"))
    """One who has this skill of a thief's rolls it in place of the check."""
    failure: tuple[Outcome, ...] = ()
    """What falls on the actor when it fails, as an effect line."""
    on_the_helpless: bool = False
    """Its target has to be held, senseless, down or beaten."""
    escapes: bool = False
    """It is how the pinned get free: by the `contest` from a holder, and by the `check` from bonds."""
    by_itself: bool = True
    """Monsters that have wits enough may choose it."""

    @property
    def takes_a_target(self) -> bool:
        return bool(self.targets and (self.effects or self.contest)) and not self.escapes


STUNTS = Chart("stunts", Stunt)


@checks(Stunt)
def _check_stunt(row: Stunt, book: Rulebook) -> Stunt:
    if row.contest and row.check and not row.escapes:
        raise Refusal("stunts.two_rolls", key="check")
    if (row.harder or row.skill or row.escapes) and not row.check:
        raise Refusal("content.missing_key", text="check")
    if row.contest and not (row.targets or row.escapes):
        raise Refusal("content.missing_key", text="targets")
    return evolve(row, failure=tuple(checked_outcome(outcome, book) for outcome in row.failure))
