"""Using an alchemical item: drinking, reading, throwing, smearing or wearing it."""

from attrs import evolve, field, frozen

from engine.alchemy.delays import set_off_later
from engine.alchemy.poisons import coat
from engine.board.board import board_of, refuse_blocked, token_of
from engine.board.hexes import Hex
from engine.combat.attacking import strike
from engine.combat.blow import Blow, Manner, after_blow, check_blow
from engine.combat.equipping import Equip, Unequip
from engine.combat.fire import Ignite, spill
from engine.core import effects
from engine.core.events import Event
from engine.core.outcomes import Way
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Character
from engine.core.state import ROUND, Creature, Does
from engine.core.table import Command, Table
from engine.core.things import NOBODY, Thing, kit_of
from engine.creatures import gear, handling
from engine.creatures.editing import SheetChanged
from engine.creatures.outfit import lists_things
from engine.creatures.roster import arrived
from engine.creatures.supplies import EQUIPMENT
from engine.magic import bookkeeping, held_items
from engine.magic.aiming import Aim, check_aim
from engine.magic.bookkeeping import Kept
from engine.magic.durations import read_duration, roll_duration
from engine.magic.lasting import start_thirst
from engine.magic.powers import ALCHEMY, Item, Power
from engine.magic.shapes import check_model
from engine.magic.taking_effect import LeftToGm, PowerUse, take_effect
from engine.turns.budget import Act, spend

MOST_RINGS = 10


@frozen
class ItemUsed(Event):
    """Opens the use of an item; its effects follow."""

    tag = "item-used"
    who: Who
    item: str
    targets: tuple[Who, ...] = ()


@frozen
class ItemWorn(Event):
    tag = "item-worn"
    who: Who
    item: str
    off: bool = False


def _check_held(table: Table, who: int, item: Item) -> None:
    if not held_items.holds(table[who], item.name):
        table.object("alchemy.lacks", who=who, item=item.name)


@check_blow.add()
def _throw_away(table: Table, blow: Blow) -> None:
    item = table.book[ALCHEMY].get(blow.weapon.name) if blow.weapon.splash else None
    if item and not blow.shot and item.name not in kit_of(blow.attacker).counted:
        _check_held(table, blow.attacker.id, item)
        if flask := held_items.piece_to_use(table[blow.attacker.id], item):
            handling.use_up(table, blow.attacker.id, flask)


@after_blow.add()
def _enchantment_follows_the_wound(table: Table, blow: Blow) -> None:
    item = table.book[ALCHEMY].get(gear.ordinary(table.book, blow.weapon.name)) if blow.dealt else None
    if item and item.kind == "gear" and item.effects and table[blow.target.id].hp:
        aim = Aim(targets=(blow.target.id,))
        take_effect(table, PowerUse(power=item, user=blow.attacker.id, aim=aim, mana=item.mana))


@arrived.add()
def _put_on_what_the_sheet_says(table: Table, who: list[int]) -> None:
    """The sheet then lists them no more, since the kit says what is worn."""
    for wearer in who:
        sheet = table[wearer].sheet
        if not isinstance(sheet, Character) or not sheet.worn:
            continue
        table.emit(SheetChanged(wearer, evolve(sheet, worn=())))
        for name in sheet.worn:
            item = table.book.find(ALCHEMY, name)
            packed = [t for t in kit_of(table[wearer]).at("pack") if t.kind == (item.name if item else name)]
            if packed:
                start_thirst(table, wearer, handling.move(table, packed[0], wearer, wearer, "worn", count=1))


def throw_at_a_hex(table: Table, who: int, weapon: gear.Weapon, aim: Aim) -> None:
    """Check that the hex is in range and in sight, and pay for the throw."""
    at = aim.at
    assert at
    board, own = board_of(table.state, at), token_of(table.state, who)
    refuse_blocked(board, at)
    check_aim(table, who, Power(name=weapon.name, range=max(weapon.ranges or (1,)), radius=1), aim)
    if own and own.at != at and not board.in_sight(own.at, at):
        table.object("tactics.hex_unseen", who=who, text=str(at))
    spend(table, who, Act.ATTACK)


