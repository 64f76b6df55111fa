"""People who leave the table and are not forgotten, and who is still there on the next evening."""

from collections.abc import Iterator

from attrs import evolve, frozen

from engine.adventuring.carry_over import Carried, staying
from engine.belongings.loot import Hoard
from engine.campaign.notes import identity, notes_on
from engine.core import effects, limits
from engine.core.events import Event
from engine.core.refusal import Refusal
from engine.core.sheets import MONSTERS, Monster, Sheet
from engine.core.spelling import fold
from engine.core.state import Creature, Does, Effect, Part, Side, State, Status
from engine.core.table import Command, Table
from engine.creatures import labels
from engine.creatures.library import sheets_by_spelling
from engine.creatures.roster import Joined, Remembered, Remove, arrived, leaving
from engine.secrecy.secrets import EffectVeiled, is_secret


@frozen(kw_only=True)
class Person:
    """As it was when it left."""

    identity: int
    label: str
    sheet: Sheet
    side: Side
    hp: int
    status: Status
    effects: tuple[Effect, ...]
    secret_effects: tuple[str, ...]
    since: int

    @property
    def name(self) -> str:
        return self.label


@frozen
class People(Part):
    tag = "people"
    absent: tuple[Person, ...] = ()


@frozen
class RememberingSet(Event):
    tag = "remembering"
    who: int
    wanted: bool

    def apply(self, state: State) -> State:
        return state.set_part(self.who, evolve(state[self.who].part(Remembered), wanted=self.wanted))


def _without(state: State, label: str) -> tuple[Person, ...]:
    return tuple(person for person in state.part(People).absent if fold(person.label) != fold(label))


@frozen
class KeptInMind(Event):
    """It is about to leave the table."""

    tag = "kept-in-mind"
    who: int

    def apply(self, state: State) -> State:
        creature, sheet = state[self.who], state[self.who].sheet
        if isinstance(sheet, Monster) and self.who in state.part(Hoard).searched:
            sheet = evolve(sheet, treasure="")
        person = Person(
            identity=identity(creature),
            label=creature.label,
            sheet=sheet,
            side=creature.side,
            hp=creature.hp,
            status=creature.status,
            effects=tuple(e for e in creature.effects if not {Does.GONE, Does.RUNS_AWAY} & {*e.does}),
            secret_effects=tuple(e.name for e in creature.effects if is_secret(state, self.who, e.name)),
            since=state.clock,
        )
        return state.with_part(People((*_without(state, creature.label), person)))


@frozen
class Returned(Event):
    """The creature that has just joined is the one who was remembered under this label."""

    tag = "returned"
    who: int
    label: str

    def apply(self, state: State) -> State:
        person = absent_person(state, self.label)
        state = state.set_part(self.who, Remembered(True, person.identity if person else 0))
        return state.with_part(People(_without(state, self.label)))


def absent_person(state: State, label: str) -> Person | None:
    return next((person for person in state.part(People).absent if fold(person.label) == fold(label)), None)


def _is_named(state: State, creature: Creature) -> bool:
    """It is no `Ork 2`, and no mere `Wolf`."""
    label, common = fold(creature.label), state.book.built_in(MONSTERS).values()
    one_of_several = label != fold(creature.sheet.name) and label.startswith(f"{fold(creature.sheet.name)} ")
    return not one_of_several and not any(label in map(fold, kind.spellings) for kind in common)


@staying.add()
def _people_who_stay(state: State) -> Iterator[int]:
    for creature in state.creatures.values():
        wanted = creature.part(Remembered).wanted
        if wanted is None and creature.side == "neutral":
            wanted = _is_named(state, creature) or any(notes_on(state, identity(creature), creature.label))
        elif wanted is None:
            wanted = creature.under(Does.BEATEN)
        if wanted and creature.hp and not creature.under(Does.GONE):
            yield creature.id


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
        wanted = friendly and _is_named(state, creature) and not is_a_kind
    if wanted and creature.hp:
        table.emit(KeptInMind(who))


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
    """Its wounds are as they were. What had only so long to last may have run out."""

    label: str
    hidden: bool = False
    side: Side | None = None

    def run(self, table: Table) -> None:
        state, person = table.state, absent_person(table.state, self.label)
        if not person:
            raise Refusal("command.unknown_sheet", text=self.label, nearest="")
        if len(state.creatures) >= limits.CREATURES:
            raise Refusal("roster.full", limit=limits.CREATURES)
        who, label = state.last_id + 1, labels.on_return(state, person.label, person.sheet.name, self.hidden)
        table.emit(Joined(who, label, self.side or person.side, who, person.sheet, self.hidden))
        table.emit(Returned(who, person.label))
        table.emit(Carried(who, person.hp, status=person.status))
        for effect in person.effects:
            left = effect.left and max(0, effect.left - (state.clock - person.since))
            table.emit(effects.EffectBegan(who, evolve(effect, left=left, other=0)))
            if effect.name in person.secret_effects:
                table.emit(EffectVeiled(who, effect.name))
        effects.end_run_out(table, who)
        arrived(table, [who])
