"""A class's figures by level, for the levels that the built-in tables do not reach."""

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

from attrs import evolve, field, frozen

from engine.core.charts import Chart, Row, Rulebook, checks
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.schema import spec
from engine.core.spelling import nearest
from engine.creatures.attributes import CLASSES, Profession, lineage

T = TypeVar("T")
HIGHEST_LEVEL = 99


@frozen(kw_only=True)
class Levels(Row):
    """Each key is a table of figures by level, such as `xp = { 6 = 7400, 7 = 14800 }`."""

    xp: Mapping[str, int] = field(factory=dict, metadata=spec(low=0))
    """The experience that the level takes."""
    training: Mapping[str, int] = field(factory=dict, metadata=spec(low=0))
    """What training for it costs, in gold."""
    hp: Mapping[str, Dice] = field(factory=dict)
    """What is gained, from that level on. Dice add the CON bonus, and a plain number does not."""
    attacks: Mapping[str, Fraction] = field(factory=dict, metadata=spec(low=1, high=20))
    """Melee attacks a round, from that level on."""
    mana: Mapping[str, tuple[int, ...]] = field(factory=dict, metadata=spec(low=0))
    """One figure, or one for each of the caster's `scores`. Under `6/17`, for that level and score alone."""
    spells: Mapping[str, int] = field(factory=dict, metadata=spec(low=0))
    """How many it knows."""
    skills: Mapping[str, Mapping[str, int]] = field(factory=dict, metadata=spec(low=0, high=999))
    """For each thief's skill, its chances in percent by level, before the bonuses."""


LEVELS = Chart("levels", Levels, names_from="classes")


@checks(Levels)
def _check_levels(row: Levels, book: Rulebook) -> Levels:
    tables = [(key, getattr(row, key)) for key in ("xp", "training", "hp", "attacks", "mana", "spells")]
    for key, figures in (*tables, *(("skills", chances) for chances in row.skills.values())):
        for level in figures:
            if not re.fullmatch(r"[1-9]\d?(/\d{1,3})?" if key == "mana" else r"[1-9]\d?", level, re.ASCII):
                raise Refusal("content.out_of_range", key=key, text=level, low=1, high=HIGHEST_LEVEL)
    return row


@checks(Profession)
def _check_branch(row: Profession, book: Rulebook) -> Profession:
    elder = book.find(CLASSES, row.branch_of) if row.branch_of else None
    if row.branch_of and not elder:
        near = nearest(row.branch_of, book.spelled(CLASSES))
        raise Refusal("content.unknown_value", key="branch_of", text=row.branch_of, nearest=near)
    return evolve(row, branch_of=elder.name) if elder else row


def rows_of(book: Rulebook, profession: str) -> Iterator[Levels]:
    """Its own, then that of the class it is a branch of."""
    rows = book[LEVELS]
    return (rows[name] for name in (lineage(book, profession) if rows else ()) if name in rows)


def figure(
    book: Rulebook,
    profession: str,
    figures: Callable[[Levels], Mapping[str, T]],
    level: int,
    down_to: int = 0,
) -> tuple[int, T] | None:
    """That of this level or, with `down_to`, of the nearest below that has one; and that level."""
    tables = [figures(row) for row in rows_of(book, profession)]
    for each in range(level, min(level, down_to or level) - 1, -1) if tables else ():
        for table in tables:
            if str(each) in table:
                return each, table[str(each)]
    return None


def branches(book: Rulebook, profession: str, level: int) -> list[str]:
    """The classes that one of this class may take at this level."""
    rows = (row for row in book[CLASSES].values() if row.branch_of and row.from_level <= level)
    return [row.name for row in rows if lineage(book, row.name)[1:2] == [profession]]
