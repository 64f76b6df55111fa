"""The plain effects: damage, healing, conditions, cures, gifts and travel."""

from fractions import Fraction
from itertools import chain, count
from math import ceil
from typing import get_args

from attrs import evolve, frozen

from engine.belongings.inventory import receive
from engine.belongings.lots import Lot
from engine.board.board import Board, TokenPut, standing, token_of
from engine.characters.falling import fall
from engine.combat.fire import Ignite
from engine.core import effects
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.outcomes import BOOSTED, HAMPERED, Attribute, Outcome
from engine.core.purposes import AMOUNT_ROLL, DAMAGE_ROLL, HEALING_ROLL, Purpose
from engine.core.schema import Who
from engine.core.sheets import SIZES, Monster
from engine.core.spelling import fold
from engine.core.state import ROUND, Creature, Does, State
from engine.core.table import Table
from engine.core.terms import EFFECT, rounded
from engine.core.things import kit_of
from engine.creatures import gear, handling
from engine.creatures.attributes import body_weight, level, score, size
from engine.creatures.health import harm_factors, heal, wound
from engine.creatures.load import carried
from engine.creatures.roster import reveal
from engine.creatures.vulnerability import is_animal
from engine.house.bleeding import stop_bleeding
from engine.magic import bookkeeping
from engine.magic.bookkeeping import Kept
from engine.magic.durations import roll_duration
from engine.magic.powers import ALCHEMY, Item, Spell
from engine.magic.taking_effect import EXPLOSION, FIRE, PowerUse, does
from engine.turns.budget import Tallied
from engine.turns.moves import stepped_on

DISARMED = "disarmed"

TELEPORTED = "teleported"
"""In a tally: it has gone elsewhere by magic this round."""


def _halved(use: PowerUse, outcome: Outcome, who: int, whole: int) -> int:
    return rounded(Fraction(whole, 2)) if outcome.halved and who in use.lucky else whole


