"""Speaking to the players, acting behind the screen, and an enemy's numbers: open, or only guessed at."""

from attrs import evolve, frozen

from engine.core import effects
from engine.core.charts import Band, Chart
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.ruleset import carry_out
from engine.core.schema import Who
from engine.core.state import Creature, Effect, Part, State
from engine.core.table import Command, Table
from engine.turns.hidden_turns import pass_hidden_turns


@frozen
class Secrecy(Part):
    tag = "secrecy"
    opened: frozenset[int] = frozenset()
    effects: frozenset[tuple[int, str]] = frozenset()
    """Owners and names of the effects that last began in secret."""


def is_open(state: State, creature: Creature) -> bool:
    """Whether the players know its numbers, when they can see it."""
    return creature.side == "party" or creature.id in state.part(Secrecy).opened


def is_secret(state: State, who: int, effect: str) -> bool:
    return (who, effect) in state.part(Secrecy).effects


def secret_effects(state: State, who: int) -> list[Effect]:
    return [e for e in effects.effects_of(state, who) if not e.quiet and is_secret(state, who, e.name)]


@frozen
class Announced(Event):
    tag = "announced"
    text: str


@frozen
class Say(Command):
    text: str

    def run(self, table: Table) -> None:
        table.emit(Announced(self.text))


@frozen
class Veiled(Event):
    """The players are told nothing of the command that this begins."""

    tag = "veiled"


@frozen
class EffectVeiled(Event):
    tag = "effect-veiled"
    who: Who
    name: str
    secret: bool = True

    def apply(self, state: State) -> State:
        now, one = state.part(Secrecy), {(self.who, self.name)}
        return state.with_part(evolve(now, effects=now.effects | one if self.secret else now.effects - one))


@reaction
def done_in_secret(table: Table, before: State) -> None:
    """The table's events so far are those of a secret command."""


@frozen
class Secretly(Command):
    command: Command

    def run(self, table: Table) -> None:
        before = table.state
        table.emit(Veiled())
        carry_out(table, self.command)
        for event in list(table.events):
            if isinstance(event, effects.EffectBegan) and not _was_known(before, event):
                table.emit(EffectVeiled(event.who, event.effect.name))
        done_in_secret(table, before)


def _was_known(before: State, began: effects.EffectBegan) -> bool:
    """To renew in secret what the players already see must not make it vanish."""
    if began.who != effects.PLACE and began.who not in before.creatures:
        return False
    held = any(effect.name == began.effect.name for effect in effects.effects_of(before, began.who))
    return held and not is_secret(before, began.who, began.effect.name)


@effects.effect_began.add()
def _begin_in_the_open(table: Table, who: int, effect: Effect) -> None:
    if is_secret(table.state, who, effect.name):
        table.emit(EffectVeiled(who, effect.name, secret=False))


@frozen
class PastHidden(Command):
    """The hidden let their turns go by, so that the command falls in the turn that the players are shown."""

    command: Command

    def run(self, table: Table) -> None:
        pass_hidden_turns(table)
        carry_out(table, self.command)


@frozen
class Opened(Event):
    tag = "opened"
    who: Who
    open: bool = True

    def apply(self, state: State) -> State:
        now = state.part(Secrecy)
        opened = now.opened | {self.who} if self.open else now.opened - {self.who}
        return state.with_part(evolve(now, opened=opened))


@frozen
class OpenNumbers(Command):
    targets: tuple[int, ...]
    open: bool

    def run(self, table: Table) -> None:
        others = [table[who] for who in self.targets if table[who].side != "party"]
        if not others:
            raise Refusal("secrecy.party", who=self.targets[0])
        changing = [creature for creature in others if is_open(table.state, creature) != self.open]
        if not changing:
            raise Refusal("roster.no_change", who=others[0].id)
        for creature in changing:
            table.emit(Opened(creature.id, self.open))


WOUNDS = Chart("wounds", Band)
"""By the percentage of its hp that a creature has left."""


def wound_level(state: State, creature: Creature) -> Band:
    """Shadow damage shows as much as a wound does."""
    left = max(0, creature.hp - creature.shadow)
    return state.book.band(WOUNDS, 100 * left // creature.max_hp)
