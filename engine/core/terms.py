"""Every number explains itself: it is a sum of named terms, times named factors."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import itemgetter
from typing import NamedTuple

from engine.core.serialising import as_text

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


_PAIR = re.compile(r"(.*?) ([+-]?\d+(?:/\d+)?)(?:; |$)", re.ASCII | re.DOTALL)


def _store(pairs: list[str]) -> str | list[str]:
    """One string, which lets the event fit on a line; a list if a name holds the separator."""
    return pairs if any("; " in pair for pair in pairs) else "; ".join(pairs)


def _pairs(stored: str | Sequence[str]) -> list[Sequence[str]]:
    """Format 1 joined any names, so in a string only a semicolon after a number parts two."""
    if not isinstance(stored, str):
        return [pair.rsplit(" ", 1) for pair in stored]
    if _PAIR.sub("", stored):
        raise ValueError(stored)
    return _PAIR.findall(stored)


as_text(
    Terms,
    lambda terms: _store([f"{rule} {value:+}" for rule, value in terms]),
    lambda stored: tuple(Term(rule, int(value)) for rule, value in _pairs(stored)),
)
as_text(
    Factors,
    lambda factors: _store([f"{rule} {value}" for rule, value in factors]),
    lambda stored: tuple(Factor(rule, Fraction(value)) for rule, value in _pairs(stored)),
)


def rounded(value: Fraction | int) -> int:
    """Round half up, where Python's `round` would round to even.

    >>> rounded(Fraction(5, 2))
    3
    """
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def share_of(whole: int, numerator: int, denominator: int) -> int:
    """`rounded(whole * Fraction(numerator, denominator))`, without the cost of fractions."""
    return (2 * whole * numerator + denominator) // (2 * denominator)
