"""Days and nights at a place that has tables for them, and who keeps watch. All of it is ours."""

from fractions import Fraction

from attrs import evolve, frozen

from engine.adventuring.camping import Camp, Camped, rested_so_far, take_up_gear
from engine.adventuring.journeys import LONGEST_JOURNEY, Strain, Travel, moving_on, pacemakers, set_out
from engine.core import effects
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.purposes import Purpose
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.state import DAY, HOUR, Does, Part, State
from engine.core.table import Command, Table
from engine.places.offers import offer, roll_on
from engine.places.rows import TableRow
from engine.places.visiting import place_name, place_of, tables_here
from engine.turns.clock import own_time
from engine.turns.resting import is_a_new_night, resters
from engine.turns.rounds import pass_rounds

HOUR_ROLL = Purpose("hour of the night", "hodina noci")
_NIGHT = 8
_DAWN, _SETTING_OUT, _BEDTIME = 6 * HOUR, 8 * HOUR, 22 * HOUR


@frozen
class Journey(Part):
    """How far the party has got, so that it goes on where something stopped it."""

    tag = "journey"
    place: str = ""
    days: Fraction = Fraction(0)
    """Those that are left."""
    by_day: int = 0
    by_night: int = 0
    """The rolls that have been made since it last woke."""
    rested: int = 0
    """The seconds of a broken night."""
    woken: int = 0
    """The clock at which wandering monsters broke it."""


@frozen
class Journeyed(Event):
    tag = "journeyed"
    journey: Journey

    def apply(self, state: State) -> State:
        return state.with_part(self.journey)


@frozen
class Watches(Part):
    tag = "watches"
    who: tuple[int, ...] = ()


@frozen
class WatchesSet(Event):
    tag = "watches"
    who: tuple[Who, ...] = ()

    def apply(self, state: State) -> State:
        return state.with_part(Watches(self.who))


@frozen
class SetWatches(Command):
    """They share the night evenly, in this order."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        table.emit(WatchesSet(self.targets))


def journey_of(state: State) -> Journey:
    journey = state.part(Journey)
    return journey if journey.place == place_name(state) else Journey(place_name(state))


def _note(table: Table, journey: Journey) -> None:
    if journey != journey_of(table.state):
        table.emit(Journeyed(journey))


def _what_comes(table: Table, at_night: bool) -> list[TableRow]:
    """Makes the rolls that are still due, until one brings something."""
    key = "by_night" if at_night else "by_day"
    due = [chart for chart in tables_here(table.state) for _ in range(getattr(chart, key))]
    for made, chart in list(enumerate(due, 1))[getattr(journey_of(table.state), key) :]:
        journey = journey_of(table.state)
        _note(table, evolve(journey, by_night=made) if at_night else evolve(journey, by_day=made))
        if (rows := list(roll_on(table, chart)))[-1].text:
            return rows
    return []


def rouse(table: Table, campers: list[int], gone: Fraction) -> None:
    """Whoever has the watch is armed, and wakes the others, who are surprised.

    With no watch they also lie. `gone` is the share of the night that has passed.
    """
    watches = [who for who in table.state.part(Watches).who if who in campers and table[who].fighting]
    awake = watches[min(int(gone * len(watches)), len(watches) - 1)] if watches else 0
    if awake:
        take_up_gear(table, awake)
        table.notice("places.on_watch", who=awake)
    else:
        table.notice("places.no_watch")
    for who in (who for who in campers if who != awake and table[who].fighting):
        for deed in (Does.ACTS_LAST,) if awake else (Does.ACTS_LAST, Does.ON_THE_GROUND):
            effects.begin(table, who, effects.usual(table.state, deed))


def _wait_for_evening(table: Table, camp: Camp) -> None:
    """A night that is asked for by day begins so that it ends at dawn."""
    now, bedtime = own_time(table.state) % DAY, DAY + _DAWN - camp.night
    if _DAWN <= now < bedtime:
        pass_rounds(table, bedtime - now)


def _night(table: Table, camp: Camp) -> bool:
    """Says whether it has been slept to its end."""
    campers, rested = resters(table, camp.targets), journey_of(table.state).rested
    if rested:
        table.emit(Camped(camp.armoured, rested, table.state.clock))
    elif not rested_so_far(table.state):
        _wait_for_evening(table, camp)
    if not (rows := _what_comes(table, at_night=True)):
        camp.run(table)
        _note(table, evolve(journey_of(table.state), by_day=0, by_night=0, rested=0))
        return True
    earliest = min(_NIGHT, rested // HOUR + 2) if rested else 1
    hour = max(table.roll(HOUR_ROLL, Dice(1, _NIGHT)).total, earliest)
    seconds = max(HOUR // 6, hour * HOUR - HOUR // 2 - rested)
    evolve(camp, seconds=seconds).run(table)
    _note(table, evolve(journey_of(table.state), rested=rested + seconds))
    rouse(table, campers, Fraction(2 * hour - 1, 2 * _NIGHT))
    offer(table, rows)
    return False


@frozen
class CampHere(Command):
    """A whole night, which the place's tables may break."""

    camp: Camp

    def run(self, table: Table) -> None:
        _night(table, self.camp)


