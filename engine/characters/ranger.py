"""A ranger's tracking and dogs."""

from collections.abc import Iterator

from attrs import field, frozen

from engine.characters.classes import class_traits
from engine.characters.deeds import attempt, finish, use_gift
from engine.core.charts import Band, Chart, Row
from engine.core.hooks import gather
from engine.core.purposes import Purpose
from engine.core.schema import spec
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold
from engine.core.state import DAY, ROUND, SHIFT, Creature, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.creatures.attributes import level, modifiers
from engine.creatures.library import called
from engine.creatures.roster import Add

DOG_ROLL = Purpose("dog", "pes")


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
    yield from modifiers(ranger, "tracking")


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
            Add(called(dog, self.czech), side=table[self.actor].side).run(table)
        else:
            table.notice("classes.no_dog")
