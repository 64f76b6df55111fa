"""Things as people write them: `3 torches`, `ruby worth 50 zl`, `long sword +1 "Žihadlo" as "old sword"`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from attrs import evolve

from engine.core import limits
from engine.core.charts import CHARTS, Chart, Rulebook, checks
from engine.core.money import Coins, looks_like_money
from engine.core.refusal import Refusal
from engine.core.sheets import Particulars, Sheet
from engine.core.spelling import printable
from engine.core.things import Thing
from engine.creatures.gear import Gear
from engine.creatures.supplies import EQUIPMENT, Equipment

_BEFORE = re.compile(r"(\d{1,12})(?: ?[x×]| ks)? (.+)", re.ASCII | re.IGNORECASE)
_AFTER = re.compile(
    r"(.+?)(?: [x×] ?| ?[×:=] ?| \()(\d{1,12})\)?|(.+) (\d{1,12})[x×]", re.ASCII | re.IGNORECASE
)
_NUMBERED = re.compile(r"(.+) (\d{1,12})", re.ASCII)
_QUOTED = r"[\"„“]([^\"„“”]+)[\"“”]"
_GUISE = re.compile(rf" (?:as|jako) {_QUOTED}", re.IGNORECASE)
_OWN_NAME = re.compile(rf" {_QUOTED}")
_PART_OF_A_LIST = re.compile(rf"(?:{_QUOTED}|\([^()]*\)|(?<=\d),(?=\d)|[^,;])+")
_EACH = r"each|apiece|a piece|za kus|kus|každ[ýáé]|kazd[yae]"
_IN_ALL = r"in all|in total|total|together|celkem|dohromady"
_VALUED = r"worth|valued at|value|at|for|za|po|à|á|a|v hodnot[ěe]|v cen[ěe]|hodnota|cena"
_WORTH_AFTER = re.compile(
    rf"(?P<opening>(?:(?: ?\(| ?[:=] ?| [-–] | )(?:(?:{_EACH}|{_IN_ALL}|{_VALUED}):? ){{0,3}}))"
    rf"(?P<sum>\d[^()]{{0,40}}?)(?P<closing>(?: |/)(?:{_EACH}|ks|{_IN_ALL}))?\)?",
    re.IGNORECASE,
)
_LONGEST_WORTH = 80


class Lot(NamedTuple):
    name: str
    """The key of a row, free text, or the own name or guise of a piece."""
    number: int = 1
    own_name: str = ""
    guise: str = ""
    worth: int | None = None
    """Of one piece, in coppers."""

    @property
    def is_plain(self) -> bool:
        return self == Lot(self.name, self.number)

    def as_new(self) -> Thing:
        return Thing(
            kind=self.name, count=self.number, name=self.own_name, guise=self.guise, worth=self.worth
        )

    def as_particulars(self) -> Particulars:
        return Particulars(
            kind=self.name, count=self.number, name=self.own_name, guise=self.guise, worth=self.worth
        )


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


class Worth(NamedTuple):
    coins: Coins
    in_all: bool = False

    def of_one(self, count: int) -> int:
        """Refuse a total that the pieces cannot share equally."""
        if self.in_all and self.coins % max(1, count):
            raise Refusal("belongings.uneven_worth", price=str(self.coins), count=count)
        return self.coins // max(1, count) if self.in_all else int(self.coins)


def split_worth(text: str) -> tuple[str, Worth | None]:
    """The thing and its worth in `ruby worth 50 zl`, `3 rubíny po 50 zl`, `gems (20 zl each)`."""
    for start in range(max(1, len(text) - _LONGEST_WORTH), len(text)):
        if not (found := _WORTH_AFTER.fullmatch(text, start)):
            continue
        words = found["opening"] + (found["closing"] or "")
        is_gold = found["sum"].isdigit() and re.search("worth|hodnot", words, re.IGNORECASE)
        if (coins := Coins.parse(found["sum"]) if is_gold else Coins.read(found["sum"])) is None:
            continue
        if not words.strip() and re.search(r"\b(?:s|se|with|of)$", text[:start], re.IGNORECASE):
            break  # A purse with 5 zl is not worth that.
        return text[:start], Worth(coins, in_all=bool(re.search(_IN_ALL, words, re.IGNORECASE)))
    return text, None


def split_names(text: str) -> tuple[str, str, str]:
    """The rest of the text, the own name in quotes, and the guise after `as`."""
    guise = _GUISE.search(text)
    text = text.replace(guise[0], "") if guise else text
    own_name = _OWN_NAME.search(text)
    text = text.replace(own_name[0], "") if own_name else text
    return text, own_name[1].strip() if own_name else "", guise[1].strip() if guise else ""


def check_name(name: str) -> str:
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise Refusal("content.bad_name", limit=limits.NAME_LENGTH)
    return name


def lot_of(book: Rulebook, name: str, count: int | None = None) -> Lot:
    row = find_gear(book, name)
    if count is not None and not 0 <= count <= limits.PIECES:
        raise Refusal("content.out_of_range", text=str(count), low=0, high=limits.PIECES)
    usual = row.bundle if isinstance(row, Equipment) else 1
    return Lot(row.name if row else check_name(name), usual if count is None else count)


def written_lot(book: Rulebook, text: str) -> Lot:
    """Such as `3 torches`, `5 dní jídla` or `dýka "Žihadlo" za 30 zl`. Only a known thing has an own name."""
    if looks_like_money(text):
        raise Refusal("belongings.not_money", text=text)
    if row := gear_meant(book, text):
        return lot_of(book, row.name)
    rest, own_name, guise = split_names(text)
    rest, worth = split_worth(rest)
    name, count = split_count(book, rest)
    row = gear_meant(book, name)
    if own_name and not row:
        name, own_name = f'{name} "{own_name}"', ""
    lot = lot_of(book, row.name if row else name, count)
    return lot._replace(
        own_name=own_name and check_name(own_name),
        guise=guise and check_name(guise),
        worth=worth.of_one(lot.number) if worth else None,
    )


def listed(text: str) -> list[str]:
    """The parts of a list in one line. No comma in quotes, in brackets or between digits parts it."""
    return [part for found in _PART_OF_A_LIST.finditer(printable(text)) if (part := found[0].strip())]


def _written_things(book: Rulebook, written: object) -> Iterator[Coins | Lot]:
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
            coins = Coins.read(each)
            yield written_lot(book, printable(each)) if coins is None else coins
        elif isinstance(each, Mapping):
            yield from _written_things(book, each)
        else:
            raise Refusal("content.not_text", text=str(each))


def _written_coins(written: object) -> Coins:
    if isinstance(written, Mapping):
        written = [f"{number} {coin}" for coin, number in written.items()]
    return Coins.parse(" ".join(map(str, written)) if isinstance(written, list) else str(written))


@checks(Sheet)
def _read_belongings(sheet: Sheet, book: Rulebook) -> Sheet:
    """Money that is written among the things joins the coins."""
    key = "items"
    try:
        things = list(_written_things(book, sheet.items))
        lots, items = [thing for thing in things if isinstance(thing, Lot)], Counter[str]()
        for lot in lots:
            items[lot.name] = lot_of(book, lot.name, items[lot.name] + lot.number).number
        key = "coins"
        coppers = _written_coins(sheet.coins) + sum(thing for thing in things if not isinstance(thing, Lot))
        coins = Coins.parse(f"{coppers} md")
    except Refusal as refusal:
        raise Refusal(refusal.code, key=key, **refusal.details) from None
    marked = tuple(lot.as_particulars() for lot in lots if lot.number and not lot.is_plain)
    return evolve(sheet, items=dict(+items), coins=coins, particulars=(*sheet.particulars, *marked))
