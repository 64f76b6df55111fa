"""Getting away: fleeing the fight, and disengaging from a melee."""

from attrs import frozen

from engine.board.board import Board
from engine.combat.attacking import free_attack
from engine.combat.manoeuvres import melee_foes
from engine.combat.positions import distance_between
from engine.core import effects
from engine.core.dice import Dice
from engine.core.hooks import stage
from engine.core.purposes import Purpose
from engine.core.ruleset import setting
from engine.core.state import ROUND, Creature, Does, Effect, State
from engine.core.table import Command, Table
from engine.creatures import gear
from engine.creatures.attributes import trap_terms
from engine.turns import points
from engine.turns.budget import MOVES, Act, Tallied, check_able, count, disabilities, spend, those_able
from engine.turns.rounds import before_initiative, fight_ended
from engine.turns.tasks import Did

DISENGAGE_ROLL = Purpose("disengage", "odpoutání", english="disengaging", seen="trial")

SAFE_DISTANCE = 5
DISENGAGED = "disengaged"
"""In a tally: it has broken out of the melee this round."""
_GAP = "gap"
"""In a tally: how far the nearest foe was when the round began."""


def _gap(state: State, creature: Creature) -> int | None:
    foes = (foe for foe in state.foes_of(creature) if not foe.hidden)
    distances = (distance_between(state, creature.id, foe.id) for foe in foes)
    return min((distance for distance in distances if distance is not None), default=None)


@before_initiative.add(points.MODULE)
def _measure_gaps(table: Table) -> None:
    for creature in table.state.creatures.values():
        if creature.fighting and (gap := _gap(table.state, creature)) is not None:
            table.emit(Tallied(creature.id, _GAP, gap))


@stage
def may_flee(state: State, creature: Creature, distance: int | None) -> bool:
    return True


@may_flee.replace(points.MODULE)
def _is_clear_of_the_fight(state: State, creature: Creature, distance: int | None) -> bool:
    """Either far off and left alone for two rounds, or unhurt and gaining ground for three.

    With no map and no distance given, the GM's word is taken for how far the foes are.
    """
    rounds = (creature.tally, *creature.past)
    gap = creature.tally.get(_GAP) if distance is None else distance
    left_alone = not any(count(tally, Act.DEFENCE, "wounded") for tally in rounds[:3])
    if left_alone and (gap is None or gap >= SAFE_DISTANCE):
        return True
    for three in (rounds[:3], rounds[1:4]):
        moving = len(three) == 3 and all(count(tally, *MOVES) for tally in three)
        unhurt = not any(tally.get("wounded") for tally in (rounds[0], *three))
        gaps = [g for g in (_gap(state, creature), *(tally.get(_GAP) for tally in three)) if g is not None]
        if moving and unhurt and gaps == sorted(gaps, reverse=True):
            return True
    return False


@frozen
class Flee(Command):
    """For the rest of the round its foes attack it for free; then it is gone."""

    actors: tuple[int, ...]
    distance: int | None = None
    afoot: bool = False
    """It only turns its back, and takes the parting blows at once. It has still to run, hex by hex."""

    def _break_away(self, table: Table, who: int) -> None:
        check_able(table, who, Act.MOVE)
        effects.begin(table, who, effects.usual(table.state, Does.RUNS_AWAY, ROUND))
        for foe in engaged_with(table.state, table[who]):
            if table[who].status == "up":
                free_attack(table, foe, who)
        effects.end_all(table, who, Does.RUNS_AWAY)
        if table.state.fight:
            table.emit(Tallied(who, DISENGAGED))

    def run(self, table: Table) -> None:
        for who in those_able(table, self.actors):
            if self.afoot:
                self._break_away(table, who)
                continue
            if table.state.fight and not may_flee(table.state, table[who], self.distance):
                table.object("flight.too_close", who=who, distance=SAFE_DISTANCE)
            spend(table, who, Act.LONG_MOVE)
            effects.begin(table, who, effects.usual(table.state, Does.RUNS_AWAY, ROUND))


@disabilities.add()
def _busy_fleeing(state: State, creature: Creature, act: Act | None) -> list[str]:
    return ["flight.fleeing"] if creature.under(Does.RUNS_AWAY) and act not in MOVES else []


@effects.effect_ended.add()
def _get_away(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if Does.RUNS_AWAY in effect.does and expired and table[who].status == "up":
        effects.begin(table, who, effects.usual(table.state, Does.GONE))


@fight_ended.add()
def _the_party_regroups(table: Table) -> None:
    for creature in table.state.creatures.values():
        if creature.side == "party":
            effects.end_all(table, creature.id, Does.GONE)


def engaged_with(state: State, creature: Creature) -> list[int]:
    """By the map; else those it has lately traded blows with; else every foe with a melee weapon."""
    weapons = (
        (foe, gear.in_hand(state, foe))
        for foe in state.foes_of(creature)
        if not foe.hidden and not foe.under(Does.PINNED)
    )
    longest = {foe.id: weapon.length[1] for foe, weapon in weapons if weapon.length}
    armed, tokens = [state[who] for who in longest], state.part(Board).tokens
    if (own := tokens.get(creature.id)) and not tokens.keys().isdisjoint(longest):
        return [
            who for who, far in longest.items() if who in tokens and own.at.distance(tokens[who].at) <= far
        ]
    met = [f.id for f in armed if f.id in melee_foes(creature, 1) or creature.id in melee_foes(f, 1)]
    return met or list(longest)


@frozen
class Disengage(Command):
    """Everybody rolls on DEX, and each foe that beats the one who leaves gets a free attack."""

    needs = "actions"
    actor: int
    foes: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        check_able(table, self.actor, Act.MOVE)
        foes = [who for who in self.foes if who != self.actor] or engaged_with(table.state, table[self.actor])
        table.emit(Did(self.actor, "disengages"))
        if table.state.fight:
            table.emit(Tallied(self.actor, DISENGAGED))
        die = Dice(1, setting(table.state, "disengage-die"))
        own, *others = (
            table.roll(DISENGAGE_ROLL, die, who, trap_terms(table.state, table[who], "dex")).total
            for who in (self.actor, *foes)
        )
        for who, rolled in zip(foes, others, strict=True):
            if rolled > own and table[self.actor].status == "up":
                free_attack(table, who, self.actor)
