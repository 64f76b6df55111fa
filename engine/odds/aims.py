"""The commands that have odds, and whom each is aimed at."""

from attrs import frozen

from engine.answers import Told
from engine.combat.attacking import MakeAttack
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.table import Command


@frozen
class Aim:
    command: Command
    actors: tuple[int, ...]
    targets: tuple[int, ...]
    force: bool = False
    told: tuple[Told | None, ...] = ()
    """Real dice that are already known."""

    def counts(self, by: int, who: int) -> bool:
        """Whether this damage is the command's, rather than a counter-attack's or a recoil."""
        return by in self.actors and who in self.targets


def aim_of(order: object, force: bool = False, told: tuple[Told | None, ...] = ()) -> Aim | None:
    if isinstance(order, MakeAttack):
        return Aim(order, order.actors, order.targets, force, told)
    if isinstance(order, Ram | Bash):
        return Aim(order, (order.actor,), (order.target,), force, told)
    return None
