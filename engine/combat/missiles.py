"""Range, reach, ammunition and reloading."""

from attrs import frozen

from engine.combat.blow import Blow, check_blow
from engine.core.events import Event
from engine.core.hooks import stage
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import Creature, Part, State
from engine.core.table import Command, Table
from engine.core.terms import Term
from engine.core.things import GROUND, Thing, held_by, kit_of
from engine.creatures import gear, handling
from engine.creatures.gear import Weapon
from engine.creatures.supplies import EQUIPMENT, shoots, shots_left, usual_ammunition
from engine.turns import actions, points
from engine.turns.budget import Act, Tallied, pay, spend
from engine.turns.rounds import fight_ended

LEAST_RANGE = 2
BANDS = ("short range", "medium range", "long range", "maximum range")
_RELOADS = {"quick": Act.QUICK_RELOAD, "short": Act.SHORT_RELOAD, "long": Act.LONG_RELOAD}
_SLOW_SHOT = "slow shot"


@frozen
class Unloaded(Part):
    tag = "unloaded"
    weapons: frozenset[str] = frozenset()


@frozen
class LoadChanged(Event):
    tag = "loaded-weapon"
    who: Who
    weapon: str
    loaded: bool

    def apply(self, state: State) -> State:
        others = state[self.who].part(Unloaded).weapons - {self.weapon}
        return state.set_part(self.who, Unloaded(others if self.loaded else others | {self.weapon}))


@stage
def ranges(state: State, weapon: Weapon) -> tuple[int, ...]:
    """The upper figure of each band."""
    return weapon.ranges or ()


def band(state: State, blow: Blow) -> str:
    """With no distance given, a shot is at medium range."""
    if blow.distance is None:
        return BANDS[1]
    limits = ranges(state, blow.weapon)
    return BANDS[min(sum(blow.distance > limit for limit in limits), max(len(limits) - 1, 2))]


def range_term(state: State, blow: Blow) -> Term:
    name = band(state, blow)
    return Term(name, 1 - BANDS.index(name))


@stage
def reach(state: State, weapon: Weapon) -> tuple[int, int]:
    """Only in extended combat can a weapon be too long for a foe."""
    return 0, weapon.length[1] if weapon.length else 0


@reach.replace(points.MODULE)
def _with_least_reach(state: State, weapon: Weapon) -> tuple[int, int]:
    return weapon.length or (0, 0)


def is_missile(state: State, blow: Blow) -> bool:
    weapon = blow.weapon
    if blow.manner.throw and not weapon.ranges:
        raise Refusal("range.not_thrown", item=weapon.name)
    beyond = blow.distance is not None and blow.distance > reach(state, weapon)[1]
    return bool(weapon.ranges) and (not weapon.length or blow.manner.throw or beyond)


@stage
def work_the_weapon(table: Table, who: int, weapon: Weapon) -> None:
    """Loading is part of the shot, but a heavy crossbow shoots once in two rounds."""
    if weapon.reload == "long":
        if any(tally.get(_SLOW_SHOT) for tally in (table[who].tally, *table[who].past[:1])):
            table.object("range.slow_shot", who=who, item=weapon.name)
        table.emit(Tallied(who, _SLOW_SHOT))


def _is_unloaded(creature: Creature, weapon: Weapon) -> bool:
    return weapon.name in creature.part(Unloaded).weapons


@work_the_weapon.replace(actions.MODULE)
def _reload_by_actions(table: Table, who: int, weapon: Weapon) -> None:
    if not _is_unloaded(table[who], weapon):
        table.emit(LoadChanged(who, weapon.name, loaded=False))
    elif weapon.reload == "long":
        table.object("actions.unloaded", who=who, item=weapon.name)
    elif weapon.reload == "short":
        pay(table, who, Act.SHORT_RELOAD)


@fight_ended.add()
def _reload_at_leisure(table: Table) -> None:
    for creature in table.state.creatures.values():
        for weapon in sorted(creature.part(Unloaded).weapons):
            table.emit(LoadChanged(creature.id, weapon, loaded=True))


