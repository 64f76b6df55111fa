"""What players can tell by looking."""

import re

from app.text.glossary import duration, name_of, row_name, term
from app.text.language import _
from app.text.lines import Span, Style
from engine.core.effects import CONDITIONS, PLACE, effects_of
from engine.core.spelling import fold
from engine.core.state import Creature, Does, Effect, State
from engine.core.terms import EFFECT, Terms
from engine.creatures.supplies import EQUIPMENT
from engine.dungeon.sight import is_out_of_sight
from engine.magic.powers import ALCHEMY, SPELLS
from engine.secrecy.secrets import WOUNDS, is_open, is_secret, wound_level

BORROWED = {"rammer"}
"""Modifiers that are another creature's numbers. A roll with one of them is shown as bare dice."""


CAUSES = {"bleeding", "waking", "sleep", "rest", "ram"}
"""The causes of harm and healing that are named to the players. A subject adds its own."""


def in_sight(state: State, who: int) -> bool:
    creature = state.creatures.get(who)
    return creature is not None and not creature.hidden


def by_name(creature: Creature) -> str:
    """The key by which players see creatures sorted. Ork 2 comes before Ork 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), fold(creature.label))


def numbers_shown(state: State, who: int) -> bool:
    return in_sight(state, who) and is_open(state, state[who])


def whereabouts_shown(state: State, who: int) -> bool:
    if not in_sight(state, who) or is_out_of_sight(state, who):
        return False
    return numbers_shown(state, who) or not state[who].under(Does.UNSEEN)


def _is_obvious(state: State, effect: Effect) -> bool:
    """By its row; a flame is named after the thing that burns."""
    row, thing = state.book[CONDITIONS].get(effect.name), state.book[EQUIPMENT].get(effect.name)
    return bool((row and row.obvious) or (thing and thing.light))


def cause_shown(state: State, cause: str) -> bool:
    rows = (state.book[CONDITIONS].get(cause), state.book[SPELLS].get(cause), state.book[ALCHEMY].get(cause))
    return cause in CAUSES or any(row and row.obvious for row in rows)


def effect_shown(state: State, who: int, effect: Effect) -> bool:
    if effect.quiet or is_secret(state, who, effect.name):
        return False
    if who == PLACE:
        return _is_obvious(state, effect) or not effect.other or numbers_shown(state, effect.other)
    return numbers_shown(state, who) or (in_sight(state, who) and _is_obvious(state, effect))


def effect_words(state: State, who: int, effect: Effect) -> str:
    """How long an effect has left is one of its owner's numbers."""
    timed = effect.left and (who == PLACE or numbers_shown(state, who))
    name = name_of(state.book, effect.name, state.creatures.get(who))
    return name + (f" ({duration(effect.left or 0)})" if timed else "")


def conditions_shown(state: State, who: int) -> tuple[str, ...]:
    return tuple(effect_words(state, who, e) for e in effects_of(state, who) if effect_shown(state, who, e))


def wounds_in_words(state: State, creature: Creature) -> Span:
    if creature.status != "up":
        return Span(_("out of the fight") if creature.status == "out" else term(state.book, "dead"), "dim")
    look, bounds = wound_level(state, creature), [row.up_to for row in state.book[WOUNDS].values()]
    style: Style = "good" if look.up_to == max(bounds) else "bad" if look.up_to == min(bounds) else "warning"
    return Span(row_name(look), style)


def known_terms(state: State, who: int, terms: Terms) -> Terms:
    """The players add a roll up without what they have not been told of."""
    return tuple(t for t in terms if not is_secret(state, who, t.rule.removeprefix(EFFECT)))
