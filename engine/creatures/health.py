"""Wounds, shadow damage, being out of the fight, and death."""

from fractions import Fraction
from math import ceil

from attrs import frozen

from engine.core import effects
from engine.core.charts import Band, Chart
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.hooks import gather, reaction
from engine.core.purposes import DAMAGE_ROLL, HEALING_ROLL
from engine.core.schema import Who
from engine.core.state import SHIFT, Creature, Does, Effect, Part, State, Status
from engine.core.table import Command, Table
from engine.core.terms import Factor, Factors, Term, rounded, share_of
from engine.creatures.attributes import score
from engine.creatures.vulnerability import vulnerability

_BRUISED = Effect(name="shadow", left=SHIFT, quiet=True)


@frozen(kw_only=True)
class Toughness(Band):
    """Bojeschopnost, by CON."""

    out_at: Fraction
    penalty: int


TOUGHNESS = Chart("toughness", Toughness)


@frozen
class Hurt(Event):
    tag = "hurt"
    who: Who
    amount: int
    """Not capped by the hp that were left."""
    by: Who = 0
    cause: str = ""
    shadow: bool = False
    factors: Factors = ()
    """What the amount has been multiplied by, unless the event before says so."""

    def apply(self, state: State) -> State:
        creature = state[self.who]
        if self.shadow:
            return state.change(self.who, shadow=creature.shadow + self.amount)
        tally = {**creature.tally, "wounded": 1} if state.fight and self.amount else creature.tally
        return state.change(self.who, hp=max(0, creature.hp - self.amount), tally=tally)


@frozen
class Healed(Event):
    tag = "healed"
    who: Who
    amount: int
    by: Who = 0
    cause: str = ""

    def apply(self, state: State) -> State:
        return state.change(self.who, hp=state[self.who].hp + self.amount)


@frozen
class ShadowCleared(Event):
    tag = "shadow-cleared"
    who: Who

    def apply(self, state: State) -> State:
        return state.change(self.who, shadow=0)


@frozen
class LastDeath(Part):
    tag = "last-death"
    who: int = 0


@frozen
class StatusChanged(Event):
    tag = "status"
    who: Who
    status: Status
    by: Who = 0

    def apply(self, state: State) -> State:
        state = state.with_part(LastDeath(self.who)) if self.status == "dead" else state
        return state.change(self.who, status=self.status)


@reaction
def after_wound(table: Table, hurt: Hurt) -> None: ...


@reaction
def status_changed(table: Table, who: int) -> None: ...


@reaction
def shadow_cleared(table: Table, who: int) -> None: ...


@gather
def harm_factors(state: State, creature: Creature, harm: str) -> list[Factor]:
    """What damage of one kind is multiplied by, for this creature."""
    factor = vulnerability(state, creature, harm)
    if not factor and harm in ("C", "D"):  # Magic or silver, it is an ordinary weapon too.
        factor = vulnerability(state, creature, "B")
    return [] if factor == 1 else [Factor("vulnerability", factor)]


def _toughness(state: State, creature: Creature) -> Toughness | None:
    constitution = score(state, creature, "con")
    return state.book.band(TOUGHNESS, constitution) if constitution else None


def out_at(state: State, creature: Creature) -> int:
    """The hp at which a wounded creature is out of the fight. One with no CON fights to 0."""
    row = _toughness(state, creature)
    return max(1, share_of(creature.max_hp, *row.out_at.as_integer_ratio())) if row else 0


def wound_penalty(state: State, creature: Creature) -> Term:
    place = creature.place
    hp = max(creature.hp, place.hp) if place and place.tied else creature.hp
    row = _toughness(state, creature) if 3 * hp < creature.max_hp else None
    return Term("wounds", row.penalty if row else 0)


def multiplied(amount: int | Fraction, factors: Factors, harm: Factors = ()) -> int:
    """Round once: half up, or up where a vulnerability has a say."""
    for factor in factors + harm:
        amount *= factor.value
    return ceil(amount) if harm else rounded(amount)


