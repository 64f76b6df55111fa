"""What each class and race is like outside combat: ranges at creation, limits on gear, and gifts."""

from collections.abc import Mapping
from typing import Literal

from attrs import field, frozen

from engine.core.charts import Chart, Row, Rulebook
from engine.core.dice import K6, Dice
from engine.core.outcomes import Attribute
from engine.core.schema import spec
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.creatures.attributes import class_of, of_class

Heft = Literal["light", "medium", "heavy"]


@frozen(kw_only=True)
class ClassTraits(Row):
    attributes: Mapping[Attribute, Dice] = field(factory=dict)
    """Its main attributes, before the race's correction."""
    hp: int = field(default=6, metadata=spec(low=1))
    hp_die: Dice = K6
    xp: tuple[int, ...] = field(default=(), metadata=spec(low=0))
    """The experience for level 2, 3 and so on."""
    training: tuple[int, ...] = field(default=(), metadata=spec(low=0))
    """What training for each of those levels costs, in gold."""
    heft: Heft = "heavy"
    """The heaviest melee weapons that it may use."""
    barred: tuple[str, ...] = field(default=(), metadata=spec(of="weapons"))
    shoots: bool = True
    """It may use bows, crossbows and slings."""
    best_armour: int = 99
    """The highest quality that it may wear."""
    shield: bool = True
    against_poison: int = field(default=1, metadata=spec(low=1))
    """How many times its CON bonus counts against poison."""
    intimidation: int = 0
    """Percent a level; a class with none cannot intimidate."""
    self_healing: int = field(default=0, metadata=spec(low=0))
    """Hp a day for each level after the first."""
    accuracy: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    """The experience with one weapon for +1 to attack, for +2 and so on."""
    tracking: int = 0
    """Percent a level; a class with none cannot track."""
    psychic_level: int = field(default=0, metadata=spec(low=0))
    """The level at which a psychic power wakes."""
    thieving: bool = False


@frozen(kw_only=True)
class RaceTraits(Row):
    attributes: Mapping[Attribute, Dice]
    corrections: Mapping[Attribute, int] = field(factory=dict)
    """To the ranges of a class."""
    height: tuple[int, int] = field(metadata=spec(low=1, high=999))
    alignments: tuple[int, int, int, int, int] = field(metadata=spec(low=0, high=10))
    """The highest k10 for each, from lawful good to lawful evil."""
    sense: str = field(default="", metadata=spec(of="senses"))
    objects: int = 0
    mechanisms: int = 0
    """These two add to its perception, in percent."""


@frozen(kw_only=True)
class Sense(Row):
    range: int = field(metadata=spec(low=0))
    through: Mapping[Literal["wood", "stone", "metal"], int] = field(factory=dict, metadata=spec(low=1))
    """The inches of each that take a fathom off the range. Without any, every wall stops it."""
    misses: tuple[Literal["undead", "unseen", "invisible"], ...] = ()
    stopped_by: tuple[str, ...] = ()
    """The effects, on its owner or on the place, under which it is of no use."""


CLASS_TRAITS = Chart("callings", ClassTraits, names_from="classes")
RACE_TRAITS = Chart("peoples", RaceTraits, names_from="races")
SENSES = Chart("senses", Sense)
ALIGNMENTS = Chart("alignments", Row)

_NO_CLASS = ClassTraits(name="")


def traits_of_class(book: Rulebook, name: str) -> ClassTraits:
    """A monster, and a class of the GM's with no row here, has no gifts and no limits."""
    return of_class(book, CLASS_TRAITS, name) or _NO_CLASS


def class_traits(state: State, creature: Creature) -> ClassTraits:
    return traits_of_class(state.book, class_of(creature))


def race_traits(state: State, creature: Creature) -> RaceTraits | None:
    return state.book[RACE_TRAITS].get(creature.sheet.race) if isinstance(creature.sheet, Character) else None
