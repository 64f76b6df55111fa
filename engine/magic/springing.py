"""A trap is sprung: its victims roll, and its damage and other outcomes fall on them."""

from collections.abc import Sequence

from attrs import frozen

from engine.adventuring.traps import Trap, deal_damage, face, trap_sprung
from engine.board.board import token_of
from engine.core.refusal import Refusal
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level
from engine.magic.aiming import Aim, within
from engine.magic.powers import Power
from engine.magic.taking_effect import PowerUse, apply_outcomes


def _caught(table: Table, victims: Sequence[int], trap: Trap) -> list[int]:
    token = token_of(table.state, victims[0]) if trap.radius else None
    near = within(table.state, token.at, trap.radius) if token else []
    return list(dict.fromkeys([*victims, *(who for who in near if table[who].present)]))


def spring(
    table: Table, victims: Sequence[int], trap: Trap, *, by: int = 0, maker_level: int = 0, modifier: int = 0
) -> set[int]:
    """Return those who were lucky. `by` is credited with the damage, and Roz is measured against its level.

    Each victim rolls and is hurt before the next one, unless one roll of damage serves them all.
    """
    maker_level = maker_level or (level(table[by]) if by else 0)
    power = Power(name=trap.name, harm=trap.harm, effects=trap.effects)
    use = PowerUse(power=power, user=by, aim=Aim(), one_roll=trap.one_roll)
    caught = _caught(table, victims, trap)
    for group in [caught] if trap.one_roll else [[who] for who in caught]:
        use.lucky |= {who for who in group if face(table, who, trap, maker_level, [Term("gm", modifier)])}
        dealt = {who: deal_damage(table, who, trap, who in use.lucky, by) for who in group}
        apply_outcomes(table, use, group)
        for who in group:
            trap_sprung(table, who, trap, who in use.lucky, dealt[who] + use.dealt.get(who, 0))
    return use.lucky


@frozen
class SpringTrap(Command):
    targets: tuple[int, ...]
    trap: Trap
    by: int = 0
    maker_level: int = 0
    modifier: int = 0

    def run(self, table: Table) -> None:
        if "roz" in self.trap.tests and not (self.by or self.maker_level or self.trap.level):
            raise Refusal("traps.no_maker")
        victims = [who for who in self.targets if table[who].hp] or self.targets
        if not table[victims[0]].hp:
            table.object("health.dead", who=victims[0])
        spring(table, victims, self.trap, by=self.by, maker_level=self.maker_level, modifier=self.modifier)
