"""The spells that a creature knows."""

from attrs import evolve, frozen

from engine.core.charts import at_level
from engine.core.refusal import Refusal
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.creatures.attributes import level
from engine.creatures.editing import SheetChanged
from engine.creatures.roster import arrived
from engine.magic.mana import caster
from engine.magic.powers import SPELLS, Spell


def spell_called(state: State, name: str) -> Spell:
    """One that the book lacks has no numbers: it is paid for, rolled and logged."""
    return state.book.find(SPELLS, name) or Spell(name=name, targets=999, unaimed=True, range=100_000)


def known_spells(state: State, creature: Creature) -> list[Spell]:
    row = caster(state, creature)
    whole_school = row.name if row and not row.known else ""
    spells = [spell_called(state, name) for name in creature.sheet.spells]
    if whole_school:
        spells += [spell for spell in state.book[SPELLS].values() if spell.school == whole_school]
    return list({spell.name: spell for spell in spells}.values())


def knows(state: State, creature: Creature, spell: Spell) -> bool:
    return any(known.name == spell.name for known in known_spells(state, creature))


def most_spells(state: State, creature: Creature) -> int | None:
    row = caster(state, creature)
    return at_level(row.known, level(creature)) if row and row.known else None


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
        own = getattr(creature.sheet, "profession", spell.school)
        if own != spell.school and spell.name in table.book[SPELLS]:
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
