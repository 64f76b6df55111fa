"""Creatures folded by kind, so that any number of them has its place on a screen that nobody can scroll."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from app.audience.rows import badges_of, kind_of
from app.audience.view import Figure
from app.text.lines import Span
from engine.core.state import Side


class Band(NamedTuple):
    """Twins who are on their feet, or one creature."""

    members: tuple[Figure, ...]

    @property
    def title(self) -> str:
        first = self.members[0].name
        return f"{kind_of(first)} ×{len(self.members)}" if self.members[1:] else first

    @property
    def side(self) -> Side:
        return self.members[0].side

    @property
    def looks(self) -> list[tuple[tuple[Span, ...], str]]:
        """How they look, each look with the numbers of the twins who have it, such as `1–3, 7`."""
        alike: dict[tuple[Span, ...], list[str]] = {}
        for figure in self.members:
            alike.setdefault(_look(figure), []).append(figure.name.removeprefix(kind_of(figure.name)).strip())
        return [(look, _ranges(marks) if self.members[1:] else "") for look, marks in alike.items()]


def _look(figure: Figure) -> tuple[Span, ...]:
    hp = [Span(f"{figure.numbers.hp}/{figure.numbers.max_hp}")] if figure.numbers else []
    return (*hp, *badges_of(figure))


def _ranges(marks: Sequence[str]) -> str:
    def offset(each: tuple[int, str]) -> object:
        """Numbers that follow each other are all the same distance from their places in the list."""
        place, mark = each
        return int(mark) - place if mark.isdecimal() else each

    runs = ([mark or "•" for _place, mark in run] for _offset, run in groupby(enumerate(marks), offset))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(run) for run in runs)


def bands(figures: Iterable[Figure], fold_from: int = 2) -> list[Band]:
    """Fold the kinds of which there are at least so many. The order is kept."""
    twins: dict[tuple[str, str], list[Figure]] = {}
    for figure in figures:
        twins.setdefault((kind_of(figure.name), figure.side), []).append(figure)
    return [
        Band(tuple(members))
        for kind in twins.values()
        for members in ([kind] if len(kind) >= fold_from else [[figure] for figure in kind])
    ]
