"""The few effects of which spells, items, traps, abilities and stunts are all built."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal

from attrs import field, frozen

from engine.core.dice import Dice
from engine.core.schema import spec

Attribute = Literal["str", "dex", "con", "int", "cha"]
Save = Literal["str", "dex", "con", "int", "cha", "roz", "zvt"]
"""An attribute, the victim's lead in levels over the maker (Roz), or a fifth of its viability (Žvt)."""
Way = Literal["aimed", "half", "cure", "again", "blocked", "bound", "ordinary"]
"""How a power is being used, on which an effect may depend."""
Do = Literal[
    "damage",
    "heal",
    "condition",
    "cure",
    "kill",
    "give",
    "teleport",
    "morph",
    "shrink",
    "charm",
    "dispel",
    "antidote",
    "realign",
    "vanish",
    "push",
    "disarm",
    "fall",
    "talk",
]


def count_field(default: int = 0, high: int = 1_000_000) -> Any:
    """A field for a whole number that cannot be negative."""
    return field(default=default, metadata=spec(low=0, high=high))


@frozen(kw_only=True)
class Traits:
    """What holds for as long as a condition lasts, or an item is worn or in hand."""

    attack: int = 0
    defence: int = 0
    melee: int = 0
    missiles: int = 0
    breath: int = 0
    """These three add to defence against attacks from the front."""
    behind: int = 0
    """Adds to defence against attacks from behind, which are never an ambush."""
    bolts: int = count_field(100, 100)
    """The percentage of bolts from the front that get through."""
    harms: Mapping[str, Fraction] = field(factory=dict, metadata=spec(keys_of="harms", low=0))
    bars: tuple[Literal["attack", "cast"], ...] = ()
    slays: Mapping[str, int] = field(factory=dict)
    """Adds to attacks on creatures of a kind."""
    keeps_off: tuple[str, ...] = ()
    """Kinds of creature that cannot come to blows with those in its circle."""
    circle: int = count_field()
    stops_spells: bool = False
    absorbs_spells: bool = False
    suspends: str = field(default="", metadata=spec(of="conditions"))
    shadow: int = count_field()
    """Shadow damage each round."""
    thirst: int = count_field()
    """The hp of blood that it drinks a day, for each level of its wearer."""
    returns: bool = False
    stealth: int = count_field()
    """Levels of a thief's silent movement."""
    lightens: int = count_field()
    """So much of what is carried weighs nothing."""
    mods: Mapping[str, int] = field(factory=dict)
    """What a worn item adds to an attribute, a thief's skill, `initiative`, `mobility` or `tracking`."""
    sets: Mapping[Attribute, int] = field(factory=dict)
    """The attributes that a worn item fixes at a score."""


@frozen(kw_only=True)
class Outcome:
    """One effect of a spell or an item."""

    do: Do
    on: Literal["target", "user", "place"] = "target"
    amount: Dice | None = None
    lucky: Dice | None = None
    """The amount for one who makes the saving roll; without it, nothing."""
    by_size: tuple[int, int, int, int, int, int] | None = field(default=None, metadata=spec(low=0, high=100))
    """How many times the amount is rolled, by the target's size from A0 to E."""
    condition: str = ""
    conditions: tuple[str, ...] = ()
    """Those that it cures."""
    lasts: str = ""
    """Where it differs from the whole power's."""
    lucky_lasts: str = ""
    mods: Mapping[str, int] = field(factory=dict)
    sets: Mapping[Attribute, int] = field(factory=dict)
    cap: int = count_field()
    """No attribute is raised above it."""
    share: Fraction = field(default=Fraction(1), metadata=spec(low=0, high=1))
    figure: Literal["slip", "flight"] | None = None
    """A number that is worked out from the load, and shown with the condition."""
    traits: Traits | None = None
    item: str = ""
    faces: tuple[int, ...] = field(default=(), metadata=spec(low=1, high=6))
    """It happens only on these faces of a k6."""
    when: tuple[Way, ...] = ()
    unless: tuple[Way, ...] = ()
    harm: str = field(default="", metadata=spec(of="harms"))
    """Where it differs from the whole power's."""
    frost: bool = False
    """Fire and frost are one harm to the rules, but frost sets nothing alight."""
    per_mana: int = count_field()
    """The amount is rolled once for every so much mana."""
    halved: bool = False
    """One who makes the saving roll gets half of the amount, or of the time."""
    if_lucky: bool = False
    """It falls only on one who makes the saving roll."""

    @property
    def reaches_the_lucky(self) -> bool:
        return bool(self.lucky or self.lucky_lasts or self.halved or self.if_lucky)

    @property
    def is_harmful(self) -> bool:
        """Whether it is plainly so. Of a named condition, that cannot be told."""
        return self.do in ("damage", "kill", "push", "disarm", "fall") or self.condition == HAMPERED


BOOSTED, HAMPERED = "boosted", "hampered"
"""The conditions that carry a line's changes to figures, such as `attack -3`."""


@frozen(kw_only=True)
class EffectLine:
    """What one line says, such as `dex ~ 7 ~ half/k6+2 fire per 5 mana, radius 2`."""

    trap: tuple[Save, ...] = ()
    danger: int = 0
    rebounds: bool = False
    halves: bool = False
    """Luck halves an outcome that the line itself does not give."""
    outcomes: tuple[Outcome, ...] = ()
    harm: str = ""
    radius: int = 0
    cone: bool = False
    range: int | None = None
    mana: int | None = None
    charges: int | None = None
    level: int = 0
    """That of a trap's maker."""

    @property
    def has_area(self) -> bool:
        return bool(self.radius or self.cone)

    @property
    def only_changes_figures(self) -> bool:
        """Whether it says no more than `defence +1` does: what a thing does for as long as it is worn."""
        standing = all(o.condition in (BOOSTED, HAMPERED) and not o.lasts for o in self.outcomes)
        return standing and bool(self.outcomes) and not (self.trap or self.has_area)
