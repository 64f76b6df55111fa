"""A death that the players have not been shown yet, and one that the GM turns into a narrow escape."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve, frozen

from engine.combat.blow import Struck
from engine.core import effects
from engine.core.events import Event, Rolled
from engine.core.history import Step
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import Does, Part, State
from engine.core.table import Command, Table
from engine.creatures import health
from engine.creatures.editing import HealthSet
from engine.creatures.health import Hurt, LastDeath, StatusChanged
from engine.house.bleeding import stop_bleeding
from engine.secrecy.secrets import Veiled


@frozen
class HeldDeaths(Part):
    tag = "held-deaths"
    who: frozenset[int] = frozenset()


@frozen
class DeathHeld(Event):
    """Or no longer held, because it is shown or is no death any more."""

    tag = "death-held"
    who: Who
    held: bool = True

    def apply(self, state: State) -> State:
        now = state.part(HeldDeaths).who
        return state.with_part(HeldDeaths(now | {self.who} if self.held else now - {self.who}))


@frozen
class Spared(Event):
    tag = "spared"
    who: Who


def held_deaths(state: State) -> list[int]:
    return [who for who in state.creatures if who in state.part(HeldDeaths).who]


@health.status_changed.add()
def _hold_back(table: Table, who: int) -> None:
    creature = table[who]
    if who in table.state.part(HeldDeaths).who:
        table.emit(DeathHeld(who, held=False))
    elif (
        not creature.hp
        and isinstance(creature.sheet, Character)
        and creature.side == "party"
        and setting(table.state, "hold-deaths")
    ):
        table.emit(DeathHeld(who))


@frozen
class ShowDeath(Command):
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        if not (held := [who for who in held_deaths(table.state) if not self.targets or who in self.targets]):
            raise Refusal("secrecy.no_death_held")
        for who in held:
            table.emit(DeathHeld(who, held=False))


@frozen
class Spare(Command):
    """With nobody named, the last to die. It is left with 1 hp, out of the fight."""

    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        named = self.targets or (table.state.part(LastDeath).who,)
        if not (dead := [who for who in named if who in table.state.creatures and not table[who].hp]):
            raise Refusal("health.not_dead")
        table.emit(Veiled())
        for who in dead:
            table.emit(Spared(who))
            table.emit(HealthSet(who, 1, 0))
            if table[who].max_hp == 1 or not health.out_at(table.state, table[who]):
                table.emit(effects.EffectBegan(who, effects.usual(table.state, Does.OUT_COLD)))
            health.settle(table, who)
            stop_bleeding(table, who)


def with_deaths_held(state: State) -> State:
    """As the players see it: whoever is dead in secret is out of the fight, with 1 hp."""
    for who in held_deaths(state):
        state = state.change(who, hp=1, status="out")
    return state


def as_narrow_escapes(state: State, events: Sequence[Event]) -> tuple[Event, ...]:
    """A command's events as the players are told them, with no sum that gives a held death away."""
    held = {event.who for event in events if isinstance(event, DeathHeld) and event.held}
    told: list[Event] = []
    for event in events if held else ():
        if (
            isinstance(event, Hurt)
            and event.who in held
            and not event.shadow
            and event.amount >= state[event.who].hp
        ):
            event = evolve(event, amount=state[event.who].hp - 1)
            told = _without_the_sum(told)
        elif isinstance(event, HealthSet) and event.who in held:
            event = evolve(event, hp=max(1, event.hp))
        elif isinstance(event, StatusChanged) and event.who in held and event.status == "dead":
            if state[event.who].status == "out":
                continue
            event = evolve(event, status="out")
        told.append(event)
        state = event.apply(state)
    return tuple(told if held else events)


def _without_the_sum(told: list[Event]) -> list[Event]:
    """The events so far, less the working of the damage that follows them."""
    last = told[-1] if told else None
    if isinstance(last, Struck):
        return [*told[:-1], evolve(last, terms=(), factors=())]
    return told[:-1] if isinstance(last, Rolled) and last.purpose in ("damage", "bleeding") else told


def recalled_backwards(latest_first: Iterable[Step]) -> Iterator[tuple[Step, Step]]:
    """Each step, and the same as the players recall it: a spared death is held back from its very blow."""
    spared: set[int] = set()
    for step in latest_first:
        if not spared and Spared not in map(type, step.events):
            yield step, step
            continue
        after, events = _holding(step.after, spared), list[Event]()
        for event in reversed(step.events):
            if isinstance(event, Spared):
                spared.add(event.who)
            elif isinstance(event, StatusChanged) and event.status == "dead" and event.who in spared:
                spared.remove(event.who)
                events.append(DeathHeld(event.who))
            events.append(event)
        yield (
            step,
            step._replace(before=_holding(step.before, spared), events=tuple(events[::-1]), after=after),
        )


def as_players_recall(steps: Sequence[Step]) -> list[Step]:
    return [recalled for _step, recalled in recalled_backwards(reversed(steps))][::-1]


def _holding(state: State, whos: set[int]) -> State:
    return state.with_part(HeldDeaths(state.part(HeldDeaths).who | whos)) if whos else state
