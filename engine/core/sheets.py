"""A creature's sheet: what is written down about it, as opposed to what happens to it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal

from attrs import evolve, field, frozen

from engine.core.abilities import Ability
from engine.core.charts import Chart, Row, Rulebook, check_rising, checks
from engine.core.dice import Dice
from engine.core.habits import read_habits
from engine.core.money import NO_COINS, Coins
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.serialising import as_text, converter
from engine.core.spelling import fold, nearest

Size = Literal["A0", "A", "B", "C", "D", "E"]
SIZES: tuple[Size, ...] = ("A0", "A", "B", "C", "D", "E")
Gender = Literal["male", "female", "neuter"]
GENDERS: tuple[Gender, ...] = ("male", "female", "neuter")
BodyPart = Literal["head", "torso", "arms", "legs"]
BODY_PARTS: tuple[BodyPart, ...] = ("head", "torso", "arms", "legs")

_VIABILITY = re.compile(r"(1/[24]|\d{1,3})([+-]\d{1,6})?", re.ASCII)


def _score(key: str) -> Any:
    return spec(key=key, low=0, high=999)


@frozen(kw_only=True)
class Attack:
    """An attack as a stat block prints it."""

    name: str
    cs: str = ""
    attack: int
    damage: int = 0
    parry: int = 0
    ranges: tuple[int, ...] = field(default=(), metadata=spec(low=1))
    """Short, medium and long range, which make it a missile attack."""
    harm: str = field(default="B", metadata=spec(of="harms"))


@frozen(kw_only=True)
class Particulars:
    """What sets some pieces of a sheet's gear or things apart from others of their kind."""

    kind: str
    count: int = field(default=1, metadata=spec(low=1))
    name: str = ""
    guise: str = ""
    """What the players know it as."""
    worth: int | None = field(default=None, metadata=spec(low=0))
    """Of one piece, in coppers."""
    used: int = field(default=0, metadata=spec(low=0))
    """Charges."""
    mana: int = field(default=0, metadata=spec(low=0))


@frozen(kw_only=True)
class Sheet(Row):
    hp: int | None = field(default=None, metadata=spec(low=1))
    constitution: int | None = field(default=None, metadata=_score("con"))
    intelligence: int | None = field(default=None, metadata=_score("int"))
    charisma: int | None = field(default=None, metadata=_score("cha"))
    size: Size | None = None
    weight: int | None = field(default=None, metadata=spec(low=1))
    mobility: int | None = field(default=None, metadata=spec(low=0))
    """Before load. A character's follows from race and attributes unless given."""
    attacks_per_round: Fraction | None = field(default=None, metadata=spec(low=1, high=20))
    shield: str = field(default="", metadata=spec(of="shields", true_means="shield"))
    protection: Mapping[BodyPart, int] = field(factory=dict, metadata=spec(low=0))
    ammo: Mapping[str, int] = field(factory=dict, metadata=spec(keys_of="weapons", low=0))
    vulnerability: str = ""
    first_strike: bool = False
    """Always has the initiative."""
    first_aid: int = 0
    attack_bonus: int = 0
    damage_bonus: int = 0
    defence_bonus: int = 0
    """These three are the GM's standing corrections to the numbers that the rules work out."""
    mana: int | None = field(default=None, metadata=spec(low=0))
    spells: tuple[str, ...] = ()
    xp: int = field(default=0, metadata=spec(low=0))
    """What a character has earned, or what a monster is worth."""
    items: Mapping[str, int] = field(factory=dict, metadata=spec(keys_of="equipment", as_written=True))
    """How many of each thing, by its key in the book or as free text."""
    coins: Coins = field(default=NO_COINS, metadata=spec(as_written=True))
    """In coppers."""
    alignment: str = field(default="", metadata=spec(of="alignments"))
    notes: str = ""
    habits: str = ""
    """What `auto` has it do, such as `first magic shield; target Mira; below a third, hyperspace to room 7`.
    """
    particulars: tuple[Particulars, ...] = ()
    """The own names, worth and charges of single pieces."""
    gender: Gender | None = None
    """What Czech words about it agree with. Unless it is stated, its name decides."""
    hp_left: int | None = field(default=None, metadata=spec(low=0))
    """The hp that it joins with, if it is wounded."""
    mana_left: int | None = field(default=None, metadata=spec(low=0))
    """The mana that it joins with, if it has spent some."""


