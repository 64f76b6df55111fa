"""Readying weapons, shields and armour."""

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.ruleset import require
from engine.core.schema import Who
from engine.core.sheets import Attack, Character, Monster
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.core.things import GROUND, NOBODY, Spot, Thing, ThingMoved, held_by, kit_of
from engine.creatures import gear, handling
from engine.creatures.attributes import bonus, size
from engine.creatures.editing import SheetChanged
from engine.creatures.gear import Armour, Gear, PrintedAttack, Shield, Weapon
from engine.creatures.roster import arrived
from engine.turns.budget import Act, spend

_IN_USE = ("hand", "off hand", "shield", "armour", "piece")


@frozen
class Equipped(Event):
    """Says what the moves of things that follow are about."""

    tag = "equipped"
    who: Who
    item: str
    off: bool = False
    name: str = ""
    """The piece's own."""
    guise: str = ""


@reaction
def after_equipping(table: Table, who: int) -> None:
    """Gear that does not fit together warns, and is not refused."""
    creature = table[who]
    weapon = gear.in_hand(table.state, creature)
    second = gear.has_shield(creature) or "off hand" in kit_of(creature).kinds
    if weapon.two_handed and second:
        table.notice("gear.both_hands", who=who, item=weapon.name)
    if weapon.needs_size_b and size(table.state, creature) in ("A0", "A"):
        table.notice("gear.too_large", who=who, item=weapon.name)


@arrived.add()
def _look_over_gear(table: Table, who: list[int]) -> None:
    for newcomer in who:
        if isinstance(table[newcomer].sheet, Character):
            after_equipping(table, newcomer)


def character_sheet(creature: Creature) -> Character:
    if not isinstance(creature.sheet, Character):
        raise Refusal("gear.monster", who=creature.id)
    return creature.sheet


def piece_meant(things: list[Thing], called: str) -> Thing | None:
    """The one with this own name or guise. With none given, the first, and a plain one sooner."""
    if called:
        return next((thing for thing in things if thing.answers_to(called)), None)
    return min(things, key=lambda thing: bool(thing.guise), default=None)


def ready(table: Table, who: int, kind: str, spot: Spot, called: str = "", metal: str = "") -> None:
    """Put a piece at a spot: the creature's own, or else one from the ground, or else a new one."""
    if metal:
        require(table.state, "metals")
    own = sorted(
        kit_of(table[who]).of_kind(kind), key=lambda t: (t.spot != spot, t.spot != "belt", t.spot == "hand")
    )
    holder, thing = who, piece_meant(own, called)
    if thing is None:
        holder, thing = GROUND, piece_meant(held_by(table.state, GROUND).of_kind(kind), called)
    if thing is None:
        holder, thing = NOBODY, Thing(kind=kind, name=called, unlisted=spot not in ("hand", "off hand"))
    table.emit(Equipped(who, kind, name=thing.name, guise=thing.guise))
    for other in kit_of(table[who]).at(spot) if spot != "piece" else ():
        if other.id != thing.id:
            put_away(table, who, other)
    handling.move(
        table, thing, holder, who, spot, count=1, metal=metal or thing.metal, unlisted=thing.unlisted
    )


def put_away(table: Table, who: int, thing: Thing) -> None:
    handling.move(table, thing, who, who, "belt" if thing.spot in ("hand", "off hand") else "pack")


def take_off(table: Table, who: int, *spots: Spot) -> None:
    """Pack what is at these spots. Protection that the sheet gives directly ends too."""
    for thing in kit_of(table[who]).at(*spots):
        put_away(table, who, thing)
    if table[who].sheet.protection:
        table.emit(SheetChanged(who, evolve(table[who].sheet, protection={})))


def _monster_wielding(state: State, creature: Creature, sheet: Monster, weapon: Weapon) -> Monster:
    attack = next((a for a in sheet.attacks if a.name == weapon.name), None)
    if attack is None or not isinstance(weapon, PrintedAttack):
        number = max(0, weapon.strength + bonus(state, creature, "str" if weapon.length else "dex"))
        attack = Attack(
            name=weapon.name,
            cs=weapon.cs,
            attack=number + gear.magic_attack(state, weapon),
            damage=weapon.damage + gear.magic_damage(state, weapon),
            parry=weapon.parry,
            harm=weapon.harm if gear.ordinary(state.book, weapon.name) != weapon.name else "B",
        )
    return evolve(sheet, attacks=(attack, *(a for a in sheet.attacks if a.name != attack.name)))


