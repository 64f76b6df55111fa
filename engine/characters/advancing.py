"""Training for the next level."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from operator import sub
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from engine.belongings.coins import pay
from engine.characters.classes import traits_of_class
from engine.characters.experience import xp_gained
from engine.core.answers import Choice
from engine.core.charts import Rulebook, at_level
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.limits import NUMBER
from engine.core.money import GOLD, Coins
from engine.core.purposes import HP_ROLL
from engine.core.refusal import Objection, Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures import health, levels
from engine.creatures.attributes import bonus_for, class_of, level
from engine.creatures.editing import SheetChanged
from engine.creatures.levels import HIGHEST_LEVEL, LEVELS, Levels
from engine.turns.budget import attack_rate


@frozen
class Levelled(Event):
    tag = "level"
    who: Who
    level: int
    hp: int
    """Gained."""
    branch: str = ""
    """The class that it takes."""

    def apply(self, state: State) -> State:
        creature = state[self.who]
        assert isinstance(creature.sheet, Character)
        sheet = evolve(creature.sheet, level=self.level, hp=creature.max_hp + self.hp, next_xp=None)
        sheet = evolve(sheet, profession=self.branch) if self.branch else sheet
        return state.change(self.who, sheet=sheet, hp=creature.hp + self.hp if creature.hp else 0)


@reaction
def levelled(table: Table, who: int) -> None:
    """A character has trained, and its sheet has the new level."""


class Written(NamedTuple):
    """A figure on a sheet that stands in place of a table's, and so does not grow by itself."""

    what: str
    now: int | Fraction
    grown: int | Fraction
    grow: Callable[[Character], Character]


@gather
def written_figures(state: State, before: Creature, after: Creature) -> Iterator[Written]:
    """Each as it would be if it grew by what its table does between the two levels."""
    sheet = after.sheet
    assert isinstance(sheet, Character)
    if (rate := sheet.attacks_per_round) is not None:
        unwritten = (evolve(c, sheet=evolve(c.sheet, attacks_per_round=None)) for c in (after, before))
        grown = rate + sub(*(attack_rate(state, creature) for creature in unwritten))
        yield Written("attacks", rate, grown, lambda s: evolve(s, attacks_per_round=grown))
    if degree := sheet.power_degree:
        yield Written("psychic power", degree, degree + 1, lambda s: evolve(s, power_degree=degree + 1))


@gather
def lacking_figures(state: State, trained: Creature) -> Iterator[tuple[str, str]]:
    """What the tables lack for the level that it would have: keys of `Levels`, each with its place there."""
    book, profession, reached = state.book, class_of(trained), level(trained)
    if xp_for(book, profession, reached) is None:
        yield "xp", str(reached)
    if _price_for(book, profession, reached)[0] < reached:
        yield "training", str(reached)


def xp_for(book: Rulebook, profession: str, level: int) -> int | None:
    if given := levels.figure(book, profession, lambda row: row.xp, level):
        return given[1]
    steps = (0, *traits_of_class(book, profession).xp)
    return steps[level - 1] if level <= len(steps) else None


def _price_for(book: Rulebook, profession: str, level: int) -> tuple[int, int]:
    """The level whose price counts, which past the tables' end is their last, and that price in gold."""
    costs = (0, *traits_of_class(book, profession).training)
    given = levels.figure(book, profession, lambda row: row.training, level, len(costs))
    return given or (min(level, len(costs)), at_level(costs, level))


def _by_level(book: Rulebook, profession: str, key: str) -> dict[int, int]:
    """All that the tables know of one key of `Levels`, by level, the highest first. Of mana, the least."""
    printed = getattr(traits_of_class(book, profession), key, ())
    figures = dict(enumerate(printed, 2))
    for row in reversed(list(levels.rows_of(book, profession))):
        for place, figure in getattr(row, key).items():
            at = int(place.partition("/")[0])
            figures[at] = min(*figure, figures.get(at, NUMBER), NUMBER) if key == "mana" else figure
    return dict(sorted(figures.items(), reverse=True))


def roll_hp(table: Table, who: int, profession: str, level: int, con: int) -> int:
    """What that level adds."""
    given = levels.figure(table.book, profession, lambda row: row.hp, level, 1)
    dice = given[1] if given else traits_of_class(table.book, profession).hp_die
    return max(
        1, table.roll(HP_ROLL, dice, who, [Term("con", con)]).total if dice.count or not given else dice.bonus
    )


def next_xp(state: State, creature: Creature) -> int | None:
    """None past the tables' end, unless the sheet gives the figure."""
    sheet = creature.sheet
    if not isinstance(sheet, Character):
        return None
    return xp_for(state.book, sheet.profession, sheet.level + 1) if sheet.next_xp is None else sheet.next_xp


def as_trained(creature: Creature, branch: str = "") -> Creature:
    sheet = creature.sheet
    assert isinstance(sheet, Character)
    return evolve(creature, sheet=evolve(sheet, level=sheet.level + 1, profession=branch or sheet.profession))


def may_train(state: State, creature: Creature) -> bool:
    needed = next_xp(state, creature)
    return needed is not None and creature.sheet.xp >= needed


def training_cost(state: State, creature: Creature, level: int) -> Coins:
    """For this level; past the table's end, its last figure."""
    return Coins(_price_for(state.book, class_of(creature), level)[1] * GOLD)


