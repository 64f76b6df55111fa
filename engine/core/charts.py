"""The tables in force: the built-in ones, under whatever the GM has loaded."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from attrs import evolve, field, frozen

from engine.core.refusal import Refusal
from engine.core.spelling import fold, stems

_MAGIC = re.compile(r"(.*[^\s\d+/-]) ?((?:\+|(?<= )-)\d{1,2})(?: ?/ ?([+-]?\d{1,2}))?", re.ASCII)


@frozen(kw_only=True)
class Row:
    """A line of a chart. Its name, in English where it has two, is its key."""

    name: str
    cs: str = ""
    aliases: tuple[str, ...] = ()
    ours: bool = False
    """The figures are this project's, not a rulebook's."""
    text: str = ""
    text_cs: str = ""
    cs_forms: tuple[str, ...] = ()
    """The Czech name as it is said of a female, and then of a creature whose name is neuter."""

    @property
    def english(self) -> str:
        return self.name

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.name, self.cs, *self.aliases, *self.cs_forms)))

    def checked(self, book: "Rulebook") -> Self:
        """Refuse a written row whose fields do not agree, and spell its inner references exactly."""
        for row_class, check in _CHECKS:
            if isinstance(self, row_class):
                self = check(self, book)
        return self


@frozen(kw_only=True)
class Band(Row):
    """A row that holds for every number from the previous row's `up_to` to its own."""

    up_to: int


T = TypeVar("T")
R = TypeVar("R", bound=Row)
B = TypeVar("B", bound=Band)

_CHECKS: list[tuple[type[Row], Callable[[Any, "Rulebook"], Any]]] = []


def checks(row_class: type[R]) -> Callable[[Callable[[R, "Rulebook"], R]], None]:
    """Have a function take part in `Row.checked` for rows of this class."""
    return lambda check: _CHECKS.append((row_class, check))


def check_rising(figures: tuple[int, ...] | None, count: int, key: str) -> None:
    if figures and (len(figures) != count or list(figures) != sorted(figures) or figures[0] < 0):
        raise Refusal("content.not_rising", count=count, key=key)


def at_level(figures: Sequence[T], number: int) -> T:
    """Past the table's end, its last figure."""
    return figures[min(number, len(figures)) - 1]


CHARTS: dict[str, "Chart[Any]"] = {}


@frozen(eq=False)
class Chart(Generic[R]):
    """A table of the rules. Its built-in rows are in `content/tables/`."""

    name: str
    row: type[R]
    replaceable: bool = False
    """No rule needs a particular row of it, so a file may replace it whole. So it may a chart of bands."""
    names_from: str = ""
    """The chart after whose rows these are named."""
    enchant: Callable[[R], R] | None = None
    """What magic makes of a row, in a chart where any name may be followed by a bonus."""

    def __attrs_post_init__(self) -> None:
        CHARTS[self.name] = self


class Magic(NamedTuple):
    """What `battle axe +1/+2` is made of."""

    ordinary: str
    bonus: int
    damage: int | None

    def after(self, name: str) -> str:
        return f"{name} {self.bonus:+}" + ("" if self.damage is None else f"/{self.damage:+}")


def split_magic(text: str) -> Magic | None:
    match = _MAGIC.fullmatch(text.replace("−", "-").replace("–", "-")) if text[-1:].isdigit() else None
    return match and Magic(match[1], int(match[2]), int(match[3]) if match[3] else None)


def _magic_piece(chart: Chart[R], row: R | None, magic: Magic) -> R | None:
    if not (row and chart.enchant):
        return None
    aliases = tuple(map(magic.after, row.aliases))
    return chart.enchant(
        evolve(row, name=magic.after(row.name), cs=row.cs and magic.after(row.cs), aliases=aliases)
    )


class _WithMagicPieces(dict[str, R]):
    """It lists only its own rows, and answers for each of them with any bonus too."""

    def __init__(self, chart: Chart[R], rows: Mapping[str, R]) -> None:
        super().__init__(rows)
        self._chart = chart

    def __missing__(self, name: str) -> R:
        magic = split_magic(name)
        if not (magic and (piece := _magic_piece(self._chart, super().get(magic.ordinary), magic))):
            raise KeyError(name)
        return piece

    def __contains__(self, name: object) -> bool:
        return self.get(str(name)) is not None

    def get(self, name: str, default: Any = None) -> Any:
        if not split_magic(name):
            return super().get(name, default)
        with suppress(KeyError):
            return self[name]
        return default


