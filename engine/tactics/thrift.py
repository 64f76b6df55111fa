"""What the tactician may use up for a character, whose things are its player's. Every figure is ours."""

from engine.core.sheets import Character
from engine.core.state import Creature
from engine.house.bleeding import Bleeding
from engine.magic.mana import full_mana
from engine.magic.powers import Power
from engine.tactics.estimates import mean_of
from engine.tactics.means import Means
from engine.tactics.situation import Situation

_ROUNDS_TO_LIVE = 3
"""Who would bleed or burn to death in so many is dying."""


def is_dying(creature: Creature, rounds: int = _ROUNDS_TO_LIVE) -> bool:
    """Whether it is likely to bleed or burn to death in so many rounds."""
    ticks = [creature.part(Bleeding).loss, *(effect.tick for effect in creature.conditions if effect.tick)]
    return 0 < creature.hp <= rounds * sum(map(mean_of, ticks))


def _is_in_peril(seen: Situation, creature: Creature) -> bool:
    """Whether it is dying, or fights on at a third of its hp."""
    return is_dying(creature) or (creature.status == "up" and 3 * creature.hp <= creature.max_hp)


def _is_sparing(seen: Situation) -> bool:
    """Whether the console is spending a player's things, with no word from the GM to fight to the end."""
    is_a_players = seen.me.side == "party" and isinstance(seen.me.sheet, Character)
    return is_a_players and not seen.saves_mana and seen.order != "fight"


def _is_a_life_at_stake(seen: Situation) -> bool:
    """Whether a character is in peril, half of them are down, or one foe could fell one in two rounds."""
    characters = [c for c in (seen.me, *seen.friends) if isinstance(c.sheet, Character)]
    down = sum(c.status != "up" for c in characters)
    worst = max((seen.profile(foe).menace for foe in seen.foes if foe.fighting), default=0)
    is_outmatched = any(c.status == "up" and 2 * worst > c.max_hp for c in characters)
    return is_outmatched or 2 * down >= len(characters) or any(_is_in_peril(seen, c) for c in characters)


def keeps(seen: Situation, means: Means, healed: Creature | None = None) -> bool:
    """Whether it leaves alone a thing that would be used up. What heals goes only to one in peril."""
    if not (means.source or means.kind in ("item", "flask", "coating")) or not _is_sparing(seen):
        return False
    if healed:
        return not (isinstance(healed.sheet, Character) and _is_in_peril(seen, healed))
    return not _is_a_life_at_stake(seen)


def mana_kept(seen: Situation) -> int:
    """How much of its mana it leaves to its player."""
    return full_mana(seen.view, seen.me) // 2 if _is_sparing(seen) and not _is_a_life_at_stake(seen) else 0


def leaves_the_melee_to_others(seen: Situation) -> bool:
    """Whether it fights with spells but is keeping its mana, and has a friend to do the fighting."""
    is_a_caster = bool(mana_kept(seen)) and any(
        means.kind == "spell" and isinstance(means.row, Power) and means.row.does("damage")
        for means in seen.profile(seen.me).means
    )
    return is_a_caster and any(
        c.fighting and not c.follows and not seen.profile(c).casts for c in seen.friends
    )
