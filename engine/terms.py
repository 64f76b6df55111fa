"""Every number explains itself: it is a sum of named terms, times named factors."""

from collections.abc import Iterable
from fractions import Fraction
from operator import itemgetter
from typing import NamedTuple

from engine.plain import as_text

EFFECT = "effect:"
"""Begins the rule of a term that comes from an effect; the effect's name follows."""


class Term(NamedTuple):
    rule: str
    value: int


class Factor(NamedTuple):
    rule: str
    value: Fraction


Terms = tuple[Term, ...]
Factors = tuple[Factor, ...]

_value = itemgetter(1)


def total(terms: Iterable[Term]) -> int:
    points = 0
    for term in terms:  # For so few, this is quicker than `sum`.
        points += term.value
    return points


def shown(terms: Iterable[Term]) -> Terms:
    """The terms that change anything."""
    return tuple(filter(_value, terms))


def at_least(least: int, terms: list[Term]) -> list[Term]:
    """The terms, and one more that lifts their sum to `least` if it falls short."""
    short = least - total(terms)
    return [*terms, Term("minimum", short)] if short > 0 else terms


def _pairs(text: str) -> list[list[str]]:
    return [part.rsplit(" ", 1) for part in text.split("; ") if part]


as_text(
    Terms,
    lambda terms: "; ".join(f"{rule} {value:+}" for rule, value in terms),
    lambda text: tuple(Term(rule, int(value)) for rule, value in _pairs(text)),
)
as_text(
    Factors,
    lambda factors: "; ".join(f"{rule} {value}" for rule, value in factors),
    lambda text: tuple(Factor(rule, Fraction(value)) for rule, value in _pairs(text)),
)