def wound(
    table: Table, who: int, amount: int, cause: str, *, by: int = 0, harm: str = "", shadow: bool = False
) -> int:
    """Deal damage, through the creature's vulnerability if it is of a kind. Return what was dealt."""
    factors = tuple(harm_factors(table.state, table[who], harm)) if harm else ()
    hurt = Hurt(who, multiplied(amount, (), factors), by, cause, shadow, factors)
    table.emit(hurt)
    settle(table, who, by)
    if shadow and table[who].shadow and not table.state.fight:
        let_shadow_fade(table, who)
    if hurt.amount and table[who].hp:
        _wake(table, who)
    after_wound(table, hurt)
    return hurt.amount


def _wake(table: Table, who: int) -> None:
    """Ours: pain ends a sleep, unless the same deed has brought both."""
    if sleep := table[who].effect_that(Does.ENDS_WHEN_HURT):
        begun = (e.effect.name for e in table.events if isinstance(e, effects.EffectBegan) and e.who == who)
        if sleep.name not in begun:
            effects.end_all(table, who, Does.ENDS_WHEN_HURT)


def heal(table: Table, who: int, amount: int, cause: str, by: int = 0) -> None:
    creature = table[who]
    if creature.status == "dead":
        table.object("health.dead", who=who)
    gained = min(amount, creature.max_hp - creature.hp)
    table.emit(Healed(who, gained, by, cause))
    if amount:
        effects.end_all(table, who, Does.OUT_COLD)
    settle(table, who)


def settle(table: Table, who: int, by: int = 0) -> None:
    """Bring a creature's status into line with its hp and shadow damage."""
    creature = table[who]
    if creature.shadow > creature.hp > 0 and not creature.under(Does.STUNNED):
        effects.end(table, who, _BRUISED.name)
        table.emit(effects.EffectBegan(who, effects.usual(table.state, Does.STUNNED, SHIFT)))
        creature = table[who]
    status: Status = "up"
    if creature.hp == 0:
        status = "dead"
    elif creature.under(Does.STUNNED, Does.OUT_COLD) or (
        creature.hp < creature.max_hp and creature.hp <= out_at(table.state, creature)
    ):
        status = "out"
    if status != creature.status:
        table.emit(StatusChanged(who, status, by))
        status_changed(table, who)


def let_shadow_fade(table: Table, who: int) -> None:
    """Start the ten minutes after which a creature that stayed up is rid of its shadow damage."""
    if not table[who].under(Does.STUNNED):
        effects.begin(table, who, _BRUISED)


def hold_shadow(table: Table, who: int) -> None:
    """Shadow damage does not fade during a fight."""
    effects.end(table, who, _BRUISED.name)


def clear_shadow(table: Table, who: int) -> None:
    if table[who].shadow:
        table.emit(ShadowCleared(who))
        shadow_cleared(table, who)


@effects.effect_began.add()
def _feel_effect(table: Table, who: int, effect: Effect) -> None:
    if who != effects.PLACE and not effect.quiet:
        settle(table, who, effect.other)


@effects.effect_ended.add()
def _come_round(table: Table, who: int, effect: Effect, expired: bool) -> None:
    if who == effects.PLACE or (effect.quiet and not expired):
        return
    shadow = table[who].shadow
    if Does.STUNNED in effect.does or effect.name == _BRUISED.name:
        clear_shadow(table, who)
    if Does.STUNNED in effect.does and shadow and table[who].hp:
        wound(table, who, ceil(Fraction(shadow, 4)), "waking")
    settle(table, who)


@frozen
class Harm(Command):
    targets: tuple[int, ...]
    amount: Dice
    harm: str = ""
    shadow: bool = False

    def run(self, table: Table) -> None:
        for who in [who for who in self.targets if table[who].hp] or self.targets:
            amount = table.amount(DAMAGE_ROLL, self.amount)
            wound(table, who, amount, "gm", harm=self.harm, shadow=self.shadow)


@frozen
class Heal(Command):
    targets: tuple[int, ...]
    amount: Dice

    def run(self, table: Table) -> None:
        living = [who for who in self.targets if table[who].status != "dead" or table.force]
        for who in [who for who in living if table[who].hp < table[who].max_hp] or living or self.targets:
            heal(table, who, table.amount(HEALING_ROLL, self.amount), "gm")
