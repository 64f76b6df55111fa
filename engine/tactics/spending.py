"""How much mana a caster puts into a spell. Every figure here is ours."""

from engine.core.refusal import Refusal
from engine.core.table import Table
from engine.creatures import gear
from engine.magic import held_items
from engine.magic.aiming import Aim
from engine.magic.mana import mana
from engine.magic.powers import Spell
from engine.magic.pricing import Price, price
from engine.tactics import morale, thrift
from engine.tactics.checks import NoDice
from engine.tactics.escaping import escapes_of
from engine.tactics.means import Means
from engine.tactics.situation import Situation

SCALED = ("bolts", "dice")
"""What a spell buys whose harm grows with its mana."""
_MOST_ROUNDS = 3
"""No caster saves mana for longer."""
_A_CASTERS_MENACE = 15


def mana_left(seen: Situation, means: Means) -> int:
    """A monster keeps back what its cheapest way out costs, and a character half until a life is at stake."""
    view, me = seen.view, seen.me
    if means.source:
        return held_items.item_mana(view, me, means.source)
    if kept := thrift.mana_kept(seen):
        return max(0, mana(view, me) - kept)
    left, escapes = mana(view, me), escapes_of(seen) if morale.thinks_of_itself(view, me) else []
    way_out = min((getattr(each.row, "mana", 0) for each in escapes if each.kind == "spell"), default=0)
    return left - way_out if way_out <= left and seen.order != "fight" else left


def _rounds_left(seen: Situation) -> float:
    """Until it falls, if all who can reach it go for it; or until its foes do."""
    if seen.saves_mana:
        return _MOST_ROUNDS
    hunters = (foe for foe in seen.foes if foe.id in seen.engaged or not gear.in_hand(seen.view, foe).length)
    casters = sum(seen.profile(foe).casts for foe in seen.foes)
    taken = sum(seen.profile(foe).menace for foe in hunters) + _A_CASTERS_MENACE * casters
    dealt = sum(seen.profile(each).menace for each in (seen.me, *seen.friends) if each.fighting)
    return max(
        1,
        min(_MOST_ROUNDS, seen.me.hp / max(1, taken), sum(map(seen.apparent_hp, seen.foes)) / max(1, dealt)),
    )


def _to_spare(seen: Situation, means: Means) -> int:
    """Its share for this round. The least that a spell costs may be more."""
    left, kept = mana_left(seen, means), 0 if means.source else thrift.mana_kept(seen)
    return min(left, int((left + kept) / _rounds_left(seen)))


def _priced(seen: Situation, spell: Spell, targets: tuple[int, ...], units: int, most: int) -> Price | None:
    table, aim = Table(seen.view, NoDice()), Aim(targets=targets if spell.targets else ())
    try:
        least = price(table, seen.who, spell, aim, None)
        if least.mana >= most or units == 1 or spell.buys not in (*SCALED, "rounds"):
            return least
        full = price(table, seen.who, spell, aim, most)
    except Refusal:
        return None
    if full.units <= units:
        return full
    return Price(least.mana + (full.mana - least.mana) // (full.units - 1) * (units - 1), units)


def price_for(
    seen: Situation, means: Means, targets: tuple[int, ...], units: int, thrifty: bool = True
) -> Price | None:
    """For as many of the units as it can spare. None if it cannot pay for one."""
    spell = means.row
    if not isinstance(spell, Spell):
        return Price(0)
    if (left := mana_left(seen, means)) < spell.mana:
        return None
    most = _to_spare(seen, means) if thrifty and units > 1 and spell.buys in SCALED else left
    kept = {} if spell.buys == "range" else seen.profile(seen.me).kept
    key = means, units, most, *(seen.profile(seen.view[who]) for who in targets)
    if key not in kept:
        kept[key] = _priced(seen, spell, targets, units, most)
    cost: Price | None = kept[key]
    return cost if cost and cost.mana <= left else None


def mana_said(means: Means, cost: Price) -> int | None:
    """A line names it only where it buys more than the least."""
    return cost.mana if cost.units > 1 and getattr(means.row, "buys", "") != "range" else None
