"""How much mana a creature has, spending it, and getting it back."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, field, frozen

from engine.characters.advancing import Written, lacking_figures, written_figures
from engine.core.charts import Chart, Row, Rulebook, at_level, checks
from engine.core.events import Event
from engine.core.outcomes import Attribute
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.state import DAY, SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.creatures import levels
from engine.creatures.attributes import class_of, level, of_class, score
from engine.creatures.editing import GAUGES, SheetChanged
from engine.creatures.levels import Levels
from engine.creatures.roster import arrived
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.turns.budget import Act, check_able
from engine.turns.resting import idled, resters, slept
from engine.turns.rounds import pass_rounds

MEDITATION = 3 * SHIFT
_SLEPT = bookkeeping.key(Kept.SLEPT)
_SPENT = bookkeeping.key(Kept.MANA_SPENT)


@frozen(kw_only=True)
class Caster(Row):
    """A class's magic. Lists by level begin at level 1."""

    attribute: Attribute = "int"
    scores: tuple[int, ...]
    """The highest score of each column of `mana`."""
    mana: tuple[tuple[int, ...], ...] = field(metadata=spec(low=0))
    success_scores: tuple[int, ...] = ()
    success: tuple[int, ...] = ()
    """In percent. A class without does not roll."""
    known: tuple[int, ...] = ()
    """How many spells it knows. A class without knows all of its own."""
    renews: Literal["meditation", "training"] = "meditation"
    casts_bound: bool = False
    brews: bool = False
    sees_mana: tuple[tuple[int, ...], ...] = ()
    """In percent, with a column for every ten mags."""
    familiar_level: int = field(default=0, metadata=spec(low=0))
    turns_unseen: bool = False


CASTERS = Chart("casters", Caster, names_from="classes")


@checks(Caster)
def _check_columns(row: Caster, book: Rulebook) -> Caster:
    if not row.scores or not row.mana or any(len(line) != len(row.scores) for line in row.mana):
        raise Refusal("content.wrong_count", key="mana", count=len(row.scores) or 1)
    if len(row.success) != len(row.success_scores):
        raise Refusal("content.wrong_count", key="success", count=len(row.success_scores))
    if not all(row.sees_mana):
        raise Refusal("content.wrong_count", key="sees_mana", count=10)
    return row


def _column(bounds: tuple[int, ...], value: int) -> int:
    return min(sum(value > bound for bound in bounds), len(bounds) - 1)


def caster(state: State, creature: Creature) -> Caster | None:
    return of_class(state.book, CASTERS, class_of(creature))


def success_chance(state: State, creature: Creature, row: Caster | None) -> int | None:
    """None where no roll is made."""
    value = score(state, creature, row.attribute) if row and row.success else None
    return row.success[_column(row.success_scores, value)] if row and value is not None else None


def _by_the_tables(state: State, creature: Creature, row: Caster) -> tuple[int, int]:
    """The level whose figure counts, which past the tables' end is their last, and that figure."""
    own = score(state, evolve(creature, effects=()), row.attribute) or 0
    column, reached = _column(row.scores, own), level(creature)

    def for_this_score(given: Levels) -> dict[str, int]:
        keys = ((*key.partition("/")[::2], figures) for key, figures in given.mana.items() if figures)
        return {
            n: at_level(f, column + 1) for n, s, f in keys if not s or _column(row.scores, int(s)) == column
        }

    given = levels.figure(state.book, class_of(creature), for_this_score, reached, len(row.mana))
    return given or (min(reached, len(row.mana)), at_level(row.mana, reached)[column])


def full_mana(state: State, creature: Creature) -> int:
    row = caster(state, creature)
    if creature.sheet.mana is not None or row is None:
        return creature.sheet.mana or 0
    return _by_the_tables(state, creature, row)[1]


def stand_in_level(state: State, creature: Creature) -> int:
    """The level whose figure stands in for a higher one that the table lacks, or 0."""
    row = caster(state, creature)
    counted = _by_the_tables(state, creature, row)[0] if row and creature.sheet.mana is None else 0
    return counted if counted < level(creature) else 0


@lacking_figures.add()
def _mana_past_the_table(state: State, trained: Creature) -> Iterator[tuple[str, str]]:
    if (row := caster(state, trained)) and stand_in_level(state, trained):
        own = score(state, evolve(trained, effects=()), row.attribute)
        yield "mana", f"{level(trained)}/{own}"


