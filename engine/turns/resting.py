"""A night's sleep."""

from attrs import frozen

from engine.core import limits
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.state import DAY, HOUR, Does
from engine.core.table import Command, Table
from engine.creatures.health import heal
from engine.turns.rounds import pass_rounds


def resters(table: Table, named: tuple[int, ...]) -> list[int]:
    """Those named, or else the party. Whether there is a party must not hang on who is hiding."""
    if table.state.fight:
        raise Refusal("turns.rest_in_fight")
    party = [c.id for c in table.state.creatures.values() if c.side == "party"]
    here = [who for who in named or party if table[who].present]
    if not any(named or not table[who].hidden for who in here):
        raise Refusal("roster.empty")
    return here


@reaction
def slept(table: Table, who: int) -> None:
    if table[who].hp < table[who].max_hp and not table[who].under(Does.NO_REST):
        heal(table, who, 2, "sleep")


@reaction
def idled(table: Table, who: int) -> None:
    """A creature has a quiet day after its night, in which to do whatever sleep makes possible."""


def rest_for_nights(table: Table, sleepers: list[int], seconds: int, night: int) -> None:
    """A night ends after `night` seconds, and another every day after that."""
    if seconds > limits.WAIT_DAYS * DAY:
        raise Refusal("time.too_long", days=limits.WAIT_DAYS)
    while seconds >= night:
        pass_rounds(table, night)
        seconds, night = seconds - night, DAY
        for who in (who for who in sleepers if table[who].hp):
            if seconds >= HOUR:
                idled(table, who)
            slept(table, who)
    if seconds:
        pass_rounds(table, seconds)


@frozen
class Sleep(Command):
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        sleepers = resters(table, self.targets)
        pass_rounds(table, 8 * HOUR)
        for who in sleepers:
            if table[who].hp:
                slept(table, who)
