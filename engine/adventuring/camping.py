"""A night in camp, in or out of armour, and arming again when it is cut short."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.characters.deeds import finish, set_about
from engine.core import effects
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.sheets import BodyPart, Character
from engine.core.state import DAY, HOUR, SHIFT, Creature, Does, Effect, Part, State
from engine.core.table import Command, Table
from engine.creatures.gear import UNARMED
from engine.turns.budget import those_able
from engine.turns.resting import rest_for_nights, resters, slept
from engine.turns.rounds import pass_rounds


@frozen
class LaidAside(Part):
    tag = "laid-aside"
    aside: bool = False
    off_hand: str = ""
    shield: str = ""
    armour: str = ""
    pieces: tuple[str, ...] = ()
    protection: Mapping[BodyPart, int] = field(factory=dict)
    weapon: str = ""


@frozen
class Night(Part):
    """A rest that may yet be finished, if nothing has come between."""

    tag = "night"
    until: int = -1
    seconds: int = 0


@frozen
class Disarmed(Event):
    tag = "disarmed"
    who: int

    def apply(self, state: State) -> State:
        s = state[self.who].sheet
        assert isinstance(s, Character)
        held = s.weapons[0] if s.weapons else UNARMED
        aside = LaidAside(True, s.off_hand, s.shield, s.armour, s.pieces, s.protection, held)
        weapons = s.weapons if held == UNARMED else (UNARMED, *s.weapons)
        bare = evolve(s, weapons=weapons, off_hand="", shield="", armour="", pieces=(), protection={})
        return state.change(self.who, sheet=bare).set_part(self.who, aside)


@frozen
class Rearmed(Event):
    """A weapon or shield that was snatched up meanwhile stays in hand."""

    tag = "rearmed"
    who: int

    def apply(self, state: State) -> State:
        s, aside = state[self.who].sheet, state[self.who].part(LaidAside)
        assert isinstance(s, Character)
        takes_up = s.weapons[:2] == (UNARMED, aside.weapon)
        armed = evolve(
            s,
            weapons=s.weapons[1:] if takes_up else s.weapons,
            off_hand=s.off_hand or (aside.off_hand if aside.off_hand in s.weapons else ""),
            shield=s.shield or aside.shield,
        )
        if aside.armour or aside.pieces or aside.protection:
            armed = evolve(armed, armour=aside.armour, pieces=aside.pieces, protection=aside.protection)
        return state.change(self.who, sheet=armed).set_part(self.who, LaidAside())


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

    def run(self, table: Table) -> None:
        campers, night, now = resters(table, self.targets), table.state.part(Night), table.state.clock
        rested = night.seconds if night.until == now else 0
        needed = max(SHIFT, (16 if self.armoured else 8) * HOUR - rested)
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
            if whole and table[who].hp:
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
