"""Readying weapons, shields and armour."""

from attrs import evolve, frozen

from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.refusal import Refusal
from engine.core.ruleset import require
from engine.core.sheets import Attack, Character, Monster, Sheet
from engine.core.state import Creature, State
from engine.core.table import Command, Table
from engine.creatures import gear
from engine.creatures.attributes import bonus, size
from engine.creatures.editing import SheetChanged
from engine.creatures.gear import Armour, Gear, PrintedAttack, Shield, Weapon
from engine.creatures.roster import arrived
from engine.turns.budget import Act, spend


@frozen
class Equipped(Event):
    """Says what the change of sheet that follows is about."""

    tag = "equipped"
    who: int
    item: str
    off: bool = False


@reaction
def after_equipping(table: Table, who: int) -> None:
    """Gear that does not fit together warns, and is not refused."""
    creature = table[who]
    weapon = gear.in_hand(table.state, creature)
    second = creature.sheet.shield or getattr(creature.sheet, "off_hand", "")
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


def rewrite_gear(table: Table, who: int, item: str, sheet: Sheet, off: bool = False) -> None:
    table.emit(Equipped(who, item, off))
    table.emit(SheetChanged(who, sheet))
    after_equipping(table, who)


def in_metal(state: State, sheet: Character, item: str, metal: str) -> Character:
    if not metal:
        return sheet
    require(state, "metals")
    return evolve(sheet, metals={**sheet.metals, item: metal})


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
    """The GM may hand over what the creature lacks."""

    actor: int
    item: Gear
    metal: str = ""
    drop: bool = False
    """The weapon in hand is dropped rather than put away, which is quicker."""
    off_hand: bool = False

    def run(self, table: Table) -> None:
        if table.state.fight:
            spend(table, self.actor, Act.SHORT if self.drop or self._hand_is_free(table) else Act.LONG)
        rewrite_gear(table, self.actor, self.item.name, self._sheet(table.state, table[self.actor]))

    def _hand_is_free(self, table: Table) -> bool:
        empty = self.off_hand or gear.in_hand(table.state, table[self.actor]).name == gear.UNARMED
        return isinstance(self.item, Weapon) and empty

    def _sheet(self, state: State, creature: Creature) -> Sheet:
        item, name = self.item, self.item.name
        if isinstance(item, Shield):
            if self.metal:
                raise Refusal("gear.no_metal")
            return evolve(creature.sheet, shield=name)
        if isinstance(item, Weapon) and isinstance(creature.sheet, Monster) and not self.metal:
            return _monster_wielding(state, creature, creature.sheet, item)
        sheet = in_metal(state, character_sheet(creature), name, self.metal)
        if isinstance(item, Armour):
            return evolve(sheet, armour=name, pieces=(), protection={})
        if self.off_hand:
            carried = sheet.weapons if name in sheet.weapons else (*(sheet.weapons or (gear.UNARMED,)), name)
            return evolve(sheet, off_hand=name, weapons=carried)
        kept = list(sheet.weapons[1:] if self.drop else sheet.weapons)
        if name in kept:
            kept.remove(name)
        weapons = (name, *(w for w in kept if w != gear.UNARMED))
        return evolve(sheet, weapons=weapons, off_hand="" if sheet.off_hand == name else sheet.off_hand)


@frozen
class Unequip(Command):
    actor: int
    item: Gear
    stow: bool = False
    """A shield or armour goes into `items`. Otherwise it stays only if they list it."""

    def run(self, table: Table) -> None:
        sheet, name = table[self.actor].sheet, self.item.name
        if self.stow and not isinstance(self.item, Weapon):
            sheet = evolve(sheet, items={name: 1, **sheet.items})
        if sheet.shield == name:
            sheet = evolve(sheet, shield="")
        elif not isinstance(sheet, Character):
            raise Refusal("gear.monster", who=self.actor)
        elif name == sheet.armour:
            sheet = evolve(sheet, armour="", protection={})
        elif name in sheet.pieces:
            sheet = evolve(sheet, pieces=tuple(piece for piece in sheet.pieces if piece != name))
        elif name == sheet.off_hand:
            sheet = evolve(sheet, off_hand="")
        elif sheet.weapons[:1] == (name,):
            sheet = evolve(sheet, weapons=(gear.UNARMED, *sheet.weapons))
        else:
            raise Refusal("gear.not_ready", who=self.actor, item=name)
        if table.state.fight:
            spend(table, self.actor, Act.LONG if isinstance(self.item, Armour) else Act.SHORT)
        rewrite_gear(table, self.actor, name, sheet, off=True)