@xp_gained.add()
def _offer_training(table: Table, who: int) -> None:
    creature = table[who]
    if isinstance(creature.sheet, Character) and may_train(table.state, creature):
        level = creature.sheet.level + 1
        price = str(training_cost(table.state, creature, level))
        table.notice("training.offer", who=who, level=level, price=price)


@frozen
class Train(Command):
    """Of several, those who are ready train."""

    targets: tuple[int, ...]
    price: Coins | None = None
    branch: str = ""
    figures: Mapping[str, int] = field(factory=dict)
    """From the GM's book, by the keys of `Levels`. They are kept for the next character."""

    def run(self, table: Table) -> None:
        if table.state.fight:
            table.object("training.in_fight")
        characters = [who for who in self.targets if isinstance(table[who].sheet, Character)]
        if not characters:
            raise Refusal("gear.monster", who=self.targets[0])
        objections: list[Objection] = []
        for who in characters:
            with table.or_skip(who, objections):
                self._train(table, table[who])
        if len(objections) == len(characters):
            raise objections[0]

    def _train(self, table: Table, creature: Creature) -> None:
        sheet, who = creature.sheet, creature.id
        assert isinstance(sheet, Character)
        level = sheet.level + 1
        if level > HIGHEST_LEVEL:
            raise Refusal("roster.no_change", who=who)
        if not creature.hp:
            table.object("health.dead", who=who)
        branch = self._branch(table, who, sheet)
        trained = as_trained(creature, branch)
        self._keep_figures(table, trained)
        state, profession = table.state, class_of(trained)
        self._check_rising(table, trained)
        needed = xp_for(state.book, profession, level) if sheet.next_xp is None else sheet.next_xp
        if needed is None:
            table.object("training.no_figure", who=who, level=level)
        elif sheet.xp < needed:
            table.object("training.too_soon", who=who, xp=sheet.xp, least=needed, level=level)
        price = training_cost(state, trained, level) if self.price is None else self.price
        for key, _place in lacking_figures(state, trained):
            if key == "training" and self.price is None and price:
                table.notice("training.last_price", price=str(price))
            elif key not in ("xp", "training"):
                table.notice("training.stands_in", term=key, level=level)
        pay(table, who, int(price))
        # A potion's strength is not the character's own, so the written score counts.
        gained = roll_hp(table, who, profession, level, bonus_for(state, sheet.constitution))
        table.emit(Levelled(who, level, gained, branch))
        health.settle(table, who)
        _offer_to_raise(table, creature)
        levelled(table, who)
        _offer_training(table, who)

    def _branch(self, table: Table, who: int, sheet: Character) -> str:
        open_to_it = levels.branches(table.book, sheet.profession, sheet.level + 1)
        if self.branch and self.branch not in open_to_it:
            table.object("training.no_branch", who=who, item=self.branch, level=sheet.level + 1)
        if self.branch or not open_to_it:
            return self.branch
        chosen = table.choose(Choice("class", who, (sheet.profession, *open_to_it)))
        return "" if chosen == sheet.profession else chosen

    def _check_rising(self, table: Table, trained: Creature) -> None:
        """Check the new level's figures against those of the other levels.

        Experience that is typed out of order is refused. Any other typed figure can be forced, and
        a loaded table gets a warning.
        """
        profession, reached = class_of(trained), level(trained)
        for key in (key for key in ("xp", "training", "spells", "mana") if key in ("xp", *self.figures)):
            figures = _by_level(table.book, profession, key)
            given = self.figures.get(key, figures.get(reached))
            for other_level, other in figures.items() if given is not None else ():
                assert given is not None
                lower, higher = (other, given) if other_level < reached else (given, other)
                if other_level == reached or lower < higher or (lower == higher and key != "xp"):
                    continue
                details = {"given": given, "level": reached, "other": other, "other_level": other_level}
                if key == "xp" and key in self.figures:
                    raise Refusal("training.must_rise", term=key, **details)
                if key in self.figures:
                    table.object("training.must_rise", term=key, **details)
                else:
                    table.notice("training.must_rise", term=key, **details)
                break

    def _keep_figures(self, table: Table, trained: Creature) -> None:
        if not self.figures:
            return
        profession, places = class_of(trained), dict(lacking_figures(table.state, trained))
        places = {key: str(level(trained)) for key in self.figures} | places
        row = table.book[LEVELS].get(profession) or Levels(name=profession)
        for key, number in self.figures.items():
            figures: Any = {**getattr(row, key), places[key]: (number,) if key == "mana" else number}
            row = evolve(row, **{key: figures})
        table.emit(RowsLoaded.of(LEVELS, [row]))


def _offer_to_raise(table: Table, before: Creature) -> None:
    """One question for them all. A script, which is never asked, leaves them as they are."""
    who = before.id
    figures = [each for each in written_figures(table.state, before, table[who]) if each.grown > each.now]
    for each in figures:
        table.notice("training.written", who=who, term=each.what, now=str(each.now), grown=str(each.grown))
    if figures and table.choose(Choice("raise", who, ("leave as written", "raise"))) == "raise":
        sheet = table[who].sheet
        assert isinstance(sheet, Character)
        for each in figures:
            sheet = each.grow(sheet)
        table.emit(SheetChanged(who, sheet))
