"""A spell or an item takes effect: wards, immunity, saving rolls, and then each of its effects."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil

from attrs import define, field, frozen

from engine.adventuring.traps import Trap, resists
from engine.combat.fire import light_oil_around
from engine.core.dice import K6, Dice
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.outcomes import Do, Outcome
from engine.core.purposes import LUCK_ROLL, Purpose
from engine.core.sheets import SIZES
from engine.core.state import ROUND, SHIFT
from engine.core.table import Table
from engine.core.terms import EFFECT, Term, rounded, total
from engine.creatures import handling
from engine.creatures.attributes import level, size
from engine.creatures.health import harm_factors, wound
from engine.magic import held_items
from engine.magic.aiming import Aim, centre, from_the_front, in_the_cone, within
from engine.magic.durations import roll_duration
from engine.magic.powers import ALCHEMY, Power, Spell
from engine.magic.traits import circles_around, in_force

WARD_ROLL = Purpose("ward", "ochrana")
ABSORBING_ROLL = Purpose("absorbing", "pohlcení")
HITTING_ROLL = Purpose("hitting", "zásah", seen="trial")
VIABILITY_HELD_ROLL = Purpose("viability held", "zasažená životaschopnost")
RESISTANCE_ROLL = Purpose("resistance", "odolání")

EXPLOSION, LIGHTNING, FIRE = "G", "J", "K"
_TIME_BOUGHT = {"rounds": ROUND, "shifts": SHIFT}


@define(kw_only=True)
class PowerUse:
    """Filled in step by step. It lives for one use and is never part of the state."""

    power: Power
    user: int
    aim: Aim
    mana: int = 0
    units: int = 1
    """How many of what a spell's mana buys."""
    piece: int = 0
    """The id of the thing that is being used."""
    lucky: set[int] = field(factory=set)
    dealt: dict[int, int] = field(factory=dict)
    durations: dict[str, int] = field(factory=dict)
    one_roll: bool = False
    """One roll of each amount serves all targets."""
    amounts: dict[tuple[int, Dice], int] = field(factory=dict)
    """Those rolls, by the outcome's id and its dice."""

    @property
    def buys(self) -> str | None:
        return self.power.buys if isinstance(self.power, Spell) else None

    @property
    def trap(self) -> Trap:
        power = self.power
        return Trap(power.trap, power.danger, harm=power.harm, name=power.name)

    def seconds(self, table: Table, text: str = "") -> int | None:
        """How long an effect lasts. One roll serves all targets."""
        if not text and self.buys in _TIME_BOUGHT:
            return self.units * _TIME_BOUGHT[self.buys]
        text = text or self.power.lasts
        if text and text not in self.durations:
            self.durations[text] = roll_duration(table, text, self.user)
        return self.durations.get(text)


Doer = Callable[[Table, PowerUse, Outcome, int], None]
DOERS: dict[Do, Doer] = {}


def does(what: Do) -> Callable[[Doer], Doer]:
    def register(doer: Doer) -> Doer:
        DOERS[what] = doer
        return doer

    return register


@frozen
class LeftToGm(Event):
    """The log shows the power's rule."""

    tag = "left-to-gm"
    name: str
    spell: bool = False


@reaction
def took_effect_on(table: Table, use: PowerUse, who: int) -> None: ...


def _caught(table: Table, use: PowerUse) -> list[int]:
    power, aim = use.power, use.aim
    named = list(aim.targets)
    if power.radius and (at := centre(table.state, aim)):
        named += within(table.state, at, power.radius)
    elif power.cone and (at := centre(table.state, aim)):
        named += in_the_cone(table.state, use.user, at, power.range or 0)
    if not power.targets or (not named and power.range is None and not power.unaimed):
        named = [use.user]
    here = [table[who] for who in dict.fromkeys(named) if who in table.state.creatures]
    return [
        c.id for c in here if c.present or power.does("antidote") or (table.force and c.id in aim.targets)
    ]


def _is_stopped_by_scroll(table: Table, use: PowerUse, who: int) -> bool:
    """Only a spell that crosses the barrier on its way in can fail."""
    own = {(bearer.id, name) for bearer, name, _ in circles_around(table.state, table[use.user])}
    for bearer, name, traits in circles_around(table.state, table[who]):
        ward = bearer.effect(name)
        if traits.stops_spells and ward and not any(name == shared for _, shared in own):
            chance = min(100, rounded(Fraction(100 * ward.mods.get("mana", 0), max(1, use.mana))))
            if table.chance(WARD_ROLL, bearer.id, [Term(EFFECT + name, chance)]).success:
                table.notice("magic.stopped", target=who, item=name)
                return True
    return False


