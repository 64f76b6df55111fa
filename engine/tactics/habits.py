"""Which of a creature's habits hold now, and whom and what they name."""

from collections.abc import Iterable, Iterator

from engine.core.habits import Habit, read_habits
from engine.core.spelling import fold, is_a_form_of
from engine.core.state import Creature, State
from engine.creatures.attributes import CLASSES, class_of, lineage
from engine.tactics.means import Means
from engine.turns.budget import MOVES, Act, count

_CASTERS = ("caster", "casters", "spellcaster", "spellcasters", "sesilatel")
_DEEDS = tuple(act for act in Act if act not in (*MOVES, Act.DEFENCE))


def _has_the_words(spellings: Iterable[str], words: str) -> bool:
    wanted = words.removeprefix("the ").split()
    return any(
        all(any(is_a_form_of(w, own) for own in fold(each).split()) for w in wanted) for each in spellings
    )


def holding(creature: Creature) -> Iterator[Habit]:
    """Those for a low state first, and of these the lowest; then the opening; then the standing ones."""
    if not creature.sheet.habits:
        return
    habits = read_habits(creature.sheet.habits)
    limits = {habit: habit.hp or habit.share * creature.max_hp for habit in habits}
    yield from sorted((habit for habit in habits if creature.hp < limits[habit]), key=limits.__getitem__)
    if (
        not any(count(tally, *_DEEDS) for tally in (creature.tally, *creature.past))
        and len(creature.past) < 3
    ):
        yield from (habit for habit in habits if habit.first)
    yield from (habit for habit in habits if not (habit.first or limits[habit]))


def named_by(view: State, habit: Habit, among: Iterable[Creature]) -> Creature | None:
    """By its name or its class, or as a caster."""

    def fits(creature: Creature) -> bool:
        classes = (view.book[CLASSES].get(name) for name in lineage(view.book, class_of(creature)))
        spellings = [creature.label, *(each for row in classes if row for each in row.spellings)]
        return _has_the_words([*spellings, *(_CASTERS if creature.sheet.spells else ())], habit.whom)

    return next(filter(fits, among), None) if habit.whom else None


def means_named(habit: Habit, means: Iterable[Means]) -> Means | None:
    """A spell's item names it too."""
    found = (
        each
        for each in means
        if _has_the_words((*each.row.spellings, *(each.source.spellings if each.source else ())), habit.deed)
    )
    return min(found, key=lambda each: len(each.row.name), default=None)
