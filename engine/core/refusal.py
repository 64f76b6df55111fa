"""Saying no without words: a code and its details, which the app puts into a sentence."""

from collections.abc import Mapping

Details = Mapping[str, int | str]


class Refusal(Exception):
    """Something cannot be done, and nothing has changed.

    A code reads `rule.reason`. Among the details, `who` and `target` are creature ids,
    and `item` is the key of a row in the book.
    """

    def __init__(self, code: str, /, **details: int | str) -> None:
        super().__init__(code, details)
        self.code = code
        self.details: Details = details


class Objection(Refusal):
    """A refusal by a rule of the game, which the GM may overrule with `force`."""