@frozen
class Throw(Command):
    """An attack with something whose contents do the harm. A sheet with no things is not counted."""

    actor: int
    weapon: gear.Weapon
    aim: Aim

    def run(self, table: Table) -> None:
        if len(self.aim.targets) + bool(self.aim.at) != 1:
            raise Refusal("magic.needs_target", item=self.weapon.name)
        name, thrower = self.weapon.name, table[self.actor]
        if lists_things(thrower) and name in table.book[EQUIPMENT] and not kit_of(thrower).count(name):
            table.object("belongings.lacks", who=self.actor, item=name)
        if self.aim.at:
            self._onto_a_hex(table, self.aim.at)
            return
        manner = Manner(range=self.aim.distance, behind=self.aim.behind)
        target = table[self.aim.targets[0]]
        strike(table, Blow(attacker=thrower, target=target, weapon=self.weapon, manner=manner))

    def _onto_a_hex(self, table: Table, at: Hex) -> None:
        """The floor does not dodge, so there is no roll. Oil lies there, and a torch lights it."""
        who, weapon = self.actor, self.weapon
        is_oil = Does.FLAMMABLE in effects.condition(table.state, weapon.splash_effect).does
        if not (is_oil or weapon.ignites):
            raise Refusal("magic.no_hex", item=weapon.name)
        throw_at_a_hex(table, who, weapon, self.aim)
        if not is_oil:
            Ignite(hexes=(at,)).run(table)
            return
        if flasks := kit_of(table[who]).of_kind(weapon.name):
            handling.use_up(table, who, flasks[0])
        spill(table, who, weapon.name, at)


def is_too_soon(taker: Creature, item: Item) -> bool:
    """Whether the pause after its last dose is still running."""
    return bool(item.pause) and taker.has(bookkeeping.key(Kept.DOSED, item.name))


