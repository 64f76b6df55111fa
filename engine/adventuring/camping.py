"""A night in camp, in or out of armour, and arming again when it is cut short."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.characters.deeds import finish, set_about
from engine.core import effects
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import BodyPart, Character
from engine.core.state import DAY, HOUR, SHIFT, Creature, Does, Effect, Part, State
from engine.core.table import Command, Table
from engine.core.things import ARMOUR_SPOTS, Spot, Thing, kit_of, moving
from engine.turns.budget import those_able
from engine.turns.resting import is_a_new_night, rest_for_nights, resters, slept
from engine.turns.rounds import pass_rounds


@frozen
class LaidAside(Part):
    """Its arms lie beside it. Each piece knows where it belongs."""

    tag = "laid-aside"
    aside: bool = False
    protection: Mapping[BodyPart, int] = field(factory=dict)
    """That which its sheet gives directly."""


@frozen
class Night(Part):
    """A rest that may yet be finished, if nothing has come between."""

    tag = "night"
    until: int = -1
    seconds: int = 0


def _shifted(state: State, who: int, thing: Thing, spot: Spot, laid_aside_from: Spot | None = None) -> State:
    return moving(state, thing, who, who, spot=spot, laid_aside_from=laid_aside_from).apply(state)


@frozen
class Disarmed(Event):
    tag = "disarmed"
    who: Who

    def apply(self, state: State) -> State:
        who, sheet = self.who, state[self.who].sheet
        for thing in kit_of(state[who]).at("hand", "off hand", *ARMOUR_SPOTS):
            state = _shifted(state, who, thing, "pack" if thing.spot in ARMOUR_SPOTS else "belt", thing.spot)
        return state.change(who, sheet=evolve(sheet, protection={})).set_part(
            who, LaidAside(True, sheet.protection)
        )


@frozen
class Rearmed(Event):
    """A weapon or shield that was snatched up meanwhile stays in hand. Other armour makes way."""

    tag = "rearmed"
    who: Who

    def apply(self, state: State) -> State:
        who, kit = self.who, kit_of(state[self.who])
        aside = [thing for thing in kit if thing.laid_aside_from]
        if any(thing.laid_aside_from in ("armour", "piece") for thing in aside):
            for other in kit.at("armour", "piece"):
                state = _shifted(state, who, other, "pack")
        for thing in aside:
            spot = thing.laid_aside_from or thing.spot
            is_taken = spot != "piece" and spot in kit_of(state[who]).kinds
            state = _shifted(state, who, thing, thing.spot if is_taken else spot)
        if protection := state[who].part(LaidAside).protection:
            state = state.change(who, sheet=evolve(state[who].sheet, protection=protection))
        return state.set_part(who, LaidAside())


@frozen
class Camped(Event):
    tag = "camped"
    armoured: bool
    seconds: int
    """Rested so far."""
    until: int = -1
    """The clock at which an unfinished rest breaks off."""

    def apply(self, state: State) -> State:
        return state.with_part(Night(self.until, self.seconds))


def rested_so_far(state: State) -> int:
    """The seconds of an unfinished rest that has broken off just now."""
    night = state.part(Night)
    return night.seconds if night.until == state.clock else 0


def is_disarmed(creature: Creature) -> bool:
    return creature.part(LaidAside).aside


@slept.add()
def take_up_gear(table: Table, who: int) -> None:
    if is_disarmed(table[who]):
        table.emit(Rearmed(who))


@frozen
class Camp(Command):
    """Eight hours, or sixteen in armour. Given a shorter time, it stops there with the gear laid aside."""

    targets: tuple[int, ...] = ()
    armoured: bool = False
    seconds: int | None = None

    @property
    def night(self) -> int:
        """The seconds of a whole night."""
        return (16 if self.armoured else 8) * HOUR

    def run(self, table: Table) -> None:
        campers, rested, now = resters(table, self.targets), rested_so_far(table.state), table.state.clock
        needed = max(SHIFT, self.night - rested)
        seconds = self.seconds or needed
        whole = seconds >= needed
        table.emit(Camped(self.armoured, rested + seconds, -1 if whole else now + seconds))
        for who in campers:
            if self.armoured:
                take_up_gear(table, who)
            elif not whole and isinstance(table[who].sheet, Character) and not is_disarmed(table[who]):
                table.emit(Disarmed(who))
        if seconds >= needed + DAY:
            rest_for_nights(table, campers, seconds, needed)
            return
        pass_rounds(table, seconds)
        for who in campers:
            if whole and not is_a_new_night(table, who):
                table.notice("turns.slept_already", who=who)
            elif whole and table[who].hp:
                slept(table, who)


@frozen
class Rearm(Command):
    actors: tuple[int, ...]

    def run(self, table: Table) -> None:
        if not (bare := [who for who in self.actors if is_disarmed(table[who])]):
            raise Refusal("camp.armed", who=self.actors[0])
        arming, effect = those_able(table, bare), effects.usual(table.state, Does.BUSY)
        set_about(table, arming)
        for who in arming:
            effects.begin(table, who, effect)
        finish(table, effect.left or 0)


@effects.effect_ended.add()
def _armed_at_last(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if (
        effect.name == effects.usual(table.state, Does.BUSY).name
        and expired
        and who != effects.PLACE
        and table[who].status == "up"
    ):
        take_up_gear(table, who)
