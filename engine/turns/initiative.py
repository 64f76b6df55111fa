"""Rolling initiative: a die for each side or for each creature, and groups that roll apart."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from attrs import frozen

from engine.core.dice import K6
from engine.core.events import Event
from engine.core.hooks import gather, stage
from engine.core.purposes import Purpose
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import SIDES, Creature, Does, Side, State
from engine.core.table import Command, Table
from engine.core.terms import Term, shown, total
from engine.creatures import gear
from engine.creatures.attributes import modifiers
from engine.creatures.load import load
from engine.turns.order import Placed

INITIATIVE_ROLL = Purpose("initiative", "iniciativa")

FIRST, USUAL, LATE, SLOW = -1, 0, 1, 2


@stage
def fights_blind(state: State, creature: Creature) -> bool:
    """It can see none of its foes, and nobody tells it where they are."""
    foes = [foe for foe in state.foes_of(creature) if not foe.hidden]
    return (
        bool(foes)
        and all(foe.under(Does.UNSEEN) for foe in foes)
        and not creature.under(Does.FINDS_THE_UNSEEN)
    )


def strikes_first(creature: Creature) -> bool:
    return creature.sheet.first_strike or creature.under(Does.AT_THE_BACK)


def phase(state: State, creature: Creature) -> int:
    """Some have the initiative or lose it whatever the dice say."""
    if strikes_first(creature):
        return FIRST
    if gear.in_hand(state, creature).slow:
        return SLOW
    return LATE if creature.under(Does.ACTS_LAST) or fights_blind(state, creature) else USUAL


@gather
def initiative_terms(state: State, creature: Creature) -> Iterator[Term]:
    """The modifiers of extended combat, but for those that come from several attacks."""
    weapon = gear.in_hand(state, creature)
    yield from modifiers(state, creature, "initiative")
    yield Term("slow weapon", weapon.initiative or (-2 if weapon.slow else 0))
    yield Term("load", load(state, creature).initiative)
    yield Term("first strike", 3 if strikes_first(creature) else 0)


def _side_rolls(table: Table, joining: Sequence[Creature], group: int) -> dict[Side, int]:
    """Party and enemies both roll at the start of a round, so that the dice betray no hidden foe."""
    placed = [c for c in table.state.creatures.values() if c.place and c.group == group]
    rolls = {c.side: c.place.initiative for c in placed if c.place}
    wanted = {c.side for c in joining} | (set() if placed else {"party", "enemy"})
    for side in SIDES:
        if side in wanted and side not in rolls:
            rolls[side] = table.roll(INITIATIVE_ROLL, K6, side=side).total
    return rolls


def roll_by_sides(table: Table, creatures: Sequence[Creature]) -> None:
    for group in sorted({creature.group for creature in creatures}):
        members = [creature for creature in creatures if creature.group == group]
        rolls = _side_rolls(table, members, group)
        tie = rolls.get("party") == rolls.get("enemy")
        places: dict[tuple[Side, int, bool], list[int]] = {}
        for creature in members:
            when = phase(table.state, creature)
            tied = tie and creature.status == "up" and creature.side != "neutral" and when != LATE
            places.setdefault((creature.side, when, tied), []).append(creature.id)
        for (side, when, tied), who in places.items():
            table.emit(Placed(tuple(who), rolls[side], when, tied))


def roll_each(
    table: Table,
    creatures: Sequence[Creature],
    terms_of: Callable[[State, Creature], list[Term]],
    phase_of: Callable[[State, Creature], int],
) -> None:
    """Like monsters that were added together share the die, each with its own modifiers."""
    state = table.state
    apart = setting(state, "roll-for-each-twin")
    up = [creature for creature in creatures if creature.status == "up"]
    for _, twins in groupby(up, lambda c: (c.id if apart else c.batch, c.group, c.side)):
        members = [(c.id, shown(terms_of(state, c)), phase_of(state, c)) for c in twins]
        first, terms, _ = members[0]
        natural = table.roll(INITIATIVE_ROLL, K6, first, terms).natural
        for (modifier, when), alike in groupby(members, lambda m: (total(m[1]), m[2])):
            table.emit(Placed(tuple(member[0] for member in alike), natural + modifier, when))


@frozen
class Grouped(Event):
    tag = "grouped"
    who: Who
    group: int

    def apply(self, state: State) -> State:
        return state.change(self.who, group=self.group)


@frozen
class Group(Command):
    """From the next round on, these roll initiative among themselves. Group 0 is the main fight."""

    targets: tuple[int, ...]
    group: int

    def run(self, table: Table) -> None:
        for who in self.targets:
            table.emit(Grouped(who, self.group))
