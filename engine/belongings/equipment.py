"""The things that can be owned, finding them by name, and what they weigh."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from attrs import evolve, field, frozen

from engine.core import limits
from engine.core.charts import CHARTS, Chart, Rulebook, checks
from engine.core.money import GOLD, SILVER, Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import setting
from engine.core.schema import spec
from engine.core.sheets import Character, Sheet
from engine.core.spelling import printable
from engine.core.state import Creature, State
from engine.creatures.gear import Gear
from engine.creatures.load import burdens

MOST = 99_999
"""Of one thing."""

_BEFORE = re.compile(r"(\d{1,12})(?: ?[x×]| ks)? (.+)", re.ASCII | re.IGNORECASE)
_AFTER = re.compile(
    r"(.+?)(?: [x×] ?| ?[×:=] ?| \()(\d{1,12})\)?|(.+) (\d{1,12})[x×]", re.ASCII | re.IGNORECASE
)
_NUMBERED = re.compile(r"(.+) (\d{1,12})", re.ASCII)


@frozen(kw_only=True)
class Equipment(Gear):
    holds: int = field(default=0, metadata=spec(low=0))
    """The weight that it takes before it tears."""
    worn: bool = False
    """It takes no room in a container."""
    light: int = field(default=0, metadata=spec(low=0))
    """How many fathoms it lights."""
    burns: int = field(default=0, metadata=spec(low=0))
    """For how many shifts."""
    fuel: str = ""
    """The thing that lighting it uses up, if not itself."""
    kindles: bool = False
    feeds: Literal["food", "water"] | None = None
    """It is a day's supply of this."""
    leaves: str = ""
    """What is left once it is used up."""
    ammo_for: tuple[str, ...] = field(default=(), metadata=spec(of="weapons"))
    bundle: int = field(default=1, metadata=spec(low=1, high=MOST))
    """How many are meant when no count is given."""


EQUIPMENT = Chart("equipment", Equipment)


class Lot(NamedTuple):
    name: str
    """The key of a row, or free text."""
    number: int = 1


def gear_charts() -> list[Chart[Any]]:
    """Equipment comes first: a torch is a supply sooner than a weapon."""
    return [EQUIPMENT, *(c for c in CHARTS.values() if issubclass(c.row, Gear) and c is not EQUIPMENT)]


def find_gear(book: Rulebook, spelling: str) -> Gear | None:
    return next(filter(None, (book.find(chart, spelling) for chart in gear_charts())), None)


def gear_meant(book: Rulebook, text: str) -> Gear | None:
    """By a name as people write it: whole, in the plural or in another case."""
    if row := find_gear(book, text):
        return row
    rows = {row.name: row for chart in reversed(gear_charts()) for row in book.find_inflected(chart, text)}
    return rows.popitem()[1] if len(rows) == 1 else None


def held_equipment(state: State, creature: Creature) -> Iterator[tuple[Equipment, int]]:
    for name, count in creature.sheet.items.items():
        if row := state.book[EQUIPMENT].get(name):
            yield row, count


def split_count(book: Rulebook, text: str) -> tuple[str, int | None]:
    """`3 torches`, `torch x3`, `torch: 3`; and `torch 3`, where the rest is a known name."""
    if gear_meant(book, text):
        return text, None
    if after := _AFTER.fullmatch(text):
        return after[1] or after[3], int(after[2] or after[4])
    if before := _BEFORE.fullmatch(text):
        return before[2], int(before[1])
    if (numbered := _NUMBERED.fullmatch(text)) and gear_meant(book, numbered[1]):
        return numbered[1], int(numbered[2])
    return text, None


def lot_of(book: Rulebook, name: str, count: int | None = None) -> Lot:
    row = find_gear(book, name)
    if count is not None and not 0 <= count <= MOST:
        raise Refusal("content.out_of_range", text=str(count), low=0, high=MOST)
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
    usual = row.bundle if isinstance(row, Equipment) else 1
    return Lot(row.name if row else name, usual if count is None else count)


