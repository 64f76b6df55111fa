"""Races, classes, attributes and their bonuses."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, TypeVar

from attrs import field, frozen

from engine.core.charts import Band, Chart, Row, Rulebook
from engine.core.hooks import gather
from engine.core.outcomes import Attribute
from engine.core.schema import spec
from engine.core.serialising import converter
from engine.core.sheets import SIZES, Character, Monster, Size
from engine.core.state import Creature, State
from engine.core.terms import EFFECT, Term, total
from engine.core.things import kit_of

R = TypeVar("R", bound=Row)


@frozen(kw_only=True)
class Race(Row):
    size: Size
    mobility: int
    weapon: str = field(metadata=spec(of="weapons"))
    weight: tuple[int, int]


@frozen(kw_only=True)
class Profession(Row):
    extra_attack_level: int = 0
    """From this level it attacks three times in two rounds."""
    against_animals: int = 0
    backstab: Fraction = Fraction(1)
    lunge_levels: int | None = field(default=None, metadata=spec(low=1))
    """It may lunge by one more point for every so many levels."""
    lunge: tuple[int, ...] = field(default=(), metadata=spec(low=0))
    """The limit at each level from the first, for a group that has the table. The last figure holds on."""
    branch_of: str = ""
    """The class that it grows out of, from which it has whatever its own rows do not give."""
    from_level: int = field(default=6, metadata=spec(low=2, high=99))
    """The level at which a character of that class may take it."""
    en: str = ""
    """Its English name, where its key is Czech."""

    @property
    def english(self) -> str:
        return self.en or self.name

    @property
    def spellings(self) -> tuple[str, ...]:
        return (*super().spellings, self.en) if self.en else super().spellings


@frozen(kw_only=True)
class Bonus(Band):
    bonus: int


@frozen(kw_only=True)
class SizeClass(Row):
    weight: int
    attacked_by: tuple[int, int, int, int, int, int]
    """The modifier of a melee attack on it, by the attacker's size from A0 to E."""
    as_target: int = 0
    """The modifier of a shot at it."""


RACES = Chart("races", Race)
CLASSES = Chart("classes", Profession)
BONUSES = Chart("bonuses", Bonus)
SIZE_CLASSES = Chart("sizes", SizeClass)

_FIELDS = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "cha": "charisma",
}


def bonus_for(state: State, score: int) -> int:
    """Past the table's end, every two points are one more."""
    row = state.book.band(BONUSES, score)
    return row.bonus + max(0, score - row.up_to + 1) // 2


@gather
def worn_modifiers(state: State, creature: Creature, what: str) -> Iterator[Term]:
    yield from ()


def modifiers(state: State, creature: Creature, what: str) -> list[Term]:
    """What the creature's effects, and the things that it wears, add to a roll or an attribute."""
    terms = [Term(EFFECT + e.name, e.mods[what]) for e in creature.effects if what in e.mods]
    return [*terms, *worn_modifiers(state, creature, what)] if "worn" in kit_of(creature).kinds else terms


def written_score(state: State, creature: Creature, attribute: Attribute) -> int | None:
    """None where a stat block gives none. A monster's STR and DEX are the lowest with its bonus."""
    sheet = creature.sheet
    if isinstance(sheet, Monster) and attribute in ("str", "dex"):
        printed = sheet.str_bonus if attribute == "str" else sheet.dex_bonus
        return next((n for n in range(1, 1000) if bonus_for(state, n) >= printed), 1000)
    written: int | None = getattr(sheet, _FIELDS[attribute])
    return written


def score(state: State, creature: Creature, attribute: Attribute) -> int | None:
    """The written score, as effects and worn things change it."""
    written, changes = written_score(state, creature, attribute), modifiers(state, creature, attribute)
    return written + total(changes) if changes and written is not None else written


def bonus(state: State, creature: Creature, attribute: Attribute) -> int:
    sheet = creature.sheet
    if (
        isinstance(sheet, Monster)
        and attribute in ("str", "dex")
        and not modifiers(state, creature, attribute)
    ):
        return sheet.str_bonus if attribute == "str" else sheet.dex_bonus
    value = score(state, creature, attribute)
    return 0 if value is None else bonus_for(state, value)


@gather
def trap_terms(state: State, creature: Creature, attribute: Attribute) -> list[Term]:
    """What a creature adds to a k10 roll that tests an attribute."""
    return [Term(attribute, bonus(state, creature, attribute))]


def level(creature: Creature) -> int:
    """A monster's level is its viability dice, at least 1."""
    sheet = creature.sheet
    if isinstance(sheet, Monster):
        return max(1, int(sheet.viability.dice))
    return sheet.level if isinstance(sheet, Character) else 1


def race(state: State, creature: Creature) -> Race | None:
    return state.book[RACES][creature.sheet.race] if isinstance(creature.sheet, Character) else None


def profession(state: State, creature: Creature) -> Profession:
    """A monster has a class's defaults."""
    return of_class(state.book, CLASSES, class_of(creature)) or _NO_PROFESSION


def class_of(creature: Creature) -> str:
    return creature.sheet.profession if isinstance(creature.sheet, Character) else ""


def lineage(book: Rulebook, name: str) -> list[str]:
    """A class, then the one that it is a branch of, and so on."""
    names: list[str] = []
    while name and (row := book[CLASSES].get(name)) and row.name not in names:
        names.append(row.name)
        name = row.branch_of
    return names


def of_class(book: Rulebook, chart: Chart[R], name: str) -> R | None:
    """A class's row. A key that a branch leaves at its default is that of the class it grew from."""
    rows = [book[chart][each] for each in lineage(book, name) if each in book[chart]]
    if len(rows) < 2:
        return rows[0] if rows else None
    merged: dict[str, Any] = {}
    for row in reversed(rows):
        merged |= converter.unstructure(row)
    return converter.structure(merged, chart.row)


def size(state: State, creature: Creature) -> Size:
    people = race(state, creature)
    return creature.sheet.size or (people.size if people else "B")


def size_gap(state: State, larger: Creature, smaller: Creature) -> int:
    """By how many classes the first is larger."""
    return SIZES.index(size(state, larger)) - SIZES.index(size(state, smaller))


def body_weight(state: State, creature: Creature) -> int:
    people = race(state, creature)
    usual = sum(people.weight) // 2 if people else state.book[SIZE_CLASSES][size(state, creature)].weight
    return creature.sheet.weight or usual


_NO_PROFESSION = Profession(name="")