def _amount(table: Table, use: PowerUse, outcome: Outcome, who: int, purpose: Purpose) -> int:
    """Roll the outcome's amount. Several bolts, or several square fathoms, are one roll."""
    dice = (outcome.lucky if who in use.lucky and outcome.lucky else outcome.amount) or Dice()
    times = use.units if use.buys == "bolts" else 1
    if outcome.per_mana:
        times = max(1, use.mana // outcome.per_mana)
    if outcome.by_size:
        times *= outcome.by_size[SIZES.index(size(table.state, table[who]))]
    key = id(outcome), dice.repeated(times)
    if not use.one_roll or key not in use.amounts:
        use.amounts[key] = table.amount(purpose, dice.repeated(times), use.user)
    return _halved(use, outcome, who, use.amounts[key])


@does("damage")
def _damage(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    power, harm, before = use.power, outcome.harm or use.power.harm, table[who].hp
    if harm == EXPLOSION and any(
        f.rule.startswith(EFFECT) for f in harm_factors(table.state, table[who], harm)
    ):
        harm = FIRE  # To a ward against ordinary fire, a blast is the hot kind.
    if amount := _amount(table, use, outcome, who, DAMAGE_ROLL):
        wound(table, who, amount, power.name, by=0 if who == use.user else use.user, harm=harm)
    use.dealt[who] = use.dealt.get(who, 0) + before - table[who].hp
    if harm in (EXPLOSION, FIRE) and not outcome.frost and table[who].under(Does.FLAMMABLE):
        Ignite((who,)).run(table)


@does("heal")
def _heal(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    if table[who].hp or table.force:
        heal(table, who, _amount(table, use, outcome, who, HEALING_ROLL), use.power.name, use.user)
        stop_bleeding(table, who)


@does("kill")
def _kill(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    wound(table, who, table[who].hp, use.power.name, by=0 if who == use.user else use.user)


def _figure(state: State, creature: Creature, figure: str) -> int:
    """The percent chance to slip off a wall, or a broom's fathoms a round."""
    load = carried(state, creature)
    if figure == "slip":
        return 1 + load // 100 + gear.armour(state, creature).quality
    return max(0, 35 - 5 * max(0, ceil(Fraction(body_weight(state, creature) + load - 1820, 140))))


def _mods(state: State, use: PowerUse, outcome: Outcome, who: int) -> dict[str, int]:
    mods = dict(outcome.mods)
    if use.buys in ("radius", "wall"):
        mods[use.buys] = use.units * (2 if use.buys == "wall" else 1)
    if outcome.traits and outcome.traits.stops_spells:
        mods["mana"] = use.mana
    if who == effects.PLACE:
        return mods
    bare = evolve(state[who], effects=tuple(e for e in state[who].effects if e.name != outcome.condition))
    for attribute in get_args(Attribute):
        if (now := score(state, bare, attribute)) is not None:
            if attribute in outcome.sets:
                mods[attribute] = outcome.sets[attribute] - now
            if outcome.cap and attribute in mods:
                mods[attribute] = max(0, min(mods[attribute], outcome.cap - now))
    return mods | ({outcome.figure: _figure(state, bare, outcome.figure)} if outcome.figure else {})


def _name_for_figures(creature: Creature, outcome: Outcome) -> str:
    """A change to the same figures takes the place of the earlier one. One to others gets a number."""
    names = chain([outcome.condition], (f"{outcome.condition} #{n}" for n in count(2)))
    figures = {*outcome.mods, *outcome.sets}
    alike = (e for e in creature.effects if effects.unnumbered(e.name) == outcome.condition)
    same = next((effect.name for effect in alike if effect.mods.keys() == figures), "")
    return same or next(name for name in names if not creature.has(name))


def lay(table: Table, use: PowerUse, outcome: Outcome, who: int, seconds: int | None, **mods: int) -> None:
    """Start the outcome's condition.

    Another potion adds its time, and anything else never shortens it. Other figures have their own time.
    """
    if outcome.condition in (BOOSTED, HAMPERED) and who != effects.PLACE:
        outcome = evolve(outcome, condition=_name_for_figures(table[who], outcome))
    power, name = use.power, outcome.condition
    held = next((e for e in effects.effects_of(table.state, who) if e.name == name), None)
    row = table.book[effects.CONDITIONS].get(name)
    if held and who == effects.PLACE and row and row.several:
        taken = {effect.name for effect in table.state.effects}
        another = next(each for n in count(2) if (each := f"{name} #{n}") not in taken)
        effects.begin(
            table, who, evolve(effects.condition(table.state, name, seconds, use.user), name=another)
        )
        return
    is_a_potion = isinstance(power, Item) and power.kind == "potion"
    figures = {**(row.mods if row else {}), **_mods(table.state, use, outcome, who), **mods}
    if held and held.mods != figures and not (is_a_potion and row and name not in (BOOSTED, HAMPERED)):
        held = None
    adds = bool(held and held.left and is_a_potion)
    if held and seconds and held.left:
        seconds = seconds + held.left if adds else max(seconds, held.left)
    effect = evolve(effects.condition(table.state, name, seconds, use.user), mods=figures)
    if held and held.left is None:
        effect = evolve(effect, left=None)
    if adds or (outcome.traits and outcome.traits.shadow):
        effects.begin(table, who, effect)
    else:
        effects.begin_for_turns(table, who, effect)
    if isinstance(power, Spell) and who != effects.PLACE and (laid := table[who].effect(name)):
        caster_level = level(table[use.user])
        bookkeeping.put(
            table,
            who,
            bookkeeping.key(Kept.SPELL, power.name),
            laid.left,
            mana=use.mana,
            level=caster_level,
        )
    if outcome.traits and outcome.traits.suspends and who != effects.PLACE:
        reveal(table, who)


@does("condition")
def _condition(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    if who == effects.PLACE or table[who].hp:
        text = outcome.lucky_lasts if who in use.lucky and outcome.lucky_lasts else outcome.lasts
        seconds = use.seconds(table, text)
        if seconds:
            lay(table, use, outcome, who, _halved(use, outcome, who, seconds // ROUND) * ROUND)
        elif not (outcome.halved and who in use.lucky):  # What has no time cannot be halved.
            lay(table, use, outcome, who, None)


@does("cure")
def _cure(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    names = set(map(fold, outcome.conditions))
    held = [e for e in effects.effects_of(table.state, who) if fold(effects.unnumbered(e.name)) in names]
    for effect in {effects.unnumbered(e.name): e for e in held}.values():  # Of several alike, the latest.
        effects.end(table, who, effect.name)


def hand_over(table: Table, who: int, name: str, count: int = 1, mana: int = 0) -> None:
    """Give something that is new, and start the time for which it keeps."""
    item = table.book.find(ALCHEMY, name)
    due = table.state.clock + roll_duration(table, item.keeps, who) if item and item.keeps else None
    receive(table, who, Lot(item.name if item else name, count), due=due, mana=mana)


@does("give")
def _give(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    hand_over(table, who, outcome.item, use.units if use.buys == "pieces" else 1)


@does("vanish")
def _vanish(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    if thing := kit_of(table[use.user]).get(use.piece):
        handling.use_up(table, use.user, thing)


@does("teleport")
def _teleport(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    at, board, token = use.aim.at, table.state.part(Board), token_of(table.state, who)
    if "blocked" in use.aim.ways or (at and (not board.is_floor(at) or at in standing(table.state, who))):
        table.notice("magic.blocked", who=who)
        _damage(table, use, outcome, who)
        return
    if at:
        table.emit(TokenPut(who, at, token.facing if token else 0))
    if table.state.fight:
        table.emit(Tallied(who, TELEPORTED))


@does("push")
def _push(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """Straight away from the user, or backwards, as far as the floor is free."""
    token, own = token_of(table.state, who), token_of(table.state, use.user)
    fathoms = _amount(table, use, outcome, who, AMOUNT_ROLL)
    if token:
        away = own.at.direction_to(token.at) if own and own.at != token.at else (token.facing + 3) % 6
        board, taken, at = table.state.part(Board), standing(table.state, who), token.at
        for _ in range(fathoms):
            if board.is_floor(behind := at.neighbours()[away]) and behind not in taken:
                at = behind
        fathoms = token.at.distance(at)
    table.notice("stunts.pushed" if fathoms else "stunts.no_room", who=who, fathoms=fathoms)
    if token and fathoms:
        table.emit(TokenPut(who, at, token.facing))
        stepped_on(table, who, (at,))


@does("disarm")
def _disarm(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """A monster whose stat block names no weapon gropes for its own for a while."""
    if held := kit_of(table[who]).at("hand"):
        handling.let_fall(table, who, held[0], 1)
    elif isinstance(table[who].sheet, Monster) and not is_animal(table.state, table[who]):
        effects.begin_for_turns(table, who, effects.condition(table.state, DISARMED, other=use.user))
    else:
        table.notice("stunts.no_weapon", who=who)


@does("fall")
def _fall(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """With no amount, from as high as the stunt was to go."""
    fathoms = _amount(table, use, outcome, who, AMOUNT_ROLL) if outcome.amount else use.units
    fall(table, who, max(1, fathoms))


@frozen
class Talked(Event):
    """The GM's log shows what the creature's notes say."""

    tag = "talked"
    who: Who


@does("talk")
def _talk(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    table.emit(Talked(who))
