"""The GM's corrections: to a sheet, to a creature's present numbers, and to its conditions."""

from collections.abc import Callable, Mapping

from attrs import evolve, field, frozen

from engine.core import effects
from engine.core.events import Event
from engine.core.hooks import gather
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Sheet
from engine.core.spelling import fold, nearest
from engine.core.state import Creature, Does, State
from engine.core.table import Command, Table
from engine.creatures import health
from engine.creatures.outfit import GEAR_LINES, put_outfitted, without_gear, written_sheet
from engine.creatures.roster import Relabelled, arrived, refuse_taken_name


@frozen
class SheetChanged(Event):
    tag = "sheet"
    who: Who
    sheet: Sheet
    with_gear: bool = False
    """The sheet lists all the creature's things, which are brought into line with it."""

    def apply(self, state: State) -> State:
        creature, most = state[self.who], self.sheet.hp or 1
        unhurt = creature.hp == creature.max_hp
        creature = evolve(creature, sheet=self.sheet, hp=most if unhurt else min(creature.hp, most))
        return put_outfitted(state, creature) if self.with_gear else state.put(creature)


@frozen
class HealthSet(Event):
    tag = "health"
    who: Who
    hp: int
    shadow: int

    def apply(self, state: State) -> State:
        return state.change(self.who, hp=self.hp, shadow=self.shadow)


def _set_hp(table: Table, who: int, hp: int) -> None:
    creature = table[who]
    if hp > creature.max_hp:
        table.emit(SheetChanged(who, evolve(creature.sheet, hp=hp)))
    table.emit(HealthSet(who, max(0, hp), creature.shadow))


@arrived.add()
def _join_wounded(table: Table, who: list[int]) -> None:
    """From then on the creature has its hp, so the sheet gives them no more."""
    for creature in (table[each] for each in who):
        if (left := creature.sheet.hp_left) is not None:
            table.emit(SheetChanged(creature.id, evolve(creature.sheet, hp_left=None)))
            table.emit(HealthSet(creature.id, min(left, creature.max_hp), creature.shadow))
            health.settle(table, creature.id)


def _set_shadow(table: Table, who: int, shadow: int) -> None:
    if shadow <= 0:
        health.clear_shadow(table, who)
    table.emit(HealthSet(who, table[who].hp, max(0, shadow)))
    if table[who].shadow <= table[who].hp and (stunned := table[who].effect_that(Does.STUNNED)):
        table.emit(effects.EffectEnded(who, stunned.name))
    if shadow > 0 and not table.state.fight:
        health.let_shadow_fade(table, who)


GAUGES: dict[str, Callable[[Table, int, int], None]] = {"hp": _set_hp, "shadow": _set_shadow}
"""The numbers that change in play, each with the way to set it. A subject adds its own."""


@frozen
class SetGauge(Command):
    targets: tuple[int, ...]
    gauge: str
    value: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            GAUGES[self.gauge](table, who, self.value)
            health.settle(table, who)


def _gear_differs(new: Sheet, old: Sheet) -> bool:
    """Whether the two list different things. A monster's attacks name its weapons."""
    lines = (*GEAR_LINES, "protection", "attacks")
    return any(getattr(new, key, None) != getattr(old, key, None) for key in lines)


@frozen
class Rewrite(Command):
    """Each sheet is the creature's `written_sheet`, with the GM's changes."""

    sheets: Mapping[int, Sheet]

    def run(self, table: Table) -> None:
        for who, sheet in self.sheets.items():
            renamed = sheet.name != table[who].sheet.name
            with_gear = _gear_differs(sheet, written_sheet(table.book, table[who]))
            table.emit(SheetChanged(who, sheet if with_gear else without_gear(sheet), with_gear))
            if renamed:
                refuse_taken_name(table.state, sheet.name, but=who)
                table.emit(Relabelled(who, sheet.name))
            health.settle(table, who)


@frozen
class SetCondition(Command):
    targets: tuple[int, ...]
    name: str
    seconds: int | None = None
    mods: Mapping[str, int] = field(factory=dict)

    def run(self, table: Table) -> None:
        effect = effects.condition(table.state, self.name, self.seconds)
        for who in self.targets:
            effects.begin_for_turns(table, who, evolve(effect, mods={**effect.mods, **self.mods}))
        known = table.book[effects.CONDITIONS]
        if self.name not in known:
            spellings = (spelling for row in known.values() for spelling in row.spellings)
            if meant := nearest(self.name, spellings, closely=True):
                table.notice("conditions.label", item=self.name, nearest=meant)


@gather
def cures(state: State, creature: Creature) -> list[tuple[str, Callable[[Table, int], None]]]:
    """What `clear` can rid a creature of besides its effects, and how."""
    return [("shadow", lambda table, who: _set_shadow(table, who, 0))] if creature.shadow else []


@frozen
class ClearCondition(Command):
    targets: tuple[int, ...]
    name: str

    def run(self, table: Table) -> None:
        for who in self.targets:
            if cure := dict(cures(table.state, table[who])).get(self.name):
                cure(table, who)
            for effect in table[who].conditions:
                if fold(effect.name) == fold(self.name):
                    effects.end(table, who, effect.name)
            health.settle(table, who)
        if not table.events:
            raise Refusal("conditions.absent", who=self.targets[0], item=self.name)
