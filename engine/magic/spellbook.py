"""The spells that a creature knows."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.characters.advancing import lacking_figures
from engine.core.charts import at_level
from engine.core.refusal import Refusal
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.creatures import levels
from engine.creatures.attributes import class_of, level, lineage
from engine.creatures.editing import SheetChanged
from engine.creatures.roster import arrived
from engine.magic.mana import caster
from engine.magic.powers import SPELLS, Spell


def spell_called(state: State, name: str) -> Spell:
    """One that the book lacks has no numbers: it is paid for, rolled and logged."""
    return state.book.find(SPELLS, name) or Spell(name=name, targets=999, unaimed=True, range=100_000)


def known_spells(state: State, creature: Creature) -> list[Spell]:
    row = caster(state, creature)
    whole_schools = lineage(state.book, class_of(creature)) if row and not row.known else []
    spells = [spell_called(state, name) for name in creature.sheet.spells]
    spells += [
        spell
        for spell in (state.book[SPELLS].values() if whole_schools else ())
        if spell.school in whole_schools
    ]
    return list({spell.name: spell for spell in spells}.values())


def knows(state: State, creature: Creature, spell: Spell) -> bool:
    return any(known.name == spell.name for known in known_spells(state, creature))


def most_spells(state: State, creature: Creature) -> int | None:
    row = caster(state, creature)
    if not (row and row.known):
        return None
    given = levels.figure(state.book, class_of(creature), lambda r: r.spells, level(creature), len(row.known))
    return given[1] if given else at_level(row.known, level(creature))


@lacking_figures.add()
def _spells_past_the_table(state: State, trained: Creature) -> Iterator[tuple[str, str]]:
    row, reached = caster(state, trained), level(trained)
    if (
        row
        and 0 < len(row.known) < reached
        and not levels.figure(state.book, class_of(trained), lambda r: r.spells, reached)
    ):
        yield "spells", str(reached)


def _warn_of_too_many(table: Table, who: int) -> None:
    most, count = most_spells(table.state, table[who]), len(table[who].sheet.spells)
    if most is not None and count > most:
        table.notice("magic.knows_too_many", who=who, count=count, most=most)


@arrived.add()
def _look_over_the_spells(table: Table, who: list[int]) -> None:
    for each in who:
        if table[each].sheet.spells:
            _warn_of_too_many(table, each)


@frozen
class Learn(Command):
    actor: int
    spell: Spell

    def run(self, table: Table) -> None:
        creature, spell = table[self.actor], self.spell
        if knows(table.state, creature, spell):
            raise Refusal("magic.known", who=self.actor, item=spell.name)
        own = lineage(table.book, class_of(creature))
        if own and spell.school not in own and spell.name in table.book[SPELLS]:
            table.notice("magic.other_class", item=spell.name, needed=spell.school)
        table.emit(
            SheetChanged(self.actor, evolve(creature.sheet, spells=(*creature.sheet.spells, spell.name)))
        )
        _warn_of_too_many(table, self.actor)


@frozen
class Forget(Command):
    actor: int
    spell: Spell

    def run(self, table: Table) -> None:
        sheet = table[self.actor].sheet
        kept = tuple(name for name in sheet.spells if spell_called(table.state, name).name != self.spell.name)
        if kept == sheet.spells:
            raise Refusal("magic.not_on_sheet", who=self.actor, item=self.spell.name)
        table.emit(SheetChanged(self.actor, evolve(sheet, spells=kept)))
