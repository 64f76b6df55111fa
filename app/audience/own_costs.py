"""What a deed takes of a character's round, in words for its button."""

from fractions import Fraction
from typing import NamedTuple

from app.text.language import _, ngettext
from engine.core.state import Creature, State
from engine.tactics.checks import can_pay
from engine.turns.budget import MOVES, Act, count, turn_system


class Cost(NamedTuple):
    words: str = ""
    """Empty outside a fight, where nothing is counted."""
    forfeits_attack: bool = False


def can_attack(view: State, creature: Creature) -> bool:
    return bool(view.fight) and any(can_pay(view, creature, act) for act in (Act.ATTACK, Act.SHOT))


def _actions(spent: Fraction) -> str:
    if spent.denominator == 1:
        return ngettext("{n} action", "{n} actions", int(spent)).format(n=spent)
    return _("{share} of an action").format(share=spent)


def cost_of(view: State, before: Creature, after: Creature) -> Cost:
    """Compare a creature with itself once it has paid."""
    if not view.fight:
        return Cost()

    def has_paid_for(*acts: Act) -> bool:
        return count(after.tally, *acts) > count(before.tally, *acts)

    system, attacks = turn_system(view), has_paid_for(Act.ATTACK, Act.SHOT)
    if (spent := system.budget(view, before).left - system.budget(view, after).left) > 0:
        words = _actions(spent)
    elif attacks:
        words = _("one of your attacks")
    else:
        words = _("your move") if has_paid_for(*MOVES) else _("no action")
    is_the_deed = attacks or has_paid_for(Act.CAST)
    return Cost(words, not is_the_deed and can_attack(view, before) and not can_attack(view, after))
