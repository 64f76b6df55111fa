"""A monster's special abilities, as its sheet gives them."""

from attrs import field, frozen

from engine.core.charts import Row, Rulebook, checks
from engine.core.dice import Dice
from engine.core.outcomes import Outcome, Save
from engine.core.refusal import Refusal
from engine.core.schema import spec


@frozen(kw_only=True)
class Ability(Row):
    """Each target rolls against a `trap`, or defends against an `attack`; with neither, it just works."""

    trap: tuple[Save, ...] = ()
    danger: int = field(default=0, metadata=spec(low=0, high=999))
    lucky: Dice | None = None
    unlucky: Dice | None = None
    attack: int | None = None
    damage: int = 0
    breath: bool = True
    """Its attack meets a magic shield as a dragon's breath does."""
    harm: str = field(default="", metadata=spec(of="harms"))
    condition: str = ""
    """Falls on whoever is unlucky or hit, for so many `rounds`."""
    rounds: Dice | None = None
    range: int | None = field(default=None, metadata=spec(low=0))
    uses: int = field(default=0, metadata=spec(low=0))
    """A day; 0 is without limit."""
    short: bool = False
    follows: tuple[str, ...] = ()
    """The attacks after whose wound it works by itself, as a venom does. It then takes no action."""
    cone: bool = False
    """On a map it strikes everybody in a wedge of 60°, as long as its `range`."""
    radius: int = field(default=0, metadata=spec(low=0, high=999))
    """On a map it strikes everybody this near to where it is aimed. With a `range` of 0, to its user."""
    effects: tuple[Outcome, ...] = ()
    """What else falls on its targets. An area's damage is rolled once for all. The key `effect` sets this."""

    @property
    def hostile(self) -> bool:
        harms = any(outcome.is_harmful for outcome in self.effects)
        return bool(self.trap or self.unlucky or self.attack is not None or harms)

    def __str__(self) -> str:
        return self.name


@checks(Ability)
def _check_roll(row: Ability, book: Rulebook) -> Ability:
    if bool(row.trap) != bool(row.danger):
        raise Refusal("content.missing_key", text="danger" if row.trap else "trap")
    if row.cone and not row.range:
        raise Refusal("content.missing_key", text="range")
    if row.cone and row.radius:
        raise Refusal("tactics.two_shapes", key="radius")
    return row
