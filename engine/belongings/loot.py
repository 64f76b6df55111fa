"""What beaten foes leave behind, and sharing it out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from attrs import evolve, field, frozen

from engine.belongings.equipment import Lot, find_gear, listed, written_lot
from engine.belongings.inventory import owned, receive, weighing
from engine.belongings.transfers import PURSE, CoinsChanged, Purse, PurseChanged, take_from_purse
from engine.belongings.worth import Valued, worth_of
from engine.core.dice import Dice
from engine.core.events import Event
from engine.core.money import GOLD, Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Monster
from engine.core.spelling import fold
from engine.core.state import Creature, Does, Part, State
from engine.core.table import Command, Table
from engine.creatures.roster import Remembered, is_beaten_foe, leaving, sharers
from engine.turns.rounds import fight_ended, last_blow_struck

_NOTHING = ("nic", "zadne", "zadny", "nothing", "none", "-", "0")
MAGIC_WORTH = "mana in magic things"
_PRINTED = re.compile(r"(\d{1,7}|\d{1,3}(?: \d{3}){1,2}) ?/ ?(\d{1,5})", re.ASCII)
_WORTH = re.compile(r"(.+?) (?:worth |za |v hodnotě |v ceně |\()(\d[^()]{0,40})\)?", re.IGNORECASE)
_TERM = r"[\d(]{0,9}[kd][\d%]{1,4}|\d{1,9}"
_ROLLED = re.compile(
    rf"(?=[\d(]*[kd][\d%]|\d+-\d)((?:{_TERM})(?:\)? ?[-+x×*] ?(?:{_TERM})){{0,9}}\)?) (\D.*)", re.IGNORECASE
)


@frozen
class Hoard(Part):
    """Found, and nobody's yet."""

    tag = "hoard"
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)
    searched: frozenset[int] = frozenset()


@frozen
class LootFound(Event):
    tag = "loot"
    foes: tuple[int, ...]
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)

    def apply(self, state: State) -> State:
        for who in self.foes:
            state = state.change(who, sheet=evolve(state[who].sheet, coins=Coins(0), items={}))
        hoard = state.part(Hoard)
        items = dict(Counter(hoard.items) + Counter(self.items))
        return state.with_part(Hoard(hoard.coins + self.coins, items, hoard.searched.union(self.foes)))


@frozen
class LootTaken(Event):
    tag = "loot-taken"
    coins: int = 0
    items: Mapping[str, int] = field(factory=dict)
    left_behind: bool = False

    def apply(self, state: State) -> State:
        hoard = state.part(Hoard)
        items = dict(Counter(hoard.items) - Counter(self.items))
        return state.with_part(evolve(hoard, coins=hoard.coins - self.coins, items=items))


def _valuable(table: Table, lot: Lot, worth: Coins) -> Lot:
    """One whose name is taken by a listed thing, or by another worth, has its worth in its name."""
    taken = find_gear(table.book, lot.name) or worth_of(table.state, lot.name) not in (None, worth)
    lot = Lot(f"{lot.name} ({worth})", lot.number) if taken else lot
    table.emit(Valued(lot.name, int(worth)))
    return lot


def written_treasure(table: Table, text: str) -> Iterator[Coins | Lot]:
    """Such as `2k6 zl, silver ring`, or `10/2` for gold and mana. The rest is kept in the GM's words."""
    for part in listed(text):
        if fold(part).rstrip(".") in _NOTHING:
            continue
        if printed := _PRINTED.fullmatch(part):
            yield from (Coins(int(printed[1].replace(" ", "")) * GOLD), Lot(MAGIC_WORTH, int(printed[2])))
            continue
        try:
            if rolled := _ROLLED.fullmatch(part):
                dice = Dice.parse(rolled[1])
                part = f"{table.amount('treasure', dice)} {rolled[2]}"
            coins, worth = Coins.read(part), _WORTH.fullmatch(part)
            if coins is None and worth and (each := Coins.read(worth[2])) is not None:
                yield _valuable(table, written_lot(table.book, worth[1]), each)
                continue
            yield written_lot(table.book, part) if coins is None else coins
        except Refusal as refusal:
            if refusal.code in ("dice.impossible", "dice.impossible_total"):
                raise
            yield Lot(part)


def _finds(table: Table, foe: Creature) -> list[Coins | Lot]:
    sheet = foe.sheet
    found: list[Coins | Lot] = [sheet.coins] if sheet.coins else []
    for name, count in sheet.items.items():
        found += (
            written_treasure(table, name) if count == 1 and _ROLLED.fullmatch(name) else [Lot(name, count)]
        )
    return [*found, *written_treasure(table, unsearched_treasure(table.state, foe))]


def unsearched_treasure(state: State, creature: Creature) -> str:
    searched = creature.id in state.part(Hoard).searched
    return "" if searched or not isinstance(creature.sheet, Monster) else creature.sheet.treasure


