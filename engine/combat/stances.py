"""Extended combat's answers to a blow: the counterattack, and the step back."""

from collections.abc import Iterator

from engine.combat.attacking import blow_is_over, free_attack, guard_taken, modules_needed
from engine.combat.blow import Blow, Manner
from engine.combat.positions import way_back
from engine.core.state import State
from engine.core.table import Table
from engine.turns import points
from engine.turns.budget import Act, pay
from engine.turns.moves import WAYS, travel


@modules_needed.add()
def _stances_need_points(state: State, manner: Manner) -> Iterator[str]:
    if manner.stance in ("counter", "backstep"):
        yield points.MODULE.name


@guard_taken.add(points.MODULE)
def _pay_for_the_stance(table: Table, blow: Blow) -> None:
    if blow.manner.stance == "counter":
        pay(table, blow.target.id, Act.COUNTER)
    elif blow.manner.stance == "backstep":
        blow.retreat = way_back(table, blow)
        if not blow.guard:
            pay(table, blow.target.id, Act.MOVE)


@blow_is_over.add(points.MODULE)
def _answer_the_blow(table: Table, blow: Blow) -> None:
    who = blow.target.id
    if blow.manner.stance == "counter":
        free_attack(table, who, blow.attacker.id)
    elif blow.manner.stance == "backstep" and table[who].fighting:
        travel(table, who, table.book[WAYS]["step"], blow.retreat)