@written_figures.add()
def _mana_from_paper(state: State, before: Creature, after: Creature) -> Iterator[Written]:
    row, sheet = caster(state, after), after.sheet
    if row and sheet.mana is not None:
        gain = _by_the_tables(state, after, row)[1] - _by_the_tables(state, before, row)[1]
        yield Written("mana", sheet.mana, sheet.mana + gain, lambda s: evolve(s, mana=(s.mana or 0) + gain))


def _renews_by_training(state: State, creature: Creature) -> bool:
    row = caster(state, creature)
    return bool(row and row.renews == "training")


def mana(state: State, creature: Creature) -> int:
    spent = bookkeeping.number(creature, _SPENT)
    if spent and _renews_by_training(state, creature):
        spent *= level(creature) <= bookkeeping.number(creature, _SPENT, "level")
    return max(0, full_mana(state, creature) - spent)


@frozen
class ManaChanged(Event):
    """Says what the mark that follows is about."""

    tag = "mana"
    who: Who
    before: int
    after: int
    item: str = ""
    """Set when it is the item's own mana."""


def set_mana(table: Table, who: int, amount: int) -> None:
    before, amount = mana(table.state, table[who]), max(0, amount)
    if amount > full_mana(table.state, table[who]):
        table.emit(SheetChanged(who, evolve(table[who].sheet, mana=amount)))
    table.emit(ManaChanged(who, before, amount))
    if spent := full_mana(table.state, table[who]) - amount:
        bookkeeping.put(table, who, _SPENT, count=spent, level=level(table[who]))
    else:
        bookkeeping.drop(table, who, _SPENT)


@arrived.add()
def _join_with_mana_spent(table: Table, who: list[int]) -> None:
    """From then on the creature has its mana, so the sheet gives it no more."""
    for creature in (table[each] for each in who):
        if (left := creature.sheet.mana_left) is not None:
            table.emit(SheetChanged(creature.id, evolve(creature.sheet, mana_left=None)))
            set_mana(table, creature.id, min(left, full_mana(table.state, creature)))


def pay_mana(table: Table, who: int, cost: int) -> None:
    left = mana(table.state, table[who])
    if cost > left:
        table.object("mana.too_little", who=who, cost=cost, left=left)
    if cost and left:
        set_mana(table, who, left - cost)


def _set_full_mana(table: Table, who: int, amount: int) -> None:
    table.emit(SheetChanged(who, evolve(table[who].sheet, mana=max(0, amount))))


GAUGES["mana"] = set_mana
GAUGES["max_mana"] = _set_full_mana


def _gains_by_meditation(state: State, creature: Creature) -> bool:
    return mana(state, creature) < full_mana(state, creature) and not _renews_by_training(state, creature)


@slept.add()
def _wake_fit_to_meditate(table: Table, who: int) -> None:
    if full_mana(table.state, table[who]):
        bookkeeping.put(table, who, _SLEPT, DAY)
    if _gains_by_meditation(table.state, table[who]):
        table.notice("mana.may_meditate", who=who)


@idled.add()
def _meditate_at_leisure(table: Table, who: int) -> None:
    if _gains_by_meditation(table.state, table[who]):
        set_mana(table, who, full_mana(table.state, table[who]))


@frozen
class Meditate(Command):
    """With nobody named, all of the party in sight who have slept and would gain by it."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        here = [who for who in resters(table, self.targets) if self.targets or not table[who].hidden]
        drained = [who for who in here if _gains_by_meditation(table.state, table[who])]
        for who in here if self.targets else ():
            if _renews_by_training(table.state, table[who]):
                raise Refusal("mana.by_training", who=who)
        if not drained:
            raise Refusal("mana.full")
        fit = [who for who in drained if table[who].has(_SLEPT) and table[who].fighting]
        sitting = drained if self.targets or table.force else fit or drained
        for who in sitting:
            check_able(table, who, Act.HOLD)
            if not table[who].has(_SLEPT):
                table.object("mana.not_slept", who=who)
        pass_rounds(table, MEDITATION)
        for who in sitting:
            bookkeeping.drop(table, who, _SLEPT)
            if table[who].hp:
                set_mana(table, who, full_mana(table.state, table[who]))
