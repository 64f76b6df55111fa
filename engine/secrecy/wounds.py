"""How hurt a creature looks to somebody who does not know its hp."""

from engine.core.charts import Band, Chart
from engine.core.state import Creature, State

WOUNDS = Chart("wounds", Band)
"""By the percentage of its hp that a creature has left."""


def look_of(state: State, creature: Creature) -> Band:
    """Shadow damage shows as much as a wound does."""
    left = max(0, creature.hp - creature.shadow)
    return state.book.band(WOUNDS, 100 * left // creature.max_hp)
