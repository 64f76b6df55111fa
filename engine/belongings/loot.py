"""What lies on the ground, what beaten foes leave behind, and sharing it out."""

from collections.abc import Iterable

from attrs import evolve, frozen

from engine.belongings.coins import coins_of, gain_coins, lose_coins
from engine.belongings.inventory import Share, hand_to, how_many, weighing
from engine.belongings.lots import Lot
from engine.belongings.treasure import begins_with_dice, written_treasure
from engine.core.events import Event
from engine.core.hooks import reaction
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.schema import Who
from engine.core.sheets import Monster
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.core.things import GROUND, NOBODY, PURSE, Spot, Thing, held_by, kit_of
from engine.creatures import handling
from engine.creatures.gear import ordinary
from engine.creatures.roster import Remembered, is_beaten_foe, leaving, sharers
from engine.turns.rounds import before_initiative, fight_ended, last_blow_struck


@frozen
class Hoard(Part):
    """The coins that are found and nobody's yet. The things lie on the `GROUND`."""

    tag = "hoard"
    coins: int = 0
    unseen_coins: int = 0
    """Those of hidden foes, of which the players know nothing."""
    searched: frozenset[int] = frozenset()

    def changed(self, by: int, unseen: bool) -> "Hoard":
        if unseen:
            return evolve(self, unseen_coins=self.unseen_coins + by)
        return evolve(self, coins=self.coins + by)


@frozen
class LootFound(Event):
    """The foes' coins are among these. The things that are found with them follow."""

    tag = "loot"
    foes: tuple[Who, ...]
    coins: int = 0
    unseen: bool = False

    def apply(self, state: State) -> State:
        for who in self.foes:
            state = state.change(who, sheet=evolve(state[who].sheet, coins=Coins(0)))
        hoard = state.part(Hoard).changed(self.coins, self.unseen)
        return state.with_part(evolve(hoard, searched=hoard.searched.union(self.foes)))


@frozen
class LootTaken(Event):
    tag = "loot-taken"
    coins: int = 0
    left_behind: bool = False
    """The things that are left behind with the coins follow."""
    unseen: bool = False

    def apply(self, state: State) -> State:
        return state.with_part(state.part(Hoard).changed(-self.coins, self.unseen))


def pockets(creature: Creature) -> list[Thing]:
    """What a search of it finds: all but its arms."""
    return kit_of(creature).at("pack", "worn")


def arms_of(creature: Creature) -> list[Thing]:
    return [thing for thing in kit_of(creature) if thing.spot not in ("pack", "worn")]


def unsearched_treasure(state: State, creature: Creature) -> str:
    searched = creature.id in state.part(Hoard).searched
    return "" if searched or not isinstance(creature.sheet, Monster) else creature.sheet.treasure


def can_be_searched(creature: Creature) -> bool:
    """A beaten foe, or one that has given up, whichever side it has been put on since but the party's."""
    prisoner = (
        creature.under(Does.BEATEN) and creature.side != "party" and isinstance(creature.sheet, Monster)
    )
    return prisoner or is_beaten_foe(creature)


def is_waiting(state: State) -> bool:
    """Whether there is loot that `finish` would share out."""
    return bool(state.part(Hoard).coins or held_by(state, GROUND).at("pack"))


def add_to_loot(
    table: Table, finds: Iterable[Coins | Lot], foes: tuple[int, ...] = (), unseen: bool = False
) -> None:
    """The finds are new to the game. What the foes have in their pockets joins them."""
    finds = list(finds)
    spot: Spot = "unseen" if unseen else "pack"
    table.emit(LootFound(foes, sum(int(found) for found in finds if not isinstance(found, Lot)), unseen))
    for who in foes:
        for thing in pockets(table[who]):
            handling.move(table, thing, who, NOBODY if _is_a_roll(thing) else GROUND, spot, "found")
    for lot in finds:
        if isinstance(lot, Lot) and lot.number:
            handling.move(table, lot.as_new(), NOBODY, GROUND, spot, "found")


def _is_a_roll(thing: Thing) -> bool:
    """Whether it stands for treasure that is yet to be rolled, as `2k6 zl` among a monster's things does."""
    return thing.count == 1 and begins_with_dice(thing.kind)


def search(table: Table, creatures: list[Creature]) -> None:
    for unseen in (False, True):
        foes, finds = list[int](), list[Coins | Lot]()
        for foe in (creature for creature in creatures if creature.hidden == unseen):
            rolls = [thing.kind for thing in pockets(foe) if _is_a_roll(thing)]
            texts = (*rolls, unsearched_treasure(table.state, foe))
            written = [found for text in texts for found in written_treasure(table, text)]
            if written or foe.sheet.coins or pockets(foe):
                foes.append(foe.id)
                finds += [foe.sheet.coins, *written]
        if foes:
            add_to_loot(table, finds, tuple(foes), unseen)


def _search_the_beaten(table: Table, creatures: Iterable[Creature]) -> None:
    search(table, list(filter(can_be_searched, creatures)))