def _left_of_the_march(table: Table, slowest: list[int]) -> Fraction:
    """The share of today's."""
    return 1 - max(table[who].part(Strain).march for who in slowest if table[who].hp or not slowest[1:])


def _by_daylight(table: Table, walker: int, days: Fraction, march: int) -> Fraction:
    """How much of a march is made before the night. One that would go on past midnight ends at bedtime.

    Those who have just slept in the dark wait for the dawn.
    """
    now = own_time(table.state) % DAY
    if not _DAWN <= now < _BEDTIME:
        if is_a_new_night(table, walker) or days <= 0:
            return Fraction(0)
        pass_rounds(table, (_DAWN - now) % DAY)
        return days
    return days if now + days * march <= DAY else Fraction(_BEDTIME - now, march)


@frozen
class TravelHere(Command):
    """With no distance or time, to the end of the road.

    It stops halfway through a day on which something comes. Only a march for so many hours goes on by night.
    """

    travel: Travel

    def run(self, table: Table) -> None:
        travel, travellers = self.travel, set_out(table, self.travel.targets)
        if not travel.targets:
            moving_on(table)
        slowest = pacemakers(table, travellers)
        pace = travel.pace_of(table, slowest)
        march, place = pace.hours * HOUR, place_of(table.state)
        days = self._days(table, march, pace.miles[travel.terrain], _left_of_the_march(table, slowest))
        if place and place.days and not journey_of(table.state).days:
            _note(table, evolve(journey_of(table.state), days=Fraction(place.days)))
        elif days > journey_of(table.state).days and not (place and place.days):
            _note(table, evolve(journey_of(table.state), days=days))
        while days:
            today = _left_of_the_march(table, slowest)
            if not 0 < (travel.seconds or 0) < DAY:
                today = _by_daylight(table, slowest[0], min(days, today), march)
            if today <= 0 or journey_of(table.state).rested:
                if not _night(table, Camp(travel.targets)):
                    return
                pass_rounds(table, max(0, _SETTING_OUT - own_time(table.state) % DAY))
                today = _by_daylight(table, slowest[0], min(days, Fraction(1)), march)
            rows = _what_comes(table, at_night=False)
            stage = min(days, today) / (2 if rows else 1)
            travel.march(table, travellers, pace, stage)
            days, journey = days - stage, journey_of(table.state)
            _note(table, evolve(journey, days=max(Fraction(0), journey.days - stage), by_night=0))
            if rows:
                offer(table, rows)
                return
        if place and place.days and not journey_of(table.state).days:
            table.notice("places.road_ends")

    def _days(self, table: Table, march: int, miles: int, today: Fraction) -> Fraction:
        """Of so many days, one that has been begun is the first."""
        travel, place = self.travel, place_of(table.state)
        if travel.miles:
            days = Fraction(travel.miles, miles)
        elif travel.seconds and travel.seconds >= DAY:
            days = Fraction(travel.seconds, DAY) - (1 - today if today > 0 else 0)
        elif travel.seconds:
            days = Fraction(travel.seconds, march)
        else:
            days = journey_of(table.state).days or Fraction(place.days if place and place.days else 1)
        if days > LONGEST_JOURNEY:
            raise Refusal("time.too_long", days=LONGEST_JOURNEY)
        return days
