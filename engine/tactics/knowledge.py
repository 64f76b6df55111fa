"""What one creature can know of the table."""

from attrs import evolve

from engine.board.board import TokenLifted, token_of
from engine.combat.manoeuvres import melee_foes
from engine.core.events import replay
from engine.core.state import Creature, Does, State
from engine.creatures.health import out_at
from engine.creatures.roster import Removed
from engine.house.bleeding import Bleeding
from engine.secrecy.secrets import wound_level


def _is_unknown(other: Creature, to: Creature) -> bool:
    if other.side == to.side:
        return False
    unseen = other.under(Does.UNSEEN) and not to.under(Does.FINDS_THE_UNSEEN)
    return other.hidden or other.under(Does.CONCEALED) or (unseen and other.id not in melee_foes(to, 1))


def view_of(state: State, who: int) -> State:
    """The table without the foes that are hidden or concealed, or invisible and have not just struck it."""
    viewer = state[who]
    unknown = [c.id for c in state.creatures.values() if (c.hidden or c.effects) and _is_unknown(c, viewer)]
    if not unknown:
        return state
    view = replay(state, [*(TokenLifted(c) for c in unknown if token_of(state, c)), *map(Removed, unknown)])
    if view.fight and view.fight.active in unknown:
        return evolve(view, fight=evolve(view.fight, active=0))
    return view


def apparent_hp(state: State, foe: Creature) -> int:
    """How much more damage it looks able to take and stay up. Wounds are judged as players judge them,
    less the least that its bleeding and burning will take before it acts again.
    """
    whole = foe.max_hp
    looks = whole if foe.hp == whole and not foe.shadow else whole * wound_level(state, foe).up_to // 115
    ticks = [foe.part(Bleeding).loss, *(effect.tick for effect in foe.conditions if effect.tick)]
    return max(1, looks - out_at(state, foe) - sum(max(0, dice.span[0]) for dice in ticks))
