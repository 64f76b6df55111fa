"""Ordinary equipment, and which ammunition a weapon takes."""

from typing import Literal

from attrs import field, frozen

from engine.core import limits
from engine.core.charts import Chart, Rulebook
from engine.core.schema import spec
from engine.core.state import Creature
from engine.core.things import kit_of
from engine.creatures.gear import WEAPONS, Gear, ordinary

ANY_AMMUNITION = "ammunition"
"""What a weapon shoots if no row is `ammo_for` it."""


@frozen(kw_only=True)
class Equipment(Gear):
    holds: int = field(default=0, metadata=spec(low=0))
    """The weight that it takes before it tears."""
    worn: bool = False
    """It takes no room in a container."""
    light: int = field(default=0, metadata=spec(low=0))
    """How many fathoms it lights."""
    burns: int = field(default=0, metadata=spec(low=0))
    """For how many shifts."""
    fuel: str = ""
    """The thing that lighting it uses up, if not itself."""
    kindles: bool = False
    feeds: Literal["food", "water"] | None = None
    """It is a day's supply of this."""
    leaves: str = ""
    """What is left once it is used up."""
    ammo_for: tuple[str, ...] = field(default=(), metadata=spec(of="weapons"))
    bundle: int = field(default=1, metadata=spec(low=1, high=limits.PIECES))
    """How many are meant when no count is given."""
    shot_like: str = ""
    """It is shot from the same weapons as this ammunition, but only when an attack names it."""
    harm: str = field(default="", metadata=spec(of="harms"))
    """What a shot with it counts as, in place of the weapon's letter."""


EQUIPMENT = Chart("equipment", Equipment)


def usual_ammunition(book: Rulebook, weapon: str) -> list[str]:
    """The kinds that a weapon uses up unasked. A thrown weapon is its own ammunition."""
    model = book.find(WEAPONS, weapon)
    if not (model and model.reload):
        return [model.name if model else weapon]
    plain = ordinary(book, model.name)
    return [row.name for row in book[EQUIPMENT].values() if plain in row.ammo_for] or [ANY_AMMUNITION]


def shoots(book: Rulebook, weapon: str, ammunition: str) -> bool:
    """Whether a bow, a crossbow or a sling takes this ammunition, unasked or when it is named."""
    row, model = book[EQUIPMENT].get(ammunition), book.find(WEAPONS, weapon)
    if not (row and model and model.reload):
        return False
    usual = usual_ammunition(book, weapon)
    like = book.find(EQUIPMENT, row.shot_like) if row.shot_like else None
    takes_any = not any(ordinary(book, model.name) in each.ammo_for for each in book[EQUIPMENT].values())
    return ammunition in usual or bool(like and (like.name in usual or takes_any))


def shots_left(book: Rulebook, creature: Creature, weapon: str) -> int | None:
    """None where the creature's shots or throws with this weapon are not counted."""
    kit = kit_of(creature)
    if not kit.counted and "pack" not in kit.kinds:
        return None
    kinds = usual_ammunition(book, weapon)
    stock = [t for t in kit if t.kind in kinds and (t.spot == "quiver" or t.kind not in book[WEAPONS])]
    return sum(thing.count for thing in stock) if stock or kit.counted.intersection(kinds) else None
