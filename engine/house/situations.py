"""Situations: Basic Defence, advantage, the helpless, cover, flat blows and the hour's rest."""

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from engine.combat import modifiers, resolving
from engine.combat.attacking import modules_needed
from engine.combat.blow import Blow, Manner, after_blow
from engine.combat.defending import shield_needs_an_action
from engine.combat.manoeuvres import most_attackers
from engine.core import effects
from engine.core.events import Event
from engine.core.hooks import Module
from engine.core.ruleset import setting
from engine.core.schema import Who
from engine.core.state import DAY, HOUR, Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term, rounded
from engine.creatures.health import heal, wound
from engine.house.bleeding import open_wound
from engine.turns.initiative import fights_blind
from engine.turns.resting import resters
from engine.turns.rounds import pass_rounds

MODULE = Module("situations")

_COVER = {"half": 3, "three-quarters": 5}


def _advantage(state: State, causes: dict[str, bool]) -> list[Term]:
    """However many causes there are, it counts once, unless the GM says otherwise."""
    terms = [Term(cause, setting(state, "advantage")) for cause, holds in causes.items() if holds]
    return terms if setting(state, "advantages-add-up") else terms[:1]


@modifiers.attacker_edge.replace(MODULE)
def _attackers_advantage(state: State, blow: Blow) -> list[Term]:
    ambush = blow.manner.ambush
    causes = {
        "ambush": ambush,
        "prone target": blow.target.under(Does.ON_THE_GROUND),
        "invisible": blow.attacker.under(Does.UNSEEN),
    }
    return [*_advantage(state, causes), Term("behind", 4 if blow.behind and not ambush else 0)]


@modifiers.defender_edge.replace(MODULE)
def _defenders_advantage(state: State, blow: Blow) -> list[Term]:
    return _advantage(state, {"invisible": blow.target.under(Does.UNSEEN)})


@fights_blind.replace(MODULE)
def _advantage_is_all_that_invisibility_gives(state: State, creature: Creature) -> bool:
    return False


@modifiers.exposures.add(MODULE)
def _ambushed(state: State, blow: Blow) -> Iterator[str]:
    if blow.manner.ambush:
        yield "ambush"


@resolving.is_backstab.replace(MODULE)
def _ambush_is_a_backstab(state: State, blow: Blow) -> bool:
    return blow.behind or blow.manner.ambush


@modifiers.unparried.replace(MODULE)
def _basic_defence(state: State) -> Term:
    return Term("basic defence", setting(state, "basic-defence"))


@modifiers.shield_counts.replace(MODULE)
def _no_shield_in_basic_defence(state: State, blow: Blow) -> bool:
    return bool(blow.guard)


@shield_needs_an_action.add(MODULE)
def _against_missiles_too(state: State) -> list[bool]:
    return [True]


@modifiers.defends_as_immobile.replace(MODULE)
def _a_caster_keeps_basic_defence(state: State, blow: Blow) -> bool:
    return False


@modifiers.cover_bonus.replace(MODULE)
def _cover(state: State, cover: str) -> int:
    return _COVER[cover]


@most_attackers.replace(MODULE)
def _no_outnumbering(state: State) -> int | None:
    return None


@resolving.roll_defence.replace(MODULE)
def _the_helpless_roll_no_die(table: Table, blow: Blow) -> int:
    if not blow.helpless:
        return resolving.roll_defence.basic(table, blow)
    table.notice("situations.helpless", who=blow.target.id)
    return 0


@resolving.senseless_factor.replace(MODULE)
def _nothing_is_multiplied_by_level(state: State, blow: Blow) -> int:
    return 1


@after_blow.add(MODULE)
def _the_helpless_bleed(table: Table, blow: Blow) -> None:
    if blow.helpless and blow.dealt and not blow.flat and blow.manner.damage is None:
        quarter = max(1, rounded(Fraction(blow.target.max_hp, 4)))
        open_wound(table, blow.target.id, blow.attacker.id, "helpless", fixed=quarter)


@resolving.counts_weapon_damage.replace(MODULE)
def _not_with_the_flat(state: State, blow: Blow) -> bool:
    return not blow.flat


@resolving.strike_flat.replace(MODULE)
def _stun_rather_than_kill(table: Table, blow: Blow, amount: int) -> None:
    who, by = blow.target.id, blow.attacker.id
    spare = max(0, table[who].hp - 1)
    wound(table, who, min(amount, spare), "blow", by=by)
    if amount >= spare and amount and table[who].hp:
        effects.begin(table, who, effects.usual(table.state, Does.OUT_COLD, other=by))


@frozen
class LastRest(Part):
    tag = "last-rest"
    day: int = -1


@frozen
class Rested(Event):
    tag = "rested"
    who: Who
    day: int

    def apply(self, state: State) -> State:
        return state.set_part(self.who, LastRest(self.day))


@frozen
class Rest(Command):
    """An hour that heals 1 hp, once a day."""

    needs = "situations"
    targets: tuple[int, ...] = ()

    def run(self, table: Table) -> None:
        resting, day = resters(table, self.targets), table.state.clock // DAY
        pass_rounds(table, HOUR)
        for creature in (table[who] for who in resting):
            if creature.part(LastRest).day == day:
                table.notice("situations.rested", who=creature.id)
            elif 0 < creature.hp < creature.max_hp:
                table.emit(Rested(creature.id, day))
                heal(table, creature.id, 1, "rest")


@modules_needed.add()
def _an_ambush_needs_this_rule(state: State, manner: Manner) -> Iterator[str]:
    if manner.ambush:
        yield MODULE.name
