"""The commands that have odds, and whom each is aimed at."""

from attrs import frozen

from engine.alchemy.using import UseItem
from engine.combat.attacking import MakeAttack
from engine.core.abilities import Ability
from engine.core.answers import Told
from engine.core.state import State
from engine.core.table import Command
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.magic.abilities import UseAbility
from engine.magic.casting import Cast
from engine.magic.long_work import LongWork
from engine.magic.springing import SpringTrap
from engine.stunts.improvising import CheckWithOutcomes
from engine.stunts.performing import Perform


@frozen
class Attempt:
    command: Command
    actors: tuple[int, ...]
    targets: tuple[int, ...]
    force: bool = False
    told: tuple[Told | None, ...] = ()
    """Real dice that are already known."""
    magic: bool = False
    """A spell, an item, an ability, a stunt or a trap."""
    one_roll: bool = False
    """One roll of damage may serve several targets."""

    def counts(self, by: int, who: int) -> bool:
        """Whether this damage is what was meant, rather than a counter-attack's or a bystander's."""
        return by in self.actors and who in self.targets


def attempt_at(
    state: State, order: object, force: bool = False, told: tuple[Told | None, ...] = ()
) -> Attempt | None:
    if isinstance(order, MakeAttack):
        return Attempt(order, order.actors, order.targets, force, told)
    if isinstance(order, Ram | Bash):
        return Attempt(order, (order.actor,), (order.target,), force, told)
    if isinstance(order, SpringTrap):
        return Attempt(order, (order.by,), order.targets, force, told, True, order.trap.one_roll)
    if isinstance(order, CheckWithOutcomes):
        actors = order.check.targets if order.targets else (0,)
        return Attempt(order, actors, order.targets or order.check.targets, force, told, True, True)
    if not isinstance(order, Cast | UseItem | UseAbility | Perform):
        return None
    user, aim = state[order.actor], order.aim
    if isinstance(order, Cast) and not order.spell:
        aim = user.part(LongWork).aim
    in_the_area = [foe.id for foe in state.foes_of(user)] if aim.at else []
    targets = tuple(who for who in aim.targets or in_the_area if who in state.creatures)
    row = next(getattr(order, key) for key in ("spell", "item", "ability", "stunt") if hasattr(order, key))
    one_roll = bool(row.effects if isinstance(row, Ability) else row and row.one_roll)
    return Attempt(order, (user.id,), targets, force, told, True, one_roll)