def written_lot(book: Rulebook, text: str) -> Lot:
    """Such as `3 torches` or `5 dní jídla`."""
    name, count = split_count(book, text)
    row = gear_meant(book, name)
    return lot_of(book, row.name if row else name, count)


def listed(text: str) -> list[str]:
    """The parts of a list in one line. A comma between digits is a decimal one."""
    return [part.strip() for part in re.split(r";|(?<!\d),|,(?!\d)", printable(text)) if part.strip()]


def _written_lots(book: Rulebook, written: object) -> Iterator[Lot]:
    if isinstance(written, Mapping):
        for name, count in written.items():
            if not re.fullmatch(r"-?\d{1,12}", str(count).strip(), re.ASCII):
                raise Refusal("content.not_a_number", text=str(count))
            yield lot_of(book, printable(name), int(count))
        return
    for each in (
        listed(written) if isinstance(written, str) else written if isinstance(written, list) else [written]
    ):
        if isinstance(each, str):
            yield written_lot(book, printable(each))
        elif isinstance(each, Mapping):
            yield from _written_lots(book, each)
        else:
            raise Refusal("content.not_text", text=str(each))


@checks(Sheet)
def _read_belongings(sheet: Sheet, book: Rulebook) -> Sheet:
    items: Counter[str] = Counter()
    key, written = "items", getattr(sheet, "coins")  # noqa: B009 - it may still be anything.
    try:
        for lot in _written_lots(book, sheet.items):
            items[lot.name] += lot.number
        key = "coins"
        if isinstance(written, Mapping):
            written = [f"{number} {coin}" for coin, number in written.items()]
        coins = Coins.parse(" ".join(map(str, written)) if isinstance(written, list) else str(written))
    except Refusal as refusal:
        raise Refusal(refusal.code, key=key, **refusal.details) from None
    return evolve(sheet, items=dict(+items), coins=coins)


def in_use(sheet: Sheet) -> list[str]:
    """The shield and armour that it has on."""
    on = (sheet.shield, sheet.armour, *sheet.pieces) if isinstance(sheet, Character) else (sheet.shield,)
    return list(filter(None, on))


def packed(sheet: Sheet) -> Mapping[str, int]:
    """`items` may list the armour that is worn, so that it is kept when other armour is put on."""
    return Counter(sheet.items) - Counter(in_use(sheet))


def coin_weight(state: State, coppers: int) -> int:
    """Money is carried in the largest coins."""
    count = coppers // GOLD + coppers % GOLD // SILVER + coppers % SILVER
    return count * setting(state, "coins-weigh") if count else 0


def _weights(state: State, sheet: Sheet) -> Iterator[tuple[Gear, int]]:
    for name, count in packed(sheet).items() if sheet.items else ():
        if row := find_gear(state.book, name):
            yield row, row.weight * count


@burdens.add()
def _belongings(state: State, creature: Creature, sheet: Character) -> Iterator[int]:
    yield coin_weight(state, sheet.coins)
    yield from (weight for _row, weight in _weights(state, sheet))


def room(state: State, creature: Creature) -> tuple[int, int]:
    """The weight that has to go into containers, and how much they hold."""
    loose = (w for row, w in _weights(state, creature.sheet) if not (isinstance(row, Equipment) and row.worn))
    holds = sum(row.holds * count for row, count in held_equipment(state, creature))
    return sum(loose) + coin_weight(state, creature.sheet.coins), holds


def unpacked(state: State, creature: Creature) -> str:
    """A thing for which no one bag has room, once the heavier ones are packed, each where it fits closest."""
    bags = sorted(
        r.holds for r, count in held_equipment(state, creature) if r.holds for _ in range(min(count, 99))
    )
    things = [(row, n) for name, n in packed(creature.sheet).items() if (row := find_gear(state.book, name))]
    for row, count in sorted(things, key=lambda thing: -thing[0].weight):
        if row.weight and not (isinstance(row, Equipment) and row.worn):
            for at, free in enumerate(bags):
                fits = min(count, free // row.weight)
                bags[at], count = free - fits * row.weight, count - fits
            if count:
                return row.name
            bags.sort()
    return ""