def _is_absorbed(table: Table, use: PowerUse, who: int) -> bool:
    if use.power.range is None or use.power.has_area or who == use.user:
        return False
    for name, traits in in_force(table.state, table[who]).items():
        if traits.absorbs_spells and (wand := table.book[ALCHEMY].get(name)):
            held = held_items.item_mana(table.state, table[who], wand)
            if resists(
                table, who, Trap(("dex",), ceil(Fraction(held + use.mana, 5))), purpose=ABSORBING_ROLL
            ):
                table.notice("magic.stopped", target=who, item=name)
                held_items.set_item_mana(table, who, wand, held + use.mana)
                return True
            table.notice("alchemy.goes_off", item=name)
            if burst := held_items.piece_to_cast_from(table.state, table[who], wand):
                handling.use_up(table, who, burst)
            wound(table, who, 2 * held, name)
    return False


def _is_hit(table: Table, use: PowerUse, who: int) -> bool:
    chance = [Term("base chance", use.power.hit)]
    if use.power.harm == LIGHTNING and from_the_front(table.state, use.user, who, use.aim):
        for name, traits in in_force(table.state, table[who]).items():
            now = total(chance)
            chance.append(Term(EFFECT + name, rounded(Fraction(now * traits.bolts, 100)) - now))
    if total(chance) >= 100 or table.chance(HITTING_ROLL, use.user, chance).success:
        return True
    table.notice("magic.misses", target=who, item=use.power.name)
    return False


def _is_reached(table: Table, use: PowerUse, who: int) -> bool:
    power = use.power
    if isinstance(power, Spell) and (_is_stopped_by_scroll(table, use, who) or _is_absorbed(table, use, who)):
        return False
    if SIZES.index(size(table.state, table[who])) > SIZES.index(power.largest):
        table.notice("magic.too_strong", target=who, item=power.name)
        return False
    factors = harm_factors(table.state, table[who], power.harm) if power.harm else []
    if any(not factor.value and not factor.rule.startswith(EFFECT) for factor in factors):
        table.notice("magic.immune", target=who, item=power.name, letter=power.harm)
        return False
    return _is_hit(table, use, who)


def _as_many_as_it_holds(table: Table, use: PowerUse, caught: list[int]) -> list[int]:
    if not use.power.viability or not caught:
        return caught
    room, held = table.amount(VIABILITY_HELD_ROLL, use.power.viability, use.user), []
    for who in caught:
        if level(table[who]) <= room:
            room -= level(table[who])
            held.append(who)
        else:
            table.notice("magic.too_strong", target=who, item=use.power.name)
    return held


def _roll_saves(table: Table, use: PowerUse, reached: list[int]) -> None:
    power = use.power
    half_works = any(outcome.reaches_the_lucky for outcome in power.effects)
    for who in reached if power.trap else ():
        if resists(table, who, use.trap, level(table[use.user]), purpose=RESISTANCE_ROLL):
            use.lucky.add(who)
            if not half_works:
                table.notice("magic.resisted", target=who, item=power.name)


def _outcomes(table: Table, use: PowerUse) -> list[Outcome]:
    ways = {*use.aim.ways, *(["aimed"] if use.aim.targets else [])}
    fitting = [o for o in use.power.effects if ways.issuperset(o.when) and ways.isdisjoint(o.unless)]
    face = table.roll(LUCK_ROLL, K6, use.user).natural if any(o.faces for o in fitting) else 0
    return [outcome for outcome in fitting if not outcome.faces or face in outcome.faces]


def apply_outcomes(table: Table, use: PowerUse, reached: Sequence[int]) -> None:
    """Let each of the power's effects fall on those whom it has reached, as their saving rolls allow."""
    for outcome in _outcomes(table, use):
        struck = [
            who
            for who in reached
            if (outcome.reaches_the_lucky if who in use.lucky else not outcome.if_lucky)
        ]
        for who in {"target": struck, "user": [use.user], "place": [0]}[outcome.on]:
            DOERS[outcome.do](table, use, outcome, who)


def take_effect(table: Table, use: PowerUse) -> None:
    """It never objects: whatever could refuse it was checked when it was begun."""
    power, caught = use.power, _caught(table, use)
    use.one_roll = power.one_roll and power.has_area
    is_hot = power.harm in (EXPLOSION, FIRE) and not any(outcome.frost for outcome in power.effects)
    if is_hot and power.radius and (at := centre(table.state, use.aim)):
        light_oil_around(table, at, power.radius, spared=caught)
    reached = [who for who in _as_many_as_it_holds(table, use, caught) if _is_reached(table, use, who)]
    _roll_saves(table, use, reached)
    if power.rebounds and use.lucky:
        table.notice("magic.rebounds", who=use.user, item=power.name)
        reached = [*(who for who in reached if who != use.user), use.user]
        use.lucky.discard(use.user)
    if caught and not reached:
        return
    apply_outcomes(table, use, reached)
    for who in reached:
        took_effect_on(table, use, who)
    if (power.judged or (power.text and not power.effects)) and (not reached or set(reached) - use.lucky):
        table.emit(LeftToGm(power.name, isinstance(power, Spell)))
