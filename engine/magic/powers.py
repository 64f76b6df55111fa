"""Spells and alchemical items, which are built from the same few effects."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal

from attrs import evolve, field, frozen

from engine.core.abilities import Save
from engine.core.charts import Chart, Row, Rulebook, checks
from engine.core.dice import Dice
from engine.core.effects import CONDITIONS
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.sheets import Attribute, Size
from engine.creatures.gear import Gear
from engine.magic.durations import read_duration

Way = Literal["aimed", "half", "cure", "again", "blocked", "bound", "ordinary"]
"""How a power is being used, on which an effect may depend."""
Buys = Literal["bolts", "rounds", "shifts", "radius", "range", "pieces", "wall", "command", "speed"]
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
]


def _count(default: int = 0, high: int = 1_000_000) -> Any:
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
    bolts: int = _count(100, 100)
    """The percentage of bolts from the front that get through."""
    harms: Mapping[str, Fraction] = field(factory=dict, metadata=spec(keys_of="harms", low=0))
    bars: tuple[Literal["attack", "cast"], ...] = ()
    slays: Mapping[str, int] = field(factory=dict)
    """Adds to attacks on creatures of a kind."""
    keeps_off: tuple[str, ...] = ()
    """Kinds of creature that cannot come to blows with those in its circle."""
    circle: int = _count()
    stops_spells: bool = False
    absorbs_spells: bool = False
    suspends: str = field(default="", metadata=spec(of="conditions"))
    shadow: int = _count()
    """Shadow damage each round."""
    thirst: int = _count()
    """The hp of blood that it drinks a day, for each level of its wearer."""
    returns: bool = False
    stealth: int = _count()
    """Levels of a thief's silent movement."""
    lightens: int = _count()
    """So much of what is carried weighs nothing."""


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
    cap: int = _count()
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


@frozen(kw_only=True)
class Power(Row):
    mana: int = _count()
    range: int | None = field(default=None, metadata=spec(low=0))
    """In fathoms. Without, it works by touch, and on its user unless another is named."""
    least_range: int = _count()
    targets: int = _count(1)
    """The most that can be named. With 0 it works on its user."""
    unaimed: bool = False
    """It makes sense with no target too."""
    radius: int = _count()
    """On a map it catches everybody this near to where it is aimed."""
    only: tuple[str, ...] = field(default=(), metadata=spec(of="natures"))
    largest: Size = "E"
    least_int: int = _count()
    most_load: int = _count()
    viability: Dice | None = None
    """The total viability that it can hold."""
    hit: int = _count(100, 100)
    trap: tuple[Save, ...] = ()
    danger: int = _count(high=999)
    rebounds: bool = False
    harm: str = field(default="", metadata=spec(of="harms"))
    lasts: str = ""
    effects: tuple[Outcome, ...] = ()
    obvious: bool = False
    """Players are told that it is what has hurt or healed."""
    judged: bool = False
    """Some of it is left to the GM, so the log shows its text."""

    def does(self, what: Do) -> bool:
        return any(outcome.do == what for outcome in self.effects)

    @property
    def harms(self) -> bool:
        return bool(self.harm or self.does("damage"))


@frozen(kw_only=True)
class Spell(Power):
    school: str = field(default="wizard", metadata=spec(key="class", of="classes"))
    per_viability: int = _count()
    """Mana for each point of the targets' viability."""
    buys: Buys | None = None
    more: int = _count()
    """The mana for each further one of what it buys, where that differs from the first."""
    casting: str = "1 round"
    short: bool = False
    sure_range: int = _count()
    fades: int = _count(high=100)
    """The percent lost for each further stretch as long as `sure_range`."""
    fragile: bool = False
    """It ends when its bearer attacks, casts, speaks or uses an ability."""


@frozen(kw_only=True)
class Item(Gear, Power):
    """Its `price` is that of the ingredients."""

    kind: Literal["potion", "scroll", "tool", "ring", "worn", "gear", "poison", "explosive"] = "tool"
    making: str = ""
    """Without a time, no alchemist makes it."""
    home: bool = False
    base: str = field(default="", metadata=spec(of="weapons armours shields"))
    sphere: int = _count()
    any_mana: bool = False
    """Its maker decides how much mana goes into it."""
    charges: int = _count(1)
    """0 is without limit."""
    halves: bool = False
    pause: str = ""
    """Another dose within this time works the way `again`."""
    coats: bool = False
    delay: str = ""
    warning: str = ""
    """The condition of those whom it will catch once its delay is over."""
    keeps: str = ""
    unstable: bool = False
    """At the end of its time it goes off rather than spoils."""
    spells: tuple[str, ...] = field(default=(), metadata=spec(of="spells"))
    daily_mana: int = _count()
    holds_mana: bool = False
    """An alchemist keeps mana and ingredients in it."""
    traits: Traits | None = None


SPELLS = Chart("spells", Spell)
ALCHEMY = Chart("alchemy", Item)

_NEEDS = {"damage": "amount", "heal": "amount", "antidote": "amount", "cure": "conditions", "give": "item"}
_NEEDS |= dict.fromkeys(("condition", "morph", "shrink", "charm"), "condition")
_ON_A_PLACE = ("condition", "cure")


def condition_key(book: Rulebook, written: str) -> str:
    """A condition that the book lacks is a plain label."""
    row = book.find(CONDITIONS, written)
    return row.name if row else written


def _checked_outcome(outcome: Outcome, book: Rulebook) -> Outcome:
    if outcome.do in _NEEDS and not getattr(outcome, _NEEDS[outcome.do]):
        raise Refusal("content.missing_key", key="effects", text=_NEEDS[outcome.do])
    if outcome.on == "place" and (outcome.do not in _ON_A_PLACE or outcome.sets or outcome.figure):
        raise Refusal("magic.not_on_a_place", key="effects", text=outcome.do)
    for text in filter(None, (outcome.lasts, outcome.lucky_lasts)):
        read_duration(text)
    cured = tuple(condition_key(book, name) for name in outcome.conditions)
    return evolve(outcome, condition=condition_key(book, outcome.condition), conditions=cured)


@checks(Power)
def _check_power(row: Power, book: Rulebook) -> Power:
    if bool(row.trap) != bool(row.danger):
        raise Refusal("content.missing_key", text="danger" if row.trap else "trap")
    for key in ("lasts", "casting", "making", "pause", "delay", "keeps"):
        if (text := getattr(row, key, "")) or (key == "casting" and isinstance(row, Spell)):
            read_duration(text)
    if isinstance(row, Spell) and row.buys and not (row.mana or row.more or row.per_viability):
        raise Refusal("content.missing_key", text="mana")
    return evolve(row, effects=tuple(_checked_outcome(outcome, book) for outcome in row.effects))