@frozen
class Equip(Command):
    """The GM may hand over what the creature lacks. What it replaces is put away."""

    actor: int
    item: Gear
    metal: str = ""
    drop: bool = False
    """The weapon in hand is dropped rather than put away, which is quicker."""
    off_hand: bool = False
    called: str = ""
    """The piece's own name, or its guise."""

    def run(self, table: Table) -> None:
        who, item, creature = self.actor, self.item, table[self.actor]
        if isinstance(item, Shield) and self.metal:
            raise Refusal("gear.no_metal")
        if self.metal or isinstance(item, Armour):
            character_sheet(creature)
        if table.state.fight:
            spend(table, who, Act.SHORT if self.drop or self._hand_is_free(table) else Act.LONG)
        if isinstance(item, Shield):
            ready(table, who, item.name, "shield", self.called)
        elif isinstance(item, Armour):
            self._put_on(table, item)
        elif isinstance(item, Weapon):
            self._wield(table, item)
        after_equipping(table, who)

    def _hand_is_free(self, table: Table) -> bool:
        empty = self.off_hand or gear.in_hand(table.state, table[self.actor]).name == gear.UNARMED
        return isinstance(self.item, Weapon) and empty

    def _put_on(self, table: Table, armour: Armour) -> None:
        if armour.name == gear.NO_ARMOUR:
            table.emit(Equipped(self.actor, armour.name))
            take_off(table, self.actor, "piece", "armour")
        else:
            ready(table, self.actor, armour.name, "armour", self.called, self.metal)
            take_off(table, self.actor, "piece")

    def _wield(self, table: Table, weapon: Weapon) -> None:
        who, sheet = self.actor, table[self.actor].sheet
        spot: Spot = "off hand" if self.off_hand and isinstance(sheet, Character) else "hand"
        if isinstance(sheet, Monster):
            table.emit(SheetChanged(who, _monster_wielding(table.state, table[who], sheet, weapon)))
        row = table.book.find(gear.WEAPONS, weapon.name)
        kind = row.name if row else gear.UNARMED
        for held in kit_of(table[who]).at(spot):
            if self.drop and spot == "hand" and (held.kind != kind or kit_of(table[who]).count(kind) > 1):
                handling.let_fall(table, who, held, 1)
            elif kind == gear.UNARMED:
                put_away(table, who, held)
        if kind == gear.UNARMED:
            table.emit(Equipped(who, weapon.name))
        else:
            ready(table, who, kind, spot, self.called, self.metal)


@handling.changed_hands.add()
def _lose_the_attack(table: Table, move: ThingMoved) -> None:
    """A monster no longer has the attacks that were made with a weapon that it has parted with."""
    sheet, kind = table[move.by].sheet if move.by > 0 else None, move.thing.kind
    if (
        not isinstance(sheet, Monster)
        or move.reason in ("shot", "found")
        or kit_of(table[move.by]).count(kind)
    ):
        return
    lost = {
        a.name for a in sheet.attacks if (row := table.book.find(gear.WEAPONS, a.name)) and row.name == kind
    }
    if lost:
        attacks = tuple(attack for attack in sheet.attacks if attack.name not in lost)
        routine = tuple(name for name in sheet.routine if name not in lost)
        table.emit(SheetChanged(move.by, evolve(sheet, attacks=attacks, routine=routine)))


@frozen
class Unequip(Command):
    """A weapon goes to the belt, and a shield or armour into the pack."""

    actor: int
    item: Gear
    called: str = ""

    def run(self, table: Table) -> None:
        who, creature = self.actor, table[self.actor]
        if not isinstance(self.item, Shield):
            character_sheet(creature)
        in_use = [t for t in reversed(kit_of(creature).of_kind(self.item.name)) if t.spot in _IN_USE]
        if not (thing := piece_meant(in_use, self.called)):
            raise Refusal("gear.not_ready", who=who, item=self.item.name)
        if table.state.fight:
            spend(table, who, Act.LONG if isinstance(self.item, Armour) else Act.SHORT)
        table.emit(Equipped(who, thing.kind, off=True, name=thing.name, guise=thing.guise))
        put_away(table, who, thing)
        after_equipping(table, who)
