"""A caster does not spend on a defence the action that its spell needs, unless it is told to."""

from collections.abc import Iterator

from engine.combat.defending import loses_by_defending
from engine.core.sheets import Character
from engine.core.state import Creature, State
from engine.magic.long_work import CASTING, LongWork
from engine.magic.mana import mana
from engine.magic.spellbook import known_spells
from engine.turns import actions
from engine.turns.budget import Act, disabilities, having_paid, turn_system


@loses_by_defending.add(actions.MODULE)
def _its_spell(state: State, creature: Creature) -> Iterator[str]:
    """Only an attack frees a defence."""
    if not state.fight or creature.id in state.fight.done:
        return
    system, left, defended = turn_system(state), mana(state, creature), having_paid(creature, Act.DEFENCE)
    is_a_character = isinstance(creature.sheet, Character)  # The tactician casts only what has an effect.
    acts = (
        {
            spell.act
            for spell in known_spells(state, creature)
            if spell.mana <= left and (is_a_character or spell.effects)
        }
        if left
        else set()
    )
    acts |= {Act.CAST} if creature.part(LongWork).condition == CASTING else set()
    able = (
        act
        for act in acts
        if not (disabilities(state, creature, act) or system.forbids(state, creature, act))
    )
    if any(system.forbids(state, defended, act) for act in able):
        yield "spell"
