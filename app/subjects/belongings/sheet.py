"""Things and money on the sheet, and loot beside the clock."""

from collections.abc import Iterator

from app.subjects.belongings.names import goods
from app.text.figures import money
from app.text.glossary import key_name, row_name
from app.text.language import _
from app.text.lines import Line, Span, entry
from app.views.sections import section, status
from engine.belongings.coins import Purse
from engine.belongings.loot import is_waiting
from engine.belongings.packing import room
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.core.things import kit_of
from engine.creatures.load import capacity, carried, load


def belongings(state: State, creature: Creature, with_arms: bool = False) -> list[Line]:
    sheet, lines = creature.sheet, []
    if sheet.coins:
        lines.append(entry(key_name("coins"), money(sheet.coins)))
    kit = kit_of(creature)
    if things := list(kit) if with_arms else kit.at("pack", "worn"):
        lines.append(entry(key_name("items"), goods(state.book, things)))
    weight, holds = room(state, creature)
    if holds:
        lines.append(
            Line(
                (
                    Span(_("in bags") + " ", "dim"),
                    Span(f"{weight}/{holds} mn", "bad" if weight > holds else ""),
                )
            )
        )
    if with_arms and isinstance(sheet, Character):
        lines.append(
            entry(
                row_name(load(state, creature)), f"{carried(state, creature)}/{capacity(state, creature)} mn"
            )
        )
    return lines


@section(70)
def _belongings(state: State, creature: Creature) -> list[Line]:
    return belongings(state, creature)


@status(61)
def _loot(state: State) -> Iterator[Span]:
    if is_waiting(state):
        yield Span(_("loot waiting"), "good")
    if coins := state.part(Purse).coins:
        yield Span(_("purse {coins}").format(coins=money(coins)), "dim")