def _check_distance(table: Table, blow: Blow, distance: int) -> None:
    weapon = blow.weapon
    least, most = (
        (LEAST_RANGE, ranges(table.state, weapon)[-1]) if blow.missile else reach(table.state, weapon)
    )
    if distance > most:
        table.object("range.too_far", item=weapon.name, distance=distance, limit=most)
    if distance < least and (blow.missile or least > 1):
        table.object("range.too_near", item=weapon.name, distance=distance, limit=least)


@check_blow.add()
def _check_range_and_ammo(table: Table, blow: Blow) -> None:
    who, weapon, cover = blow.attacker.id, blow.weapon, blow.manner.cover
    if cover == "total":
        table.object("cover.total", target=blow.target.id)
    if blow.distance is not None:
        _check_distance(table, blow, blow.distance)
    if blow.missile and blow.manner.flat:
        table.object("flat.missile")
    if weapon.reload and table.state.fight:
        work_the_weapon(table, who, weapon)
    if blow.missile or weapon.splash:
        _spend_a_shot(table, blow)


def _ammunition(table: Table, blow: Blow) -> list[Thing] | None:
    """What the blow can use up, the first choice first. None where its shots are not counted."""
    book, attacker, weapon = table.book, table[blow.attacker.id], blow.weapon.name
    kit, named = kit_of(attacker), blow.manner.ammunition or blow.manner.weapon
    pieces = [thing for thing in kit if thing.kind == named or thing.answers_to(named)]
    if shoots(book, weapon, pieces[0].kind if pieces else named):
        return pieces
    if _throws_its_own(table.state, blow):
        called = [thing for thing in pieces if thing.answers_to(named)]
        return called or sorted(kit.of_kind(weapon), key=lambda t: (t.spot != "quiver", t.spot == "hand"))
    if shots_left(book, attacker, weapon) is None:
        return None
    stock = [thing for kind in usual_ammunition(book, weapon) for thing in kit.of_kind(kind)]
    return [thing for thing in stock if thing.spot == "quiver" or thing.kind not in book[gear.WEAPONS]]


def _throws_its_own(state: State, blow: Blow) -> bool:
    """Whether a character throws a dagger, an axe or a spear that it has, or has thrown already."""
    attacker, weapon = state[blow.attacker.id], blow.weapon
    if weapon.reload or weapon.splash or weapon.name in state.book[EQUIPMENT]:
        return False
    thrown = (
        thing for thing in held_by(state, GROUND).of_kind(weapon.name) if thing.dropped_by == attacker.id
    )
    is_its_own = bool(kit_of(attacker).count(weapon.name)) or any(thrown)
    return isinstance(attacker.sheet, Character) and is_its_own


def _spend_a_shot(table: Table, blow: Blow) -> None:
    """An arrow or a flask is gone. A weapon that is thrown lies on the ground."""
    who, weapon, stock = blow.attacker.id, blow.weapon, _ammunition(table, blow)
    if stock is None:
        return
    if not stock:
        named = blow.manner.ammunition or blow.manner.weapon
        table.object("range.no_ammo", who=who, item=named if named in table.book[EQUIPMENT] else weapon.name)
        return
    shot, row = stock[0], table.book[EQUIPMENT].get(stock[0].kind)
    is_usual = shot.kind in usual_ammunition(table.book, weapon.name)
    if shot.spot != "quiver" and is_usual and not _throws_its_own(table.state, blow):
        shot = handling.move(table, shot, who, who, "quiver")
    if row or weapon.splash:
        blow.harm = row.harm if row else ""
        handling.use_up(table, who, shot, reason="shot")
    else:
        shot = handling.let_fall(table, who, shot, 1, "shot")
    blow.shot = shot


@frozen
class Reload(Command):
    needs = "actions"
    actor: int

    def run(self, table: Table) -> None:
        weapon = gear.in_hand(table.state, table[self.actor])
        if not weapon.reload or not _is_unloaded(table[self.actor], weapon):
            raise Refusal("actions.loaded", who=self.actor, item=weapon.name)
        spend(table, self.actor, _RELOADS[weapon.reload])
        table.emit(LoadChanged(self.actor, weapon.name, loaded=True))