class Edition(Protocol):
    """The built-in tables, as one release had them."""

    @property
    def changes(self) -> Mapping[str, Any]:
        """How they differ from those of the first release, as a save stores it."""

    def __call__(self, chart: Chart[Any]) -> Mapping[str, Any]: ...

    def other(self, changes: Mapping[str, Any]) -> "Edition": ...


@frozen(eq=False)
class Rulebook:
    built_in: Edition
    loaded: Mapping[str, Mapping[str, Any]] = field(factory=dict)
    """Whole charts, by name, that differ from the built-in ones."""
    _rows: dict[Chart[Any], Mapping[str, Any]] = field(init=False, factory=dict, repr=False)
    _memo: dict[Any, Any] = field(init=False, factory=dict, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and (self.built_in, self.loaded) == (other.built_in, other.loaded)

    __hash__ = object.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process needs only what the GM has loaded."""
        return Rulebook, (self.built_in, self.loaded)

    def __getitem__(self, chart: Chart[R]) -> Mapping[str, R]:
        try:
            return self._rows[chart]
        except KeyError:
            rows = self.loaded.get(chart.name)
        rows = self.built_in(chart) if rows is None else rows
        return self._rows.setdefault(chart, _WithMagicPieces(chart, rows) if chart.enchant else rows)

    def spelled(self, chart: Chart[R]) -> Mapping[str, R]:
        """The rows by each of their folded spellings. A later row shadows an earlier one."""
        if chart not in self._memo:
            self._memo[chart] = {fold(s): row for row in self[chart].values() for s in row.spellings}
        index: Mapping[str, R] = self._memo[chart]
        return index

    def find(self, chart: Chart[R], spelling: str) -> R | None:
        row = self.spelled(chart).get(fold(spelling))
        if row is None and (magic := split_magic(spelling)):
            return _magic_piece(chart, self.spelled(chart).get(fold(magic.ordinary)), magic)
        return row

    def find_inflected(self, chart: Chart[R], text: str) -> list[R]:
        """The rows of whose names this is a plural or another case."""
        if magic := split_magic(text):
            pieces = (_magic_piece(chart, row, magic) for row in self.find_inflected(chart, magic.ordinary))
            return list(filter(None, pieces))
        if (chart, stems) not in self._memo:
            index = self._memo[chart, stems] = {}
            for spelling, row in self.spelled(chart).items():
                index.setdefault(stems(spelling), {})[row.name] = row
        return list(self._memo[chart, stems].get(stems(text), {}).values())

    def band(self, chart: Chart[B], number: int) -> B:
        """The row for a number; past the table's end, its last row."""
        row: B | None = self._memo.get((chart, number))
        if row is None:
            rows = sorted(self[chart].values(), key=lambda row: row.up_to)
            index = bisect_left(rows, number, hi=len(rows) - 1, key=lambda row: row.up_to)
            row = self._memo[chart, number] = rows[index]
        return row

    def with_rows(self, chart: Chart[R], rows: Mapping[str, R], *, whole: bool = False) -> "Rulebook":
        kept = {} if whole else self[chart]
        return evolve(self, loaded={**self.loaded, chart.name: {**kept, **rows}})

    def own_rows(self) -> Iterator[tuple[Chart[Any], list[Row], bool]]:
        """What the GM has loaded into each chart, and whether it replaces the chart whole."""
        for name, rows in self.loaded.items():
            built_in = self.built_in(CHARTS[name])
            whole = not built_in.keys() <= rows.keys()
            if own := [row for key, row in rows.items() if whole or built_in.get(key) != row]:
                yield CHARTS[name], own, whole

    def over(self, built_in: Edition) -> "Rulebook":
        """The GM's own rows over other built-in ones."""
        book = Rulebook(built_in)
        for chart, rows, whole in self.own_rows():
            book = book.with_rows(chart, {row.name: row for row in rows}, whole=whole)
        return book
