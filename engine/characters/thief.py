"""A thief's ten skills, and falls."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import sub
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from engine.characters.advancing import Written, written_figures
from engine.characters.classes import class_traits
from engine.characters.deeds import Tried, finish, use_gift
from engine.characters.falling import FALL_STEP, fall
from engine.core.charts import Chart, Row, Rulebook, at_level, checks
from engine.core.hooks import gather, reaction
from engine.core.purposes import Purpose, purpose_named
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.sheets import Character
from engine.core.spelling import nearest
from engine.core.state import ROUND, SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term, total
from engine.core.things import kit_of
from engine.creatures.attributes import bonus, level, modifiers
from engine.creatures.levels import Levels, figure

_PICK_POCKETS = "pick pockets"
IN_PLAIN_SIGHT = [Purpose(skill, seen="trial") for skill in ("open object", "climb walls", _PICK_POCKETS)]
"""The skills whose outcome the thief sees at once. The GM rolls the others in secret."""


@frozen(kw_only=True)
class Skill(Row):
    by_level: tuple[int, ...] = field(metadata=spec(low=0, high=999))
    dex: int = 0
    cha: int = 0
    """Percent for each point of these two bonuses."""
    shifts: int = field(default=0, metadata=spec(low=0, high=999))
    span: int = field(default=0, metadata=spec(low=0))
    """It is rolled again for every so many fathoms."""
    falls: bool = False
    """A failure is a fall."""
    stealthy: bool = False
    """The `stealth` of magic helps it."""
    secret: bool = False
    """The thief cannot tell how it went."""
    use: Literal["", "finds objects", "finds mechanisms", "disarms", "unlocks"] = ""
    """What it does in a dungeon."""
    conceals: bool = False
    """After a success, foes do not know of the thief."""


SKILLS = Chart("skills", Skill)


@gather
def skill_levels(state: State, creature: Creature, skill: Skill) -> Iterator[int]:
    """They add up to the level of the thief whose skill the creature has."""
    yield level(creature) if class_traits(state, creature).thieving else 0


def _written(creature: Creature, skill: Skill) -> int | None:
    return creature.sheet.skills.get(skill.name) if isinstance(creature.sheet, Character) else None


def has_skill(state: State, creature: Creature, skill: Skill) -> bool:
    return _written(creature, skill) is not None or any(skill_levels(state, creature, skill))


def _chances(state: State, skill: Skill, row: Levels) -> Mapping[str, int]:
    return next((each for name, each in row.skills.items() if state.book.find(SKILLS, name) == skill), {})


@checks(Levels)
def _check_skills(row: Levels, book: Rulebook) -> Levels:
    for name in row.skills:
        if not book.find(SKILLS, name):
            near = nearest(name, book.spelled(SKILLS))
            raise Refusal("content.unknown_value", key="skills", text=name, nearest=near)
    return row


def skill_chance(state: State, creature: Creature, skill: Skill) -> list[Term]:
    """Past the table's end its last figure is used, and so named. An effect helps by the skill's name."""
    helps, written = modifiers(state, creature, skill.name), _written(creature, skill)
    if written is not None:
        return [Term("sheet", written), *helps]
    reached, figures = max(1, sum(skill_levels(state, creature, skill))), skill.by_level or (0,)
    sheet, own = creature.sheet, None
    if isinstance(sheet, Character) and reached > len(figures):
        own = figure(state.book, sheet.profession, partial(_chances, state, skill), reached, len(figures) + 1)
    listed, chance = own or (min(reached, len(figures)), at_level(figures, reached))
    return [
        Term("level" if listed == reached else "last level in the table", chance),
        Term("dex", skill.dex * bonus(state, creature, "dex")),
        Term("cha", skill.cha * bonus(state, creature, "cha")),
        *helps,
    ]


@written_figures.add()
def _written_skills(state: State, before: Creature, after: Creature) -> Iterator[Written]:
    assert isinstance(before.sheet, Character) and isinstance(after.sheet, Character)
    unwritten = [evolve(after, sheet=evolve(sheet, skills={})) for sheet in (after.sheet, before.sheet)]
    for name, now in after.sheet.skills.items():
        if skill := state.book[SKILLS].get(name):
            grown = now + sub(*(total(skill_chance(state, creature, skill)) for creature in unwritten))
            yield Written(name, now, grown, partial(_with_skill, name, grown))


def _with_skill(name: str, chance: int, sheet: Character) -> Character:
    return evolve(sheet, skills={**sheet.skills, name: chance})


class Task(NamedTuple):
    """What the place gives a skill to work on."""

    terms: list[Term]
    done: Callable[[int, bool], None]
    """Takes the chance less the roll, and whether the failure was fatal."""


@gather
def tasks_at_hand(table: Table, who: int, skill: Skill) -> Iterator[Task]:
    yield from ()


@reaction
def skill_succeeded(table: Table, who: int, skill: Skill) -> None: ...


def _name_the_pickings(table: Table, who: int, target: int) -> None:
    """No rule says what a picked pocket yields, so the GM is given the line for what the target has."""
    coins, things = table[target].sheet.coins, kit_of(table[target]).at("pack")
    if coins:
        table.notice("thieving.coins", who=who, target=target, price=str(coins))
    elif things:
        table.notice("thieving.thing", who=who, target=target, item=things[0].kind)
    else:
        table.notice("thieving.nothing_listed", who=who, target=target)


@frozen
class UseSkill(Command):
    """A climb or a creep is rolled stretch by stretch, until one fails."""

    actor: int
    skill: Skill
    fathoms: int = 0
    target: int = 0
    modifier: int = 0

    def run(self, table: Table) -> None:
        who, skill = self.actor, self.skill
        if not has_skill(table.state, table[who], skill):
            table.object("classes.no_gift", who=who, term=skill.name)
        whole = (self.fathoms or skill.span) if skill.span else 0
        stretches = -(-whole // skill.span) if whole else 1
        use_gift(table, who, skill.shifts * SHIFT or stretches * ROUND)
        tasks = tasks_at_hand(table, who, skill)
        chance = [*skill_chance(table.state, table[who], skill), Term("gm", self.modifier)]
        chance += [term for task in tasks for term in task.terms]
        made, checked = 1, table.chance(purpose_named(skill.name), who, chance)
        while checked.success and made < stretches:
            made, checked = made + 1, table.chance(purpose_named(skill.name), who, chance)
        targets = (self.target,) if self.target else ()
        table.emit(Tried((who,), skill.name, checked.success, checked.fatal, targets, skill.secret))
        for task in tasks:
            task.done(total(chance) - table.last_roll.natural, checked.fatal)
        if checked.success:
            skill_succeeded(table, who, skill)
            if skill.name == _PICK_POCKETS and self.target:
                _name_the_pickings(table, who, self.target)
        elif skill.falls:
            fall(table, who, min(whole, made * skill.span) or FALL_STEP)
        elif stretches > 1:
            table.notice("thieving.after", who=who, fathoms=(made - 1) * skill.span)
        finish(table, skill.shifts * SHIFT or (made * ROUND if skill.span else 0))
