"""Making a character. Whatever the GM does not type is chosen or rolled."""

from collections.abc import Mapping
from fractions import Fraction
from typing import get_args

from attrs import field, frozen

from engine.characters.advancing import roll_hp, xp_for
from engine.characters.classes import ALIGNMENTS, CLASS_TRAITS, RACE_TRAITS, ClassTraits, RaceTraits
from engine.characters.psychic import wake_power
from engine.core import limits
from engine.core.answers import Choice
from engine.core.charts import Rulebook
from engine.core.dice import K10, PERCENT, Dice
from engine.core.events import Event
from engine.core.money import GOLD, Coins
from engine.core.outcomes import Attribute
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.sheets import Character, Gender, Monster
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term, rounded
from engine.creatures.attributes import RACES, bonus_for, of_class
from engine.creatures.roster import Joined, arrived, refuse_taken_name

HEIGHT_ROLL = Purpose("height", "výška")
WEIGHT_ROLL = Purpose("weight", "váha")
ALIGNMENT_ROLL = Purpose("alignment", "přesvědčení")

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


@frozen
class Drafted(Event):
    """A blank stands in for the character, so that the rolls are its own. `Joined` replaces it."""

    tag = "drafted"
    who: Who
    label: str

    def apply(self, state: State) -> State:
        blank = Monster(name=self.label, hp=1)
        return state.put(Creature(id=self.who, label=self.label, sheet=blank, side="party", hp=1, batch=0))


@frozen
class Created(Event):
    """Says that the character that has just joined is new."""

    tag = "created"
    who: Who


def _traits(book: Rulebook, profession: str) -> ClassTraits:
    if not (traits := of_class(book, CLASS_TRAITS, profession)):
        raise Refusal("creation.no_ranges", item=profession, chart=CLASS_TRAITS.name)
    return traits


def attribute_dice(book: Rulebook, race: str, profession: str, attribute: Attribute) -> tuple[Dice, int]:
    """The class's range and the race's correction, or else the race's own range."""
    of_race, main = book[RACE_TRAITS][race], _traits(book, profession).attributes
    if attribute in main:
        return main[attribute], of_race.corrections.get(attribute, 0)
    return of_race.attributes.get(attribute, Dice(3, 6)), 0


def attribute_range(book: Rulebook, race: str, profession: str, attribute: Attribute) -> tuple[int, int]:
    dice, correction = attribute_dice(book, race, profession, attribute)
    low, high = dice.span
    return max(1, low + correction), max(1, high + correction)


@frozen(kw_only=True)
class Create(Command):
    name: str
    race: str = ""
    profession: str = ""
    scores: Mapping[Attribute, int] = field(factory=dict)
    level: int = 1
    hp: int | None = None
    alignment: str = ""
    height: int | None = None
    weight: int | None = None
    coins: Coins | None = None
    gender: Gender | None = None

    def run(self, table: Table) -> None:
        self._check(table.state)
        book, who = table.book, table.state.last_id + 1
        table.emit(Drafted(who, self.name))
        race = self.race or table.choose(Choice("race", who, tuple(book[RACE_TRAITS])))
        profession = self.profession or table.choose(Choice("class", who, tuple(book[CLASS_TRAITS])))
        of_race = book[RACE_TRAITS][race]
        scores = {each: self._score(table, who, race, profession, each) for each in ATTRIBUTES}
        sheet = Character(
            name=self.name,
            race=race,
            profession=profession,
            level=self.level,
            xp=max(xp_for(book, profession, n) or 0 for n in range(1, self.level + 1)),
            strength=scores["str"],
            dexterity=scores["dex"],
            constitution=scores["con"],
            intelligence=scores["int"],
            charisma=scores["cha"],
            hp=self.hp or self._hp(table, who, profession, bonus_for(table.state, scores["con"])),
            alignment=self.alignment or _alignment(table, who, of_race),
            height=self.height or _within(table, who, HEIGHT_ROLL, of_race.height),
            weight=self.weight or _within(table, who, WEIGHT_ROLL, book[RACES][race].weight),
            coins=Coins(setting(table.state, "starting-gold") * GOLD) if self.coins is None else self.coins,
            gender=self.gender,
        )
        table.emit(Joined(who, self.name, "party", who, sheet))
        table.emit(Created(who))
        wake_power(table, who)
        arrived(table, [who])

    def _check(self, state: State) -> None:
        if not fold(self.name) or len(self.name) > limits.NAME_LENGTH:
            raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
        if len(state.creatures) >= limits.CREATURES:
            raise Refusal("roster.full", limit=limits.CREATURES)
        refuse_taken_name(state, self.name)
        if self.race and self.race not in state.book[RACE_TRAITS]:
            raise Refusal("creation.no_ranges", item=self.race, chart=RACE_TRAITS.name)
        if self.profession:
            _traits(state.book, self.profession)

    def _score(self, table: Table, who: int, race: str, profession: str, attribute: Attribute) -> int:
        if attribute not in self.scores:
            dice, correction = attribute_dice(table.book, race, profession, attribute)
            return max(1, table.roll(Purpose(attribute), dice, who, [Term("race", correction)]).total)
        low, high = attribute_range(table.book, race, profession, attribute)
        if not low <= self.scores[attribute] <= high:
            table.notice("creation.unusual", term=attribute, score=self.scores[attribute], low=low, high=high)
        return self.scores[attribute]

    def _hp(self, table: Table, who: int, profession: str, con: int) -> int:
        later = (roll_hp(table, who, profession, level, con) for level in range(2, self.level + 1))
        return max(1, _traits(table.book, profession).hp + con) + sum(later)


def _alignment(table: Table, who: int, of_race: RaceTraits) -> str:
    rolled = table.roll(ALIGNMENT_ROLL, K10, who, bands=of_race.alignments).total
    names = zip(table.book[ALIGNMENTS], of_race.alignments, strict=False)
    return next((name for name, highest in names if rolled <= highest), "")


def _within(table: Table, who: int, purpose: Purpose, limits: tuple[int, int]) -> int:
    """One k% places it in the race's range, where the range's own dice would be hundreds of k6."""
    low, high = limits
    return low + rounded(Fraction((high - low) * (table.roll(purpose, PERCENT, who).total - 1), 99))
