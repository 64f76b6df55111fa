"""A night's sleep."""

from attrs import frozen

from engine.core import limits
from engine.core.events import Event
from engine.core.hooks import reaction_if
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import DAY, HOUR, Does, Part, State
from engine.core.table import Table
from engine.creatures.health import heal
from engine.turns.clock import own_time
from engine.turns.rounds import pass_rounds

NIGHT = 8 * HOUR


@frozen
class LastNight(Part):
    tag = "last-night"
    ended: int = -NIGHT


@frozen
class Woke(Event):
    """A creature has had a night's sleep, which ended at this time."""

    tag = "woke"
    who: Who
    clock: int

    def apply(self, state: State) -> State:
        return state.set_part(self.who, LastNight(self.clock))


def resters(table: Table, named: tuple[int, ...]) -> list[int]:
    """Return those named, or else the party. A party that is all hidden is refused as an empty one is."""
    if table.state.fight:
        raise Refusal("turns.rest_in_fight")
    party = [c.id for c in table.state.creatures.values() if c.side == "party"]
    here = [who for who in named or party if table[who].present]
    if not any(named or not table[who].hidden for who in here):
        raise Refusal("roster.empty")
    return here


def is_a_new_night(table: Table, who: int) -> bool:
    """Whether a night fits between the creature's last one and now. After `meanwhile` it may not."""
    return own_time(table.state) - table[who].part(LastNight).ended >= NIGHT


@reaction_if(is_a_new_night)
def slept(table: Table, who: int) -> None:
    """A creature wakes from a night's sleep. Hours that it has slept through already do not count again."""
    table.emit(Woke(who, own_time(table.state)))
    if table[who].hp < table[who].max_hp and not table[who].under(Does.NO_REST):
        heal(table, who, 2, "sleep")


@reaction_if(is_a_new_night)
def idled(table: Table, who: int) -> None:
    """A creature has a quiet day after its night, in which to do whatever sleep makes possible."""


def rest_for_nights(table: Table, sleepers: list[int], seconds: int, night: int) -> None:
    """Pass a long stay. A night ends after `night` seconds, and another every day after that."""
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
