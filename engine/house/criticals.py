"""Criticals: a lead of two or more sixes opens a bleeding wound."""

from collections.abc import Iterable

from engine.combat.blow import Blow, after_blow
from engine.core.events import Rolled
from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.table import Table
from engine.house.bleeding import open_wound

MODULE = Module("criticals")


def _sixes(rolls: Iterable[Rolled | None]) -> int:
    return sum(roll.natural // 6 for roll in rolls if roll)


@after_blow.add(MODULE)
def _critical(table: Table, blow: Blow) -> None:
    if blow.flat or not blow.attack_rolls:
        return
    attacker, target = blow.attacker.id, blow.target.id
    lead = _sixes(blow.attack_rolls) - _sixes([blow.defence_roll])
    if abs(lead) < 2:
        return
    always = setting(table.state, "every-critical")
    if lead > 0 and (blow.dealt or always):
        open_wound(table, target, attacker, "critical", dice=lead - 1)
    if lead < 0 and (always or not (blow.missile or blow.hit)):
        open_wound(table, attacker, target, "critical", dice=-lead - 1)