def can_be_searched(creature: Creature) -> bool:
    """A beaten foe, or one that has given up, whichever side it has been put on since but the party's."""
    prisoner = (
        creature.under(Does.BEATEN) and creature.side != "party" and isinstance(creature.sheet, Monster)
    )
    return not creature.hidden and (prisoner or is_beaten_foe(creature))


def add_to_loot(table: Table, finds: Iterable[Coins | Lot], foes: tuple[int, ...] = ()) -> None:
    coins, items = 0, Counter[str]()
    for found in finds:
        if isinstance(found, Lot):
            items[found.name] += found.number
        else:
            coins += found
    table.emit(LootFound(foes, int(coins), dict(+items)))


def _search(table: Table, creatures: list[Creature], anybody: bool = False) -> None:
    foes, finds = [], []
    for foe in creatures:
        if (anybody or can_be_searched(foe)) and (found := _finds(table, foe)):
            foes.append(foe.id)
            finds += found
    if foes:
        add_to_loot(table, finds, tuple(foes))


def take_from_treasure(table: Table, who: int, thing: Coins | Lot) -> bool:
    """Whether it came out of what the monster had on it, which is from then on among the loot."""
    if (
        who == PURSE
        or table[who].side == "party"
        or _is_among(thing, table[who].sheet.coins, owned(table.state, table[who]))
    ):
        return False
    if unsearched_treasure(table.state, table[who]):
        _search(table, [table[who]], anybody=True)
    hoard = table.state.part(Hoard)
    if found := who in hoard.searched and _is_among(thing, hoard.coins, hoard.items):
        draw(table, thing)
    return found


def _is_among(thing: Coins | Lot, coins: int, items: Mapping[str, int]) -> bool:
    return items.get(thing.name, 0) >= thing.number if isinstance(thing, Lot) else thing <= coins


@leaving.add()
def _search_the_removed(table: Table, who: int) -> None:
    keeps_its_own = table[who].hp and table[who].part(Remembered).wanted
    if not keeps_its_own and (table.state.fight or table[who].under(Does.BEATEN)):
        _search(table, [table[who]])


@last_blow_struck.add()
def _search_those_about_to_wake(table: Table) -> None:
    _search(table, [c for c in table.state.creatures.values() if c.under(Does.STUNNED)])


@fight_ended.add()
def _search_the_fallen(table: Table) -> None:
    _search(table, list(table.state.creatures.values()))


def draw(table: Table, thing: Coins | Lot) -> None:
    """What the GM hands out comes from the loot, if it is all there."""
    hoard = table.state.part(Hoard)
    if isinstance(thing, Lot):
        if hoard.items.get(thing.name, 0) >= thing.number:
            table.emit(LootTaken(items={thing.name: thing.number}))
    elif 0 < thing <= hoard.coins:
        table.emit(LootTaken(int(thing)))


@frozen
class Split(Command):
    """Equal shares of a sum, or of the loot's coins. The odd coppers go to the first in line."""

    coins: Coins | None = None
    targets: tuple[int, ...] = ()
    from_purse: bool = False

    def run(self, table: Table) -> None:
        among = tuple(w for w in self.targets if table[w].present) or tuple(
            c.id for c in sharers(table.state)
        )
        whole = table.state.part(Purse).coins if self.from_purse else table.state.part(Hoard).coins
        coins = Coins(whole) if self.coins is None else self.coins
        if not among or not coins:
            raise Refusal("belongings.no_coins" if among else "belongings.no_sharers")
        if self.from_purse:
            take_from_purse(table, coins)
        else:
            draw(table, coins)
        each, odd = divmod(coins, len(among))
        with weighing(table, among):
            for place, who in enumerate(among):
                if share := each + (place < odd):
                    table.emit(CoinsChanged(who, share))


@frozen
class TakeLoot(Command):
    """The coins are split, and one creature carries the things. With no carrier, all is left behind."""

    carrier: int = 0

    def run(self, table: Table) -> None:
        creatures = table.state.creatures.values()
        _search(table, [c for c in creatures if not table.state.fight or c.under(Does.BEATEN)])
        hoard = table.state.part(Hoard)
        if not hoard.coins and not hoard.items:
            raise Refusal("belongings.no_loot")
        if not self.carrier:
            table.emit(LootTaken(hoard.coins, hoard.items, left_behind=True))
            return
        if hoard.coins and self.carrier == PURSE:
            draw(table, Coins(hoard.coins))
            table.emit(PurseChanged(hoard.coins))
        elif hoard.coins:
            Split().run(table)
        with weighing(table, (self.carrier,)):
            for lot in map(Lot._make, hoard.items.items()):
                draw(table, lot)
                receive(table, self.carrier, lot)
