"""People who leave the table and are not forgotten, and who is still there on the next evening."""

from collections.abc import Iterator
from itertools import count

from attrs import evolve, frozen

from engine.adventuring.carry_over import evening_ends, staying
from engine.campaign.notes import identity, notes_on
from engine.core import effects, limits
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import MONSTERS, Monster
from engine.core.spelling import fold
from engine.core.state import Creature, Does, Side, State
from engine.core.table import Command, Table
from engine.creatures import labels
from engine.creatures.absence import Absent, Absentees, back_at_the_table, keep, without_absent
from engine.creatures.library import sheets_by_spelling
from engine.creatures.roster import Relabelled, Remembered, Remove, arrived, label_on_return, leaving


def people(state: State) -> list[Absent]:
    """Those whom `add` brings back, in the order in which they left."""
    return [each for each in state.part(Absentees).by_id.values() if each.in_mind]


def absent_person(state: State, label: str) -> Creature | None:
    return next((p.creature for p in people(state) if fold(p.creature.label) == fold(label)), None)


def _forget(state: State, label: str) -> State:
    person = absent_person(state, label)
    return without_absent(state, person.id) if person else state


@frozen
class RememberingSet(Event):
    tag = "remembering"
    who: Who
    wanted: bool

    def apply(self, state: State) -> State:
        return state.set_part(self.who, evolve(state[self.who].part(Remembered), wanted=self.wanted))


@frozen
class KeptInMind(Event):
    """It is about to leave the table. If it had fled, that is over."""

    tag = "kept-in-mind"
    who: Who

    def apply(self, state: State) -> State:
        creature = state[self.who]
        lasting = tuple(e for e in creature.effects if not {Does.GONE, Does.RUNS_AWAY} & {*e.does})
        return keep(_forget(state, creature.label), evolve(creature, effects=lasting), in_mind=True)


@frozen
class BroughtBack(Event):
    tag = "brought-back"
    who: Who
    label: str
    side: Side
    hidden: bool = False

    def apply(self, state: State) -> State:
        changes = {"label": self.label, "side": self.side, "hidden": self.hidden}
        return back_at_the_table(state, self.who, away=False, **changes)


@frozen
class Returned(Event):
    """In a save of format 2, the creature that has just joined takes the place of a remembered one."""

    tag = "returned"
    who: Who
    label: str

    def apply(self, state: State) -> State:
        person = absent_person(state, self.label)
        state = state.set_part(self.who, Remembered(True, identity(person) if person else 0))
        return _forget(state, self.label)


def _is_named(state: State, creature: Creature) -> bool:
    """It is no `Ork 2`, and no mere `Wolf`."""
    label, common = fold(creature.label), state.book.built_in(MONSTERS).values()
    one_of_several = label != fold(creature.sheet.name) and label.startswith(f"{fold(creature.sheet.name)} ")
    return not one_of_several and not any(label in map(fold, kind.spellings) for kind in common)


@staying.add()
def _people_who_stay(state: State) -> Iterator[int]:
    for creature in state.creatures.values():
        wanted = creature.part(Remembered).wanted
        if wanted is None:
            is_known = _is_named(state, creature) or any(notes_on(state, identity(creature), creature.label))
            wanted = creature.under(Does.BEATEN) or (creature.side == "neutral" and is_known)
        if wanted and creature.hp and not creature.under(Does.GONE):
            yield creature.id


@evening_ends.add()
def _remember_the_living(table: Table, stay: set[int]) -> None:
    """Keep the rest of the living among the people. One that is named as its kind gets a number."""
    for who, other in list(table.state.creatures.items()):
        is_about = other.hp and not other.under(Does.GONE)
        if who not in stay and is_about and other.part(Remembered).wanted is None:
            if fold(other.label) in sheets_by_spelling(table.book):
                table.emit(Relabelled(who, _label_of_its_own(table.state, other.label)))
            table.emit(RememberingSet(who, True))


@leaving.add()
def _keep_in_mind(table: Table, who: int) -> None:
    """Unasked, only if `add` has nothing else to mean by its name."""
    state, creature = table.state, table[who]
    wanted = creature.part(Remembered).wanted
    if wanted is None:
        friendly = creature.side == "neutral" or (
            creature.side == "party" and isinstance(creature.sheet, Monster)
        )
        is_a_kind = isinstance(sheets_by_spelling(state.book).get(fold(creature.label)), Monster)
        is_a_person = getattr(creature.sheet, "neutral", False) and creature.label == creature.sheet.name
        wanted = is_a_person or (friendly and _is_named(state, creature) and not is_a_kind)
    if wanted and creature.hp:
        if absent_person(state, creature.label):
            table.emit(Relabelled(who, _label_of_its_own(state, creature.label)))
        table.emit(KeptInMind(who))


def _label_of_its_own(state: State, label: str) -> str:
    numbered = (f"{label} {number}" for number in count(2))
    return next(
        each for each in numbered if not labels.is_taken(state, each) and not absent_person(state, each)
    )


@frozen
class Remember(Command):
    targets: tuple[int, ...]
    wanted: bool = True

    def run(self, table: Table) -> None:
        for who in self.targets:
            if self.wanted and not table[who].hp:
                raise Refusal("health.dead", who=who)
            if self.wanted and absent_person(table.state, table[who].label):
                raise Refusal("people.namesake", who=who)
            table.emit(RememberingSet(who, self.wanted))


@frozen
class Dismiss(Command):
    targets: tuple[int, ...]

    def run(self, table: Table) -> None:
        Remember(self.targets).run(table)
        Remove(self.targets).run(table)


@frozen
class BringBack(Command):
    """It is as it was, though what had only so long to last may have run out."""

    label: str
    hidden: bool = False
    side: Side | None = None

    def run(self, table: Table) -> None:
        state, person = table.state, absent_person(table.state, self.label)
        if not person:
            raise Refusal("command.unknown_sheet", text=self.label, nearest="")
        if len(state.creatures) >= limits.CREATURES:
            raise Refusal("roster.full", limit=limits.CREATURES)
        hidden = self.hidden or person.hidden
        label = label_on_return(table, person, hidden)
        table.emit(BroughtBack(person.id, label, self.side or person.side, hidden))
        effects.end_run_out(table, person.id)
        arrived(table, [person.id])
