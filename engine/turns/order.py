"""Whose turn it is."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from engine.core import effects
from engine.core.effects import too_late_this_round
from engine.core.events import Event, Noticed
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import Creature, Does, Effect, Fight, Place, State
from engine.core.table import Table
from engine.creatures.editing import GAUGES
from engine.creatures.roster import arrived, leaving
from engine.turns.budget import Act, acted, disabilities, turn_system


def fight_of(state: State) -> Fight:
    if state.fight is None:
        raise Refusal("turns.no_fight")
    return state.fight


@frozen
class Placed(Event):
    tag = "placed"
    who: tuple[Who, ...]
    initiative: int
    phase: int = 0
    tied: bool = False

    def apply(self, state: State) -> State:
        creatures = dict(state.creatures)
        for who in self.who:
            place = Place(initiative=self.initiative, phase=self.phase, tied=self.tied, hp=state[who].hp)
            creatures[who] = evolve(state[who], place=place)
        return evolve(state, creatures=creatures)


@frozen
class TurnPassed(Event):
    tag = "turn"
    to: Who
    ended: Who = 0
    again: bool = False
    """The turns go round again from the top."""

    def apply(self, state: State) -> State:
        fight = fight_of(state)
        done = frozenset() if self.again else fight.done | {self.ended} - {0}
        if self.ended and state[self.ended].intent:
            state = state.change(self.ended, intent="")
        if self.to and (tally := state[self.to].tally):
            before = {BEFORE_TURN + act: tally[act] for act in Act if act in tally}
            state = state.change(self.to, tally={**tally, **before})
        behind_the_scenes = all(state[who].hidden for who in (self.to, self.ended) if who)
        played_out = not self.to or (fight.played_out and behind_the_scenes)
        return evolve(state, fight=evolve(fight, active=self.to, done=done, played_out=played_out))


BEFORE_TURN = "before-turn "
"""In a tally, before an act: how many of those the creature had made when its latest turn began."""


def in_order(state: State) -> list[Creature]:
    """Everybody with a place in this round, first to last."""
    system = turn_system(state)

    def key(creature: Creature) -> tuple[int, ...]:
        assert creature.place
        place = creature.place
        return creature.group, place.phase, -place.initiative, system.sort_key(state, creature), creature.id

    return sorted((c for c in state.creatures.values() if c.place), key=key)


def is_bystander(state: State, creature: Creature) -> bool:
    """A neutral or a follower has no turns until the GM has it act, or gives it the condition for that."""
    return (creature.follows or (creature.side == "neutral" and not setting(state, "neutrals-act"))) and (
        not creature.under(Does.TAKES_PART)
    )


def is_ready(state: State, creature: Creature) -> bool:
    return (
        not is_bystander(state, creature)
        and not disabilities(state, creature, None)
        and turn_system(state).has_turn(state, creature)
    )


def waiting(state: State) -> Iterator[Creature]:
    """Those whose turn is still to come, the next first."""
    fight, order = fight_of(state), in_order(state)
    start = next((i + 1 for i, c in enumerate(order) if c.id == fight.active), 0)
    others = (c for c in order[start:] + order[:start] if c.id != fight.active and c.id not in fight.done)
    return (c for c in others if is_ready(state, c))


def pass_turn(table: Table, leaver: int = 0) -> None:
    state = table.state
    fight = fight_of(state)
    ended = fight.active
    if following := next(waiting(state), None):
        table.emit(TurnPassed(following.id, ended))
        return
    system, had_a_turn = turn_system(state), fight.done | {ended}
    busy = [c for c in state.creatures.values() if c.id in had_a_turn and system.earns_a_cycle(state, c)]
    ready = [c for c in in_order(state) if c.id != leaver and is_ready(state, c)] if busy else []
    # Only those in sight start a cycle for all. The hidden take their further turns by themselves.
    over = fight.played_out and (not ended or state[ended].hidden)
    if not over and any(not c.hidden for c in busy) and any(not c.hidden for c in ready):
        table.emit(TurnPassed(ready[0].id, ended, again=True))
        return
    lurking = [c.id for c in ready if c.hidden and c in busy]
    table.emit(TurnPassed(lurking[0] if lurking else 0, ended))


def settle_turn(table: Table) -> None:
    """After a command, pass on a turn that has been used up, and give one that nobody holds."""
    state = table.state
    if not state.fight:
        return
    if not state.fight.active:
        if next(waiting(state), None):
            pass_turn(table)
        return
    active = state[state.fight.active]
    if not is_ready(state, active) or turn_system(state).turn_is_over(state, active):
        pass_turn(table)


@acted.add()
def _take_part(table: Table, who: int, act: Act) -> None:
    if table.state.fight and is_bystander(table.state, table[who]):
        effects.begin(table, who, effects.usual(table.state, Does.TAKES_PART))


@acted.add()
def _note_acting_out_of_order(table: Table, who: int, act: Act) -> None:
    fight = table.state.fight
    if not fight or not fight.active or act is Act.SIDESTEP or who == fight.active:
        return
    place, active = table[who].place, table[fight.active]
    other = active.place
    together = place and other and (place.initiative, place.phase) == (other.initiative, other.phase)
    remark = Noticed("turns.out_of_order", {"who": who})
    if not together and table[who].group == active.group and remark not in table.events:
        table.emit(remark)


@too_late_this_round.add()
def _turn_is_past(state: State, who: int, effect: Effect) -> Iterator[bool]:
    if state.fight and not state[who].away:
        yield who in state.fight.done or not state.fight.active
        yield "points" in state.rules and "initiative" in effect.mods
        yield not turn_system(state).has_turn(state, state[who])


@reaction
def initiative_rolled(table: Table, before: State, creatures: Sequence[Creature]) -> None:
    """These creatures have got their places in the round. They are given as they were before."""


@reaction
def initiative_set(table: Table, who: int) -> None:
    """The GM has given a creature its initiative as a number."""


def roll_initiative(table: Table, creatures: Sequence[Creature]) -> None:
    before = table.state
    turn_system(before).roll_initiative(table, creatures)
    initiative_rolled(table, before, creatures)


@arrived.add()
def _join_the_round(table: Table, who: list[int]) -> None:
    if table.state.fight and (new := [table[w] for w in who if not table[w].place]):
        roll_initiative(table, new)


@leaving.add()
def _hand_over_the_turn(table: Table, who: int) -> None:
    if table.state.fight and table.state.fight.active == who:
        pass_turn(table, leaver=who)


def _set_initiative(table: Table, who: int, initiative: int) -> None:
    fight_of(table.state)
    table.emit(Placed((who,), initiative))
    initiative_set(table, who)


GAUGES["initiative"] = _set_initiative
