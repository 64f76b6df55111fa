"""A ranger's tracking and dogs."""

from collections.abc import Iterator

from attrs import evolve, field, frozen

from engine.characters.classes import class_traits
from engine.characters.deeds import attempt, finish, use_gift
from engine.core.charts import Band, Chart, Row
from engine.core.events import Event
from engine.core.hooks import gather
from engine.core.purposes import Purpose
from engine.core.schema import Who, spec
from engine.core.sheets import MONSTERS, Character, Monster
from engine.core.spelling import fold
from engine.core.state import DAY, ROUND, SHIFT, Creature, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level, modifiers
from engine.creatures.editing import SheetChanged
from engine.creatures.library import called
from engine.creatures.roster import Add, AwayChanged, arrived, going_away

DOG_ROLL = Purpose("dog", "pes")
USUAL_BREED = "war dog"


@frozen(kw_only=True)
class Trail(Row):
    chance: int = field(metadata=spec(low=0, high=100))
    """Where it is 0, nothing helps."""
    dog: int = 0


@frozen(kw_only=True)
class Dog(Band):
    tracks: bool = False
    """It adds a trail's `dog` to its master's tracking."""
    sense: str = field(default="", metadata=spec(of="senses"))
    sense_asleep: str = field(default="", metadata=spec(of="senses"))


TRAILS = Chart("trails", Trail)
DOGS = Chart("dogs", Dog)
"""By k%. A row is named after a monster; any other means that no dog is to be had."""


def breed_of(state: State, creature: Creature) -> Dog | None:
    """In whichever language it joined."""
    names = set(map(fold, creature.sheet.spellings))
    for dog in state.book[DOGS].values():
        if not names.isdisjoint(map(fold, (state.book[MONSTERS].get(dog.name) or dog).spellings)):
            return dog
    return None


@gather
def tracking_terms(state: State, ranger: Creature, trail: Trail) -> Iterator[Term]:
    """An effect helps by its `tracking` modifier."""
    yield Term("terrain", trail.chance)
    yield Term("level", class_traits(state, ranger).tracking * level(ranger))
    pack = (c for c in state.creatures.values() if c.side == ranger.side and c.fighting)
    yield Term("dog", trail.dog if any((dog := breed_of(state, c)) and dog.tracks for c in pack) else 0)
    yield from modifiers(state, ranger, "tracking")


@frozen
class Track(Command):
    actor: int
    trail: Trail
    age: int = 0
    count: int = 1
    again: bool = False
    """The trail has been followed for three more shifts."""
    modifier: int = 0

    def run(self, table: Table) -> None:
        ranger = table[self.actor]
        if not class_traits(table.state, ranger).tracking:
            table.object("classes.no_gift", who=self.actor, term="tracking")
        if not self.trail.chance:
            table.object("tracking.impossible", item=self.trail.name)
        seconds = 3 * SHIFT if self.again else 0
        use_gift(table, self.actor, seconds or ROUND)
        chance = [
            *tracking_terms(table.state, ranger, self.trail),
            Term("old trail", -10 * (self.age // DAY)),
            Term("more creatures", 3 * (self.count - 1)),
            Term("on the trail", 10 * self.again),
            Term("gm", self.modifier),
        ]
        attempt(table, self.actor, "tracking", chance)
        finish(table, seconds)


@frozen
class FindDog(Command):
    actor: int
    czech: bool = False
    """The language of the dog's label."""

    def run(self, table: Table) -> None:
        if not class_traits(table.state, table[self.actor]).tracking:
            table.object("classes.no_gift", who=self.actor, term="dog")
        row = table.roll_on(DOGS, DOG_ROLL, self.actor)
        if dog := table.book.find(MONSTERS, row.name):
            _add_dog(table, table[self.actor], called(dog, self.czech))
        else:
            table.notice("classes.no_dog")


@frozen
class Master(Part):
    """Whose dog this is."""

    tag = "master"
    who: Who = 0


@frozen
class DogJoined(Event):
    tag = "dog-joined"
    who: Who
    master: Who

    def apply(self, state: State) -> State:
        return state.set_part(self.who, Master(self.master))


def _add_dog(table: Table, master: Creature, dog: Monster) -> None:
    Add(dog, hidden=master.hidden, side=master.side).run(table)
    table.emit(DogJoined(table.state.last_id, master.id))


@arrived.add()
def _bring_the_dog(table: Table, who: list[int]) -> None:
    """From then on the dog is a creature of its own, so the sheet lists it no more."""
    for master in who:
        sheet = table[master].sheet
        if isinstance(sheet, Character) and sheet.dog:
            table.emit(SheetChanged(master, evolve(sheet, dog="", breed="")))
            if breed := table.book.find(MONSTERS, sheet.breed or USUAL_BREED):
                _add_dog(table, table[master], evolve(breed, name=sheet.dog, cs="", aliases=breed.spellings))


@going_away.add()
def _take_the_dog(table: Table, who: int, away: bool) -> None:
    for dog in table.state.creatures.values():
        if dog.part(Master).who == who and dog.away != away and dog.status != "dead":
            table.emit(AwayChanged(dog.id, away))
