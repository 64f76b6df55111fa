"""A fight from its first round to its end, and waiting."""

from attrs import evolve, frozen

from engine.core import effects
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.state import ROUND, SHIFT, Does, Fight, State, Tally
from engine.core.table import Command, Table
from engine.creatures import health
from engine.creatures.roster import reveal
from engine.turns import clock
from engine.turns.order import fight_of, pass_turn, roll_initiative

LAST_INITIATIVE = "initiative"
"""In a past round's tally: the initiative that the creature had."""


@frozen
class FightBegan(Event):
    tag = "fight"
    flat: bool = False

    def apply(self, state: State) -> State:
        return evolve(state, fight=Fight(began=state.clock, flat=self.flat))


@frozen
class RoundBegan(Event):
    """A wait may skip rounds, in which nobody has done anything."""

    tag = "round"
    number: int

    def apply(self, state: State) -> State:
        creatures = {}
        idle: tuple[Tally, ...] = ({},) * min(2, self.number - fight_of(state).round - 1)
        for who, c in state.creatures.items():
            last = {**c.tally, LAST_INITIATIVE: c.place.initiative} if c.place else c.tally
            creatures[who] = evolve(
                c, place=None, tally={}, past=(*idle, last, *c.past)[:3] if self.number > 1 else ()
            )
        fight = evolve(fight_of(state), round=self.number, active=0, done=frozenset(), played_out=False)
        return evolve(state, creatures=creatures, fight=fight)


@frozen
class FightEnded(Event):
    tag = "fight-ended"
    rounds: int

    def apply(self, state: State) -> State:
        creatures = {
            who: evolve(c, place=None, tally={}, past=(), intent="", group=0)
            for who, c in state.creatures.items()
        }
        return evolve(state, creatures=creatures, fight=None)


@reaction
def before_initiative(table: Table) -> None: ...


@reaction
def last_blow_struck(table: Table) -> None:
    """The fight has ended, and the clock has not yet been moved on to a whole shift."""


@reaction
def fight_ended(table: Table) -> None: ...


def _open_the_round(table: Table) -> None:
    before_initiative(table)
    present = [c for c in table.state.creatures.values() if c.present]
    roll_initiative(table, present)
    for creature in present:
        surprise = creature.effect_that(Does.ACTS_LAST)
        if surprise and surprise.left is None:
            table.emit(effects.EffectBegan(creature.id, evolve(surprise, left=ROUND)))


def pass_rounds(table: Table, seconds: int) -> None:
    """Let time pass. In a fight, that starts a later round."""
    fight = table.state.fight
    if fight:
        table.emit(RoundBegan(fight.round + -(-seconds // ROUND)))
    clock.pass_time(table, seconds)
    if fight:
        _open_the_round(table)


@frozen
class BeginFight(Command):
    ambush: bool = False
    """The hidden are revealed, and their foes surprised."""
    flat: bool = False

    def run(self, table: Table) -> None:
        creatures = [c for c in table.state.creatures.values() if c.present]
        if table.state.fight:
            raise Refusal("turns.fighting")
        if not creatures:
            raise Refusal("roster.empty")
        table.emit(FightBegan(self.flat))
        if self.ambush:
            lurkers = [c for c in creatures if c.hidden]
            if not lurkers:
                raise Refusal("turns.nobody_hidden")
            for lurker in lurkers:
                reveal(table, lurker.id)
            for creature in creatures:
                if not creature.hidden and any(creature.opposes(lurker) for lurker in lurkers):
                    effects.begin(table, creature.id, effects.usual(table.state, Does.ACTS_LAST, ROUND))
        for creature in creatures:
            health.hold_shadow(table, creature.id)
        table.emit(RoundBegan(1))
        clock.round_starts(table)
        _open_the_round(table)


def _refuse_an_empty_fight(state: State) -> None:
    if fight_of(state) and not state.creatures:
        raise Refusal("roster.empty_fight")


@frozen
class NextRound(Command):
    def run(self, table: Table) -> None:
        _refuse_an_empty_fight(table.state)
        pass_rounds(table, ROUND)


@frozen
class NextTurn(Command):
    """Once the round is played out, this starts the next one."""

    def run(self, table: Table) -> None:
        _refuse_an_empty_fight(table.state)
        if table.state.active:
            pass_turn(table)
        else:
            pass_rounds(table, ROUND)


@frozen
class EndFight(Command):
    """However short, a fight counts as whole shifts."""

    def run(self, table: Table) -> None:
        fight = fight_of(table.state)
        table.emit(FightEnded(fight.round))
        last_blow_struck(table)
        clock.pass_time(table, SHIFT - (table.state.clock - fight.began) % SHIFT, padding=True)
        for creature in table.state.creatures.values():
            if creature.shadow and creature.hp:
                health.let_shadow_fade(table, creature.id)
        for who in table.state.creatures:
            effects.end_all(table, who, Does.TAKES_PART)
        fight_ended(table)


@frozen
class Wait(Command):
    seconds: int

    def run(self, table: Table) -> None:
        pass_rounds(table, self.seconds)