@frozen(kw_only=True)
class Character(Sheet):
    race: str = field(metadata=spec(of="races"))
    profession: str = field(metadata=spec(key="class", of="classes"))
    level: int = field(default=1, metadata=spec(low=1, high=99))
    strength: int = field(metadata=_score("str"))
    dexterity: int = field(metadata=_score("dex"))
    constitution: int = field(metadata=_score("con"))
    intelligence: int = field(metadata=_score("int"))
    charisma: int = field(metadata=_score("cha"))
    hp: int = field(metadata=spec(low=1))
    weapons: tuple[str, ...] = field(default=(), metadata=spec(of="weapons"))
    """The first is in hand."""
    off_hand: str = field(default="", metadata=spec(of="weapons"))
    armour: str = field(default="", metadata=spec(of="armours"))
    pieces: tuple[str, ...] = field(default=(), metadata=spec(of="pieces"))
    metals: Mapping[str, str] = field(
        factory=dict, metadata=spec(keys_of="weapons armours pieces", of="metals")
    )
    load: int = field(default=0, metadata=spec(low=0))
    """The weight of whatever else is carried."""
    height: int | None = field(default=None, metadata=spec(low=1))
    next_xp: int | None = field(default=None, metadata=spec(low=0))
    """The experience for the next level, where the table has ended."""
    skills: Mapping[str, int] = field(factory=dict, metadata=spec(keys_of="skills", low=0, high=999))
    """Chances in percent that stand in place of the table's, bonuses included."""
    practice: Mapping[str, int] = field(factory=dict, metadata=spec(keys_of="weapons", low=0))
    """The experience won with each weapon, which makes a warrior accurate."""
    power: str = field(default="", metadata=spec(of="powers"))
    power_degree: int | None = field(default=None, metadata=spec(low=1, high=99))
    worn: tuple[str, ...] = ()
    """Those of its `items` that it has on when it joins: rings, cloaks and the like."""
    dog: str = ""
    """The name of a dog that joins with it."""
    breed: str = field(default="", metadata=spec(of="dogs"))
    """That dog's; a war dog, if none is given."""


@frozen
class Viability:
    """Životaschopnost: so many k8 of hp, plus a constant."""

    dice: Fraction = Fraction(1)
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Viability":
        match = _VIABILITY.fullmatch(fold(text).replace("⁄", "/").replace(" ", ""))
        if not match:
            raise Refusal("sheet.viability", text=text)
        return cls(Fraction(match[1]), int(match[2] or 0))

    @property
    def hp(self) -> Dice:
        if self.dice.denominator > 1:
            return Dice(1, max(2, int(8 * self.dice)), self.bonus)
        return Dice(int(self.dice), 8, self.bonus)

    def __str__(self) -> str:
        return f"{self.dice}{self.bonus:+}" if self.bonus else str(self.dice)


@frozen(kw_only=True)
class Monster(Sheet):
    viability: Viability = Viability()
    attacks: tuple[Attack, ...] = ()
    """Alternatives; the first is in hand."""
    routine: tuple[str, ...] = ()
    """The attacks that it makes in one round."""
    defence: int = 0
    str_bonus: int = 0
    dex_bonus: int = 0
    morale: int | None = None
    magical: bool = False
    neutral: bool = False
    """It is a person, who joins on no side unless one is named."""
    treasure: str = ""
    abilities: tuple[Ability, ...] = ()
    tactic: Literal["mindless", "beast", "soldier", "cunning"] | None = None
    """How it fights by itself. Without, its INT and kind decide."""
    armour: str = field(default="", metadata=spec(of="armours"))
    """What can be taken from it. Its `defence` allows for it already."""


@checks(Sheet)
def _check_habits(sheet: Sheet, book: Rulebook) -> Sheet:
    read_habits(sheet.habits)
    return sheet


@checks(Monster)
def _check_attacks(sheet: Monster, book: Rulebook) -> Monster:
    for attack in sheet.attacks:
        check_rising(attack.ranges, 3, "ranges")
    names = {fold(spelling): a.name for a in sheet.attacks for spelling in (a.name, a.cs) if spelling}
    for name in sheet.routine:
        if fold(name) not in names:
            raise Refusal(
                "content.unknown_value", key="routine", text=name, nearest=nearest(name, names.values())
            )
    return evolve(sheet, routine=tuple(names[fold(name)] for name in sheet.routine))


CHARACTERS = Chart("character", Character)
MONSTERS = Chart("monster", Monster)

as_text(Viability, str, Viability.parse)
converter.register_unstructure_hook_func(lambda t: t is Sheet, lambda sheet: converter.unstructure(sheet))
converter.register_structure_hook_func(
    lambda t: t is Sheet,
    lambda plain, _: converter.structure(plain, Character if "race" in plain else Monster),
)
