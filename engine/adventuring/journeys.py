"""Exploring and travelling, and how long anybody can keep them up."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from attrs import field, frozen

from engine.adventuring.camping import take_up_gear
from engine.adventuring.light import Lighting, lighting
from engine.core.charts import Chart, Row
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.schema import Who, spec
from engine.core.state import DAY, HOUR, MINUTE, SHIFT, Part, State
from engine.core.table import Command, Table
from engine.core.terms import rounded
from engine.creatures.attributes import score
from engine.creatures.load import carried, load
from engine.turns.resting import resters, slept
from engine.turns.rounds import pass_rounds

LONGEST_JOURNEY = 365


@frozen(kw_only=True)
class Visibility(Row):
    speed: int = field(metadata=spec(low=1))
    """Fathoms explored in a shift."""


@frozen(kw_only=True)
class Pace(Row):
    """A day's march at one pace and load."""

    hours: int = field(metadata=spec(low=1, high=16))
    mounted: bool = False
    hurried: bool = False
    up_to: int
    """The load: in multiples of capacity on foot, in mn on horseback."""
    miles: Mapping[str, int] = field(metadata=spec(keys_of="terrains", low=1))


VISIBILITY = Chart("exploration", Visibility)
TERRAINS = Chart("terrains", Row)
PACES = Chart("travel", Pace)


@frozen
class Strain(Part):
    """Since its last sleep."""

    tag = "strain"
    shifts: int = 0
    march: Fraction = Fraction(0)
    """The share of a day's march."""


@frozen
class Strained(Event):
    tag = "strain"
    who: Who
    shifts: int = 0
    march: Fraction = Fraction(0)

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Strain(self.shifts, self.march))


@frozen
class Explored(Event):
    tag = "explored"
    fathoms: int
    seconds: int
    light: Lighting


@frozen
class Travelled(Event):
    tag = "travelled"
    miles: int
    seconds: int
    terrain: str
    pace: str


@slept.add()
def _recover(table: Table, who: int) -> None:
    if table[who].part(Strain) != Strain():
        table.emit(Strained(who))


@reaction
def moving_on(table: Table) -> None:
    """The whole party leaves where it is, for the road or for another place."""


def set_out(table: Table, named: tuple[int, ...]) -> list[int]:
    """Those named, or else the party, with their gear taken up."""
    if table.state.fight:
        raise Refusal("journeys.in_fight")
    travellers = resters(table, named)
    for who in travellers:
        take_up_gear(table, who)
    return travellers


def tire(table: Table, travellers: list[int], shifts: int = 0, march: Fraction = Fraction(0)) -> None:
    for who in travellers:
        strain = table[who].part(Strain)
        table.emit(Strained(who, strain.shifts + shifts, strain.march + march))


def pacemakers(table: Table, travellers: list[int]) -> list[int]:
    """Those whose load and weariness count. The hidden keep up, or the party's pace would tell of them."""
    return [who for who in travellers if not table[who].hidden] or travellers


def check_fresh(table: Table, explorers: list[int], shifts: int) -> None:
    for who in pacemakers(table, explorers):
        con = score(table.state, table[who], "con")
        if con and shifts > (left := max(0, 3 * con - table[who].part(Strain).shifts)):
            table.object("journeys.weary", who=who, shifts=left)


@frozen
class Explore(Command):
    """For a time or a distance. It stops early when the light fails."""

    targets: tuple[int, ...] = ()
    seconds: int = SHIFT
    fathoms: int | None = None
    light: Lighting | None = None

    def run(self, table: Table) -> None:
        explorers = set_out(table, self.targets)
        state = table.state
        light, lasts = (self.light, None) if self.light else lighting(state)
        speed = state.book[VISIBILITY][light].speed
        wanted = -(-self.fathoms // speed) if self.fathoms else -(-self.seconds // SHIFT)
        shifts = wanted if lasts is None else min(wanted, max(1, -(-lasts // SHIFT)))
        check_fresh(table, explorers, shifts)
        fathoms = min(shifts * speed, self.fathoms or shifts * speed)
        table.emit(Explored(fathoms, shifts * SHIFT, light))
        tire(table, explorers, shifts=shifts)
        pass_rounds(table, shifts * SHIFT)
        if shifts < wanted:
            table.notice("journeys.light_failed")


@frozen
class Travel(Command):
    """For a distance, for a time, or for what is left of the day's march. Nights on the way are slept."""

    terrain: str
    targets: tuple[int, ...] = ()
    miles: int | None = None
    seconds: int | None = None
    hurried: bool = False
    mounted: bool = False

    def run(self, table: Table) -> None:
        travellers = set_out(table, self.targets)
        if not self.targets:
            moving_on(table)
        pace = self.pace_of(table, pacemakers(table, travellers))
        daily, march = pace.miles[self.terrain], pace.hours * HOUR
        weariest = max(pacemakers(table, travellers), key=lambda who: table[who].part(Strain).march)
        today = max(Fraction(0), 1 - table[weariest].part(Strain).march)
        if self.miles is None and (self.seconds or 0) < DAY:
            days = Fraction(self.seconds, march) if self.seconds else today or Fraction(1)
            if days > today:
                table.object("journeys.marched", who=weariest, minutes=int(today * march / MINUTE))
            self.march(table, travellers, pace, days)
            return
        whole_days, odd = divmod(self.seconds or 0, DAY)
        if odd:
            raise Refusal("journeys.whole_days")
        left = Fraction(self.miles, daily) if self.miles else today + whole_days - 1
        if left > LONGEST_JOURNEY:
            raise Refusal("time.too_long", days=LONGEST_JOURNEY)
        while True:
            stage = min(left, today)
            took = self.march(table, travellers, pace, stage) if stage else 0
            left -= stage
            if left or whole_days:
                # The next march starts a day after this one would have, had it been whole.
                pass_rounds(table, DAY - (took if whole_days else march))
                for who in travellers:
                    if table[who].hp:
                        slept(table, who)
            if not left:
                return
            today = Fraction(1)

    def march(self, table: Table, travellers: list[int], pace: Pace, days: Fraction) -> int:
        seconds = MINUTE * ceil(days * pace.hours * 60)
        table.emit(Travelled(rounded(days * pace.miles[self.terrain]), seconds, self.terrain, pace.name))
        tire(table, travellers, march=days)
        pass_rounds(table, seconds)
        return seconds

    def pace_of(self, table: Table, travellers: list[int]) -> Pace:
        """Find the pace of the most laden traveller."""
        state = table.state
        paces = [
            p for p in state.book[PACES].values() if (p.mounted, p.hurried) == (self.mounted, self.hurried)
        ]
        paces = sorted((p for p in paces if self.terrain in p.miles), key=lambda pace: pace.up_to)
        if not paces:
            raise Refusal("journeys.no_pace", item=self.terrain)
        burdens = {
            w: carried(state, state[w]) if self.mounted else load(state, state[w]).up_to for w in travellers
        }
        who = max(burdens, key=burdens.__getitem__)
        if burdens[who] > paces[-1].up_to:
            table.object("journeys.overloaded", who=who)
        return next((pace for pace in paces if burdens[who] <= pace.up_to), paces[-1])
