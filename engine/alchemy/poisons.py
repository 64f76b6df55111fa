"""Poison on a blade, and a ranger's remedy for any poison."""

from attrs import evolve

from engine.adventuring.traps import POISON, Trap, trap_sprung
from engine.combat.blow import Blow, after_blow
from engine.core import effects
from engine.core.dice import Dice
from engine.core.events import Rolled
from engine.core.outcomes import Outcome
from engine.core.purposes import DAMAGE_ROLL, HEALING_ROLL
from engine.core.refusal import Refusal
from engine.core.state import ROUND, Creature
from engine.core.table import Table
from engine.core.things import Thing, kit_of
from engine.creatures import gear, handling
from engine.creatures.health import Healed, settle
from engine.magic import bookkeeping
from engine.magic.aiming import Aim
from engine.magic.bookkeeping import Kept
from engine.magic.durations import roll_duration
from engine.magic.powers import ALCHEMY, Item
from engine.magic.taking_effect import PowerUse, does, take_effect, took_effect_on

_TWO_NAMES = " | "


def coatings(creature: Creature) -> dict[str, str]:
    """The poison on each of its weapons and attacks."""
    pairs = (subject.partition(_TWO_NAMES) for subject in bookkeeping.of_kind(creature.effects, Kept.COATED))
    on_things = {thing.kind: thing.poison for thing in kit_of(creature) if thing.poison}
    return {attack: poison for attack, _, poison in pairs} | on_things


def _blade(table: Table, who: int, weapon: str) -> Thing | None:
    row = table.book.find(gear.WEAPONS, weapon)
    return gear.wielded(table[who], row.name) if row else None


def _poison_on(table: Table, who: int, weapon: str) -> str:
    blade = _blade(table, who, weapon)
    return blade.poison if blade else coatings(table[who]).get(weapon, "")


def _smear(table: Table, who: int, weapon: str, poison: str) -> None:
    """With no poison, the weapon is wiped clean."""
    if blade := _blade(table, who, weapon):
        handling.alter(table, who, blade, poison=poison)
        return
    bookkeeping.drop(
        table, who, bookkeeping.key(Kept.COATED, weapon + _TWO_NAMES + _poison_on(table, who, weapon))
    )
    if poison:
        bookkeeping.put(table, who, bookkeeping.key(Kept.COATED, weapon + _TWO_NAMES + poison))


def coat(table: Table, who: int, poison: Item) -> None:
    weapon = gear.in_hand(table.state, table[who]).name
    if weapon == gear.UNARMED:
        raise Refusal("alchemy.nothing_to_coat", who=who)
    _smear(table, who, weapon, poison.name)
    table.notice("alchemy.coated", who=who, item=weapon)


@after_blow.add()
def _poison_the_wound(table: Table, blow: Blow) -> None:
    """A dose goes with the first wound, or with the first shot."""
    who = blow.attacker.id
    if not coatings(table[who]):
        return
    poison = _poison_on(table, who, blow.weapon.name)
    if poison and (blow.dealt or blow.missile):
        _smear(table, who, blow.weapon.name, "")
        if blow.dealt and table[blow.target.id].hp and poison in table.book[ALCHEMY]:
            take_effect(
                table,
                PowerUse(power=table.book[ALCHEMY][poison], user=who, aim=Aim(targets=(blow.target.id,))),
            )


@trap_sprung.add()
def _remember_the_poison(table: Table, who: int, trap: Trap, lucky: bool, dealt: int) -> None:
    """A remedy helps until the end of the next round."""
    if trap.harm != POISON or lucky:
        return
    saves = (e for e in reversed(table.events) if isinstance(e, Rolled) and e.who == who)
    if save := next((e for e in saves if e.purpose in ("trap", "resistance")), None):
        for mark in bookkeeping.of_kind(table[who].effects, Kept.POISONED).values():
            bookkeeping.drop(table, who, mark.name)
        like = Dice.spanning(*trap.lucky.span) if trap.lucky.plus or trap.lucky.times != 1 else trap.lucky
        mild = {"count": like.count, "sides": like.sides, "bonus": like.bonus}
        hp = _hp_before(table, who, dealt)
        numbers = {"short": trap.danger - save.total, "dealt": dealt, "lost": hp - table[who].hp, **mild}
        bookkeeping.put(table, who, bookkeeping.key(Kept.POISONED, trap.name), 2 * ROUND, 0, **numbers)


def _hp_before(table: Table, who: int, dealt: int) -> int:
    return table[who].hp + dealt if table[who].hp else min(dealt, table[who].max_hp)


@took_effect_on.add()
def _remember_an_alchemists_poison(table: Table, use: PowerUse, who: int) -> None:
    if use.power.trap:
        mild = next((o.lucky for o in use.power.effects if o.do == "damage" and o.lucky), Dice())
        trap_sprung(table, who, evolve(use.trap, lucky=mild), who in use.lucky, use.dealt.get(who, 0))


@does("antidote")
def _antidote(table: Table, use: PowerUse, outcome: Outcome, who: int) -> None:
    """The danger drops. If the roll that was made now reaches it, the victim was lucky after all."""
    poisons = bookkeeping.of_kind(table[who].effects, Kept.POISONED)
    if not poisons:
        table.notice("magic.no_fresh_poison", who=who)
    for name, mark in poisons.items():
        bookkeeping.drop(table, who, mark.name)
        if mark.mods["short"] > table.amount(HEALING_ROLL, outcome.amount or Dice(), use.user):
            table.notice("magic.poison_holds", who=who)
            continue
        mild = table.amount(DAMAGE_ROLL, Dice(mark.mods["count"], mark.mods["sides"], mark.mods["bonus"]))
        back = max(0, min(mark.mods["lost"] - mild, table[who].max_hp - table[who].hp))
        table.emit(Healed(who, back, use.user, use.power.name))
        settle(table, who)
        item = table.book[ALCHEMY].get(name)
        for milder in item.effects if item else ():
            if held := table[who].effect(milder.condition):
                effects.end(table, who, held.name)
                if milder.lucky_lasts:
                    effects.begin(
                        table, who, evolve(held, left=roll_duration(table, milder.lucky_lasts, who))
                    )