@frozen
class UseItem(Command):
    actor: int
    item: Item
    aim: Aim = field(factory=Aim)
    pack: bool = False
    """It has to be dug out first."""
    off: bool = False
    mana: int | None = None
    """What its maker put into it, where the console does not know."""
    fuse: int | None = None
    called: str = ""
    """The piece's own name, or its guise."""

    def run(self, table: Table) -> None:
        item, weapon = self.item, table.book[gear.WEAPONS].get(self.item.name)
        self._check_words()
        if item.kind == "gear":
            self._equip(table)
        elif item.kind in ("ring", "worn"):
            self._wear(table)
        elif weapon and weapon.splash:
            Throw(self.actor, weapon, self.aim).run(table)
        else:
            self._apply(table)

    def _check_words(self) -> None:
        """Refuse a word that means nothing for this item, rather than ignore it."""
        item, lasting = self.item, self.item.kind in ("gear", "ring", "worn")
        ways = {way for outcome in item.effects for way in (*outcome.when, *outcome.unless)}
        misfits = (
            not ways.issuperset(self.aim.ways),
            self.off and not lasting,
            self.mana is not None and not item.any_mana,
            self.fuse is not None and not (item.delay and read_duration(item.delay).count_of.count),
        )
        if any(misfits):
            raise Refusal("alchemy.no_such_way", item=item.name)
        if lasting and set(self.aim.targets) - {self.actor}:
            raise Refusal("magic.no_target", item=item.name)

    def _spend(self, table: Table) -> None:
        _check_held(table, self.actor, self.item)
        spend(table, self.actor, Act.LONG if self.pack else Act.SHORT)

    def _equip(self, table: Table) -> None:
        who, name = self.actor, self.item.name
        charts = (table.book[gear.WEAPONS], table.book[gear.ARMOURS], table.book[gear.SHIELDS])
        piece = next((chart[name] for chart in charts if name in chart), None)
        if piece is None:
            raise Refusal("alchemy.not_gear", item=name)
        if self.off:
            Unequip(who, piece, self.called).run(table)
            return
        _check_held(table, who, self.item)
        Equip(who, piece, called=self.called).run(table)
        self._show_rule(table)

    def _wear(self, table: Table) -> None:
        who, item, kit = self.actor, self.item, kit_of(table[self.actor])
        worn = next((thing for thing in kit.at("worn") if thing.kind == item.name), None)
        if bool(worn) != self.off:
            raise Refusal("alchemy.not_worn" if self.off else "alchemy.worn", who=who, item=item.name)
        rows = [table.book[ALCHEMY].get(thing.kind) for thing in kit.at("worn")]
        rings = sum(row is not None and row.kind == "ring" for row in rows)
        if item.kind == "ring" and not self.off and rings >= MOST_RINGS:
            table.object("alchemy.too_many_rings", who=who, most=MOST_RINGS)
        self._spend(table)
        table.emit(ItemWorn(who, item.name, self.off))
        if worn:
            handling.move(table, worn, who, who)
            return
        piece = self._piece(table)
        start_thirst(
            table, who, handling.move(table, piece, who if piece.id else NOBODY, who, "worn", count=1)
        )
        self._show_rule(table)

    def _show_rule(self, table: Table) -> None:
        if self.item.judged:
            table.emit(LeftToGm(self.item.name))

    def _apply(self, table: Table) -> None:
        who, item, aim = self.actor, self.item, self.aim
        smeared = item.coats and not aim.targets
        if not smeared:
            check_aim(table, who, item, aim)
            check_model(table, who, item, aim)
        self._spend(table)
        piece = self._piece(table)
        strength = self.mana or piece.mana if item.any_mana else item.mana
        if item.any_mana and not strength:
            raise Refusal("alchemy.how_much_mana", item=item.name)
        table.emit(ItemUsed(who, item.name, aim.targets))
        piece, ways = self._take_dose(table, piece)
        aim = evolve(aim, ways=(*aim.ways, *ways))
        if smeared:
            coat(table, who, item)
        elif item.delay:
            set_off_later(table, who, item, aim, self._delay(table))
        else:
            take_effect(table, PowerUse(power=item, user=who, aim=aim, mana=strength, piece=piece.id))

    def _piece(self, table: Table) -> Thing:
        """Of scrolls, the one with the mana that is named, else one of unknown mana; unnamed, a known one."""
        creature, item = table[self.actor], self.item
        if item.any_mana and not self.called and (scrolls := kit_of(creature).of_kind(item.name)):
            if self.mana:
                return min(scrolls, key=lambda thing: (thing.mana != self.mana, bool(thing.mana), thing.id))
            return min(scrolls, key=lambda thing: (not thing.mana, thing.id))
        return held_items.piece_to_use(creature, item, self.called) or Thing(kind=item.name)

    def _take_dose(self, table: Table, piece: Thing) -> tuple[Thing, list[Way]]:
        """Return the piece as it is afterwards, and how the dose is taken. One that is forced has no id."""
        who, item = self.actor, self.item
        ways: list[Way] = []
        if item.charges and piece.id:
            left = held_items.charges_left(item, piece)
            ways += ["half"] if item.halves and left == 1 else []
            left -= 2 if item.halves and "half" not in self.aim.ways else 1
            if left > 0:
                piece = handling.alter(table, who, piece, used=item.charges - left)
                table.notice("alchemy.charges", item=item.name, left=left, whole=item.charges)
            else:
                handling.use_up(table, who, piece)
                piece = Thing(kind=item.name)
        if item.pause:
            taker, dosed = (self.aim.targets or (who,))[0], bookkeeping.key(Kept.DOSED, item.name)
            if is_too_soon(table[taker], item):
                table.notice("alchemy.too_soon", who=taker, item=item.name)
                ways.append("again")
            bookkeeping.put(table, taker, dosed, roll_duration(table, item.pause, taker))
        return piece, ways

    def _delay(self, table: Table) -> int:
        """A fuse is cut to length: the shortest, unless the GM says otherwise."""
        delay = read_duration(self.item.delay)
        shortest = max(1, delay.count_of.span[0]) * delay.unit
        seconds = self.fuse * ROUND if self.fuse else shortest
        if not shortest <= seconds <= delay.longest:
            table.object("alchemy.fuse", low=shortest // ROUND, high=delay.longest // ROUND)
        return seconds
