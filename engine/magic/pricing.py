"""What a spell costs, and what more mana buys."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.table import Table
from engine.creatures.attributes import level
from engine.magic.aiming import Aim, farthest
from engine.magic.charms import breakable, charm_cost
from engine.magic.powers import Spell

_MOST_UNITS = {None: 1, "command": 2, "speed": 2}
MOST_UNITS = 500


class Price(NamedTuple):
    mana: int
    units: int = 1


def _first(state: State, spell: Spell, aim: Aim) -> int:
    targets = [state[who] for who in aim.targets]
    cost = spell.mana + spell.per_viability * sum(map(level, targets))
    if spell.does("charm"):
        cost += sum(charm_cost(state, target) for target in targets)
    if spell.does("dispel"):
        cost += sum(found[1].mods["mana"] for target in targets if (found := breakable(state, target)))
    return cost


def _least_units(state: State, user: int, spell: Spell, aim: Aim) -> int:
    if spell.buys != "range":
        return 1
    fathoms, step = (
        farthest(state, user, aim) or (spell.least_range if aim.targets else 0),
        spell.range_step or 1,
    )
    return max(1, 1 + ceil(Fraction(fathoms - (spell.free_range or step), step)))


def price(table: Table, user: int, spell: Spell, aim: Aim, offered: int | None) -> Price:
    """The least that works, or as much as the offer buys. Mana that buys nothing is not taken."""
    state, factor = table.state, 2 if "bound" in aim.ways else 1
    first = factor * _first(state, spell, aim)
    more = factor * spell.more or first or 1
    least_units = _least_units(state, user, spell, aim)
    least = first + more * (least_units - 1)
    unbroken = spell.does("dispel") and not any(breakable(state, state[w]) for w in aim.targets or (user,))
    if unbroken and offered is None:
        raise Refusal("magic.nothing_to_break", who=(aim.targets or (user,))[0])
    if offered is None:
        return Price(least, least_units)
    if spell.does("charm"):  # The player bids without knowing how much is needed.
        return Price(offered)
    if offered < least:
        table.object("mana.below_cost", item=spell.name, cost=least)
        return Price(offered, least_units)
    if unbroken:
        return Price(offered)
    units = min(1 + (offered - first) // more, _MOST_UNITS.get(spell.buys, MOST_UNITS))
    cost = first + more * (units - 1)
    if cost < offered:
        table.notice("mana.left_over", cost=cost, offered=offered)
    return Price(cost, units)