@leaving.add()
def _search_the_removed(table: Table, who: int) -> None:
    """Its arms stay behind too, to be taken by name."""
    foe = table[who]
    if not can_be_searched(foe) or (foe.hp and foe.part(Remembered).wanted):
        return
    if table.state.fight or foe.under(Does.BEATEN):
        search(table, [foe])
    for thing in arms_of(foe):
        handling.move(table, thing, who, GROUND, "unseen" if foe.hidden else "arms", "found")


@last_blow_struck.add()
def _search_those_about_to_wake(table: Table) -> None:
    _search_the_beaten(table, (c for c in table.state.creatures.values() if c.under(Does.STUNNED)))


@fight_ended.add()
def _search_the_fallen(table: Table) -> None:
    _search_the_beaten(table, table.state.creatures.values())


@before_initiative.add()
def _leave_the_last_fights_arms(table: Table) -> None:
    """Ordinary arms that nobody has taken by the next fight are left where they lie."""
    if table.state.round <= 1:
        for thing in held_by(table.state, GROUND).at("arms"):
            is_plain = ordinary(table.book, thing.kind) == thing.kind and not (thing.name or thing.guise)
            if is_plain and thing.dropped_by not in table.state.creatures:
                handling.use_up(table, GROUND, thing, thing.count, "left behind")


def is_among_the_loot(state: State, wanted: Coins | Lot) -> bool:
    if isinstance(wanted, Lot):
        return how_many(state, GROUND, wanted) >= wanted.number
    return 0 < wanted <= max(state.part(Hoard).coins, state.part(Hoard).unseen_coins)


def draw_coins(table: Table, coppers: int) -> None:
    """What the GM hands out comes from the loot, if it is all there."""
    if is_among_the_loot(table.state, Coins(coppers)):
        table.emit(LootTaken(int(coppers), unseen=coppers > table.state.part(Hoard).coins))


@frozen
class Split(Command):
    """Equal shares of a sum, or of the loot's coins. The odd coppers go to the first in line."""

    coins: Coins | None = None
    targets: tuple[int, ...] = ()
    from_purse: bool = False

    def run(self, table: Table) -> None:
        """A hidden member shares only if it is named, since the others' shares would tell of it."""
        in_sight = (c.id for c in sharers(table.state) if not c.hidden)
        among = tuple(w for w in self.targets if table[w].present) or tuple(in_sight)
        hoard = table.state.part(Hoard)
        whole = coins_of(table.state, PURSE) if self.from_purse else hoard.coins or hoard.unseen_coins
        coins = Coins(whole) if self.coins is None else self.coins
        if not among or not coins:
            raise Refusal("belongings.no_coins" if among else "belongings.no_sharers")
        if self.from_purse:
            lose_coins(table, PURSE, coins)
        else:
            draw_coins(table, coins)
        each, odd = divmod(coins, len(among))
        with weighing(table, among):
            for place, who in enumerate(among):
                gain_coins(table, who, each + (place < odd))


@reaction
def no_loot_waits(table: Table, carrier: int) -> None:
    """Somebody comes for loot, and the foes have left none. The place may have some."""


@frozen
class TakeLoot(Command):
    """The coins are split, and one creature carries the things. With no carrier, all is left behind.

    What hidden foes had is taken only when nothing else waits, and the arms of the beaten only by name.
    """

    carrier: int = 0

    def run(self, table: Table) -> None:
        creatures = table.state.creatures.values()
        was_up = any(c.id == self.carrier and c.status == "up" for c in creatures)
        _search_the_beaten(table, (c for c in creatures if not table.state.fight or c.under(Does.BEATEN)))
        if self.carrier and not is_waiting(table.state):
            no_loot_waits(table, self.carrier)
            if was_up and table[self.carrier].status != "up":
                return  # A trap has felled it, and the loot waits for another.
        hoard, unseen = table.state.part(Hoard), not is_waiting(table.state)
        coins, things = hoard.coins, held_by(table.state, GROUND).at("pack")
        if unseen:
            coins, things = hoard.unseen_coins, held_by(table.state, GROUND).at("unseen")
        if self.carrier and (coins or things):
            self._share_out(table, coins, things)
        elif left := things + held_by(table.state, GROUND).at("arms"):
            self._leave(table, coins, left, unseen)
        elif coins:
            self._leave(table, coins, [], unseen)
        else:
            raise Refusal("belongings.no_loot")

    def _leave(self, table: Table, coins: int, things: list[Thing], unseen: bool) -> None:
        if self.carrier:
            raise Refusal("belongings.only_arms")
        table.emit(LootTaken(coins, left_behind=True, unseen=unseen))
        for thing in things:
            handling.use_up(table, GROUND, thing, thing.count, "left behind")

    def _share_out(self, table: Table, coins: int, things: list[Thing]) -> None:
        if coins and self.carrier == PURSE:
            draw_coins(table, coins)
            gain_coins(table, PURSE, coins)
        elif coins:
            Split().run(table)
        party = {c.id for c in table.state.creatures.values() if c.side == "party" and c.present}
        takers = [thing.dropped_by if thing.dropped_by in party else self.carrier for thing in things]
        with weighing(table, (self.carrier, *takers)):
            for thing, who in zip(things, takers, strict=True):
                hand_to(table, Share(thing, thing.count), GROUND, who)
