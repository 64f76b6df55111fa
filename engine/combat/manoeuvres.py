"""Outnumbering, the feint, and working round to a foe's back."""

from attrs import frozen

from engine.combat.blow import Blow, after_blow, check_blow
from engine.combat.positions import distance_between
from engine.core import effects
from engine.core.hooks import stage
from engine.core.refusal import Refusal
from engine.core.state import ROUND, Creature, Does, Effect, State
from engine.core.table import Command, Table
from engine.creatures import gear
from engine.creatures.attributes import size_gap
from engine.creatures.vulnerability import nature
from engine.turns import sides
from engine.turns.budget import Act, Tallied, spend
from engine.turns.rounds import before_initiative

_FOE = "foe "
"""In a tally, before an id: that creature has attacked this one in melee."""
_FEINTED = "feinted"


def melee_foes(creature: Creature, rounds_back: int = 0) -> set[int]:
    """Who has attacked it hand to hand."""
    tallies = (creature.tally, *creature.past[:rounds_back])
    return {int(mark.removeprefix(_FOE)) for tally in tallies for mark in tally if mark.startswith(_FOE)}


@stage
def most_attackers(state: State) -> int | None:
    return 6


@check_blow.add()
def _count_attackers(table: Table, blow: Blow) -> None:
    """The limit is on attackers as large as the defender; of smaller ones, the GM judges how many fit."""
    state, target = table.state, table[blow.target.id]
    if blow.missile or not state.fight or blow.attacker.id in (foes := melee_foes(target)):
        return
    most = most_attackers(state)
    if most and len(foes) >= most:
        crowd = [state[who] for who in foes | {blow.attacker.id} if who in state.creatures]
        if sum(size_gap(state, foe, target) >= 0 for foe in crowd) > most:
            table.object("attack.crowded", target=target.id, limit=most)
    table.emit(Tallied(target.id, f"{_FOE}{blow.attacker.id}"))


def _refuse_oneself(actor: int, target: int) -> None:
    if actor == target:
        raise Refusal("attack.self", who=actor)


def _falls_for_feints(state: State, creature: Creature) -> bool:
    """A skeleton with a sabre is man-like enough. Where the sheet does not tell, the GM knows."""
    weapon, kind = gear.in_hand(state, creature).name, nature(state, creature)
    if weapon == gear.UNARMED or kind == "animal":
        return False
    return (
        kind == "humanoid" or not creature.sheet.vulnerability or bool(state.book.find(gear.WEAPONS, weapon))
    )


@frozen
class Feint(Command):
    """No attack now, and two dice for one attack in the next round."""

    actor: int
    target: int

    def run(self, table: Table) -> None:
        state, target = table.state, table[self.target]
        _refuse_oneself(self.actor, self.target)
        if not _falls_for_feints(state, target):
            table.object("feint.unfit", target=self.target)
        spend(table, self.actor, Act.LONG)
        if state.fight:
            table.emit(Tallied(self.actor, _FEINTED))
        effects.begin(
            table, self.actor, effects.usual(table.state, Does.SECOND_DIE, 2 * ROUND, other=self.target)
        )


@check_blow.add()
def _no_attack_beside_a_feint(table: Table, blow: Blow) -> None:
    if blow.attacker.tally.get(_FEINTED):
        table.object("feint.same_round", who=blow.attacker.id)
    if blow.attacker.under(Does.SLIPS_AWAY, Does.CIRCLES):
        table.object("behind.on_the_way", who=blow.attacker.id)
    if blow.target.under(Does.CIRCLES):
        table.object("behind.out_of_reach", target=blow.target.id)
    if blow.manner.behind and table.state.fight and distance_between(table.state, *_pair(blow)) is None:
        check_way_behind(table, blow)


def _pair(blow: Blow) -> tuple[int, int]:
    return blow.attacker.id, blow.target.id


@stage
def check_way_behind(table: Table, blow: Blow) -> None:
    """In a fight with no map, the GM has said that the attack is from behind."""


@check_way_behind.replace(sides.MODULE)
def _takes_three_rounds(table: Table, blow: Blow) -> None:
    ready = blow.attacker.effect_that(Does.AT_THE_BACK)
    if not (ready and ready.other == blow.target.id) and not blow.target.under(Does.ACTS_LAST):
        table.object("behind.unprepared", who=blow.attacker.id)


@frozen
class Sneak(Command):
    """One round to slip out of the fray, one to circle, and in the third the attack from behind."""

    actor: int
    target: int

    def run(self, table: Table) -> None:
        _refuse_oneself(self.actor, self.target)
        others = [foe for foe in table.state.foes_of(table[self.target]) if foe.id != self.actor]
        if len(others) < 2:
            table.object("behind.needs_two", target=self.target)
        spend(table, self.actor, Act.LONG)
        effects.begin(
            table, self.actor, effects.usual(table.state, Does.SLIPS_AWAY, ROUND, other=self.target)
        )


@effects.effect_ended.add()
def _work_round(table: Table, who: int, effect: Effect, expired: bool) -> None:
    for now, following in ((Does.SLIPS_AWAY, Does.CIRCLES), (Does.CIRCLES, Does.AT_THE_BACK)):
        if expired and now in effect.does:
            effects.begin(table, who, effects.usual(table.state, following, ROUND, effect.other))


@before_initiative.add()
def _circling_takes_the_round(table: Table) -> None:
    for creature in table.state.creatures.values():
        if creature.under(Does.CIRCLES):
            table.emit(Tallied(creature.id, Act.LONG.value))


@after_blow.add()
def _use_up(table: Table, blow: Blow) -> None:
    effects.end_all(table, blow.attacker.id, Does.SECOND_DIE, Does.AT_THE_BACK)
