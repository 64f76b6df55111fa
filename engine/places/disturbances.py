"""A wait, a rest or a night in a dungeon, which wandering monsters cut short. All of it is ours."""

from fractions import Fraction

from attrs import evolve, frozen

from engine.adventuring.camping import Camp, Camped, rested_so_far
from engine.core import limits
from engine.core.refusal import Refusal
from engine.core.ruleset import require
from engine.core.state import DAY, SHIFT, State
from engine.core.table import Command, Table
from engine.dungeon.memory import Delving, is_mapped, layout_if_any
from engine.dungeon.prowling import Wanderers, bring_wanderers, roll_for_wanderers, until_wanderers
from engine.places.road import Journeyed, journey_of, rouse
from engine.turns.clock import Stretch, is_busy
from engine.turns.resting import NIGHT, resters
from engine.turns.rounds import Wait, pass_rounds


def may_be_disturbed(state: State) -> bool:
    """Whether the party is where monsters wander, and in no fight."""
    layout = layout_if_any(state) if state.part(Delving).inside and not state.fight else None
    return bool(layout and (is_mapped(state) or not layout.plan)) and until_wanderers(state) is not None


def _within(table: Table, seconds: int) -> Wanderers | None:
    """Those who come in so many seconds of the command's. After `meanwhile`, the first have passed."""
    if seconds > limits.WAIT_DAYS * DAY:
        raise Refusal("time.too_long", days=limits.WAIT_DAYS)
    spare = table.state.part(Stretch).spare
    wanderers = roll_for_wanderers(table, max(0, seconds - spare))
    return wanderers and wanderers._replace(after=wanderers.after + spare)


@frozen
class UnlessDisturbed(Command):
    """A command that takes so many seconds. If monsters come sooner, only the time until then passes."""

    command: Command
    seconds: int

    def run(self, table: Table) -> None:
        if self.command.needs:
            require(table.state, self.command.needs)
        wanderers = _within(table, self.seconds)
        if wanderers and wanderers.after < self.seconds:
            pass_rounds(table, wanderers.after)
        else:
            self.command.run(table)
        if wanderers:
            bring_wanderers(table, wanderers)


@frozen
class WaitInDungeon(Command):
    seconds: int

    def run(self, table: Table) -> None:
        """While somebody bleeds or burns, those rolls come before the first check."""
        first = min(self.seconds, max(0, until_wanderers(table.state) or 0)) if is_busy(table.state) else 0
        if first:
            pass_rounds(table, first)
        if left := self.seconds - first:
            UnlessDisturbed(Wait(left), left).run(table)


@frozen
class CampInDungeon(Command):
    """A night that monsters have broken is finished by the next one, within eight hours."""

    camp: Camp

    def run(self, table: Table) -> None:
        camp, campers, journey = self.camp, resters(table, self.camp.targets), journey_of(table.state)
        if journey.rested and table.state.clock - journey.woken <= NIGHT:
            table.emit(Camped(camp.armoured, journey.rested, table.state.clock))
        rested = rested_so_far(table.state)
        seconds = camp.seconds or max(SHIFT, camp.night - rested)
        wanderers = _within(table, seconds)
        is_broken = bool(wanderers and wanderers.after < seconds)
        seconds = wanderers.after if wanderers else seconds
        if seconds:
            evolve(camp, seconds=seconds).run(table)
        rested = rested_so_far(table.state)
        if wanderers or journey.rested:
            table.emit(Journeyed(evolve(journey, rested=rested, woken=table.state.clock)))
        if is_broken and rested:
            rouse(table, campers, Fraction(rested, camp.night))
        if wanderers:
            bring_wanderers(table, wanderers)
