"""The rulebooks' way of rounding."""

from fractions import Fraction


def rounded(value: Fraction | int) -> int:
    """Round half up, where Python's `round` would round to even.

    >>> rounded(Fraction(5, 2))
    3
    """
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def share_of(whole: int, numerator: int, denominator: int) -> int:
    """`rounded(whole * Fraction(numerator, denominator))`, without the cost of fractions."""
    return (2 * whole * numerator + denominator) // (2 * denominator)
