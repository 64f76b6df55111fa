"""Matching typed words to names, whole or shortened to the start of each word and the number."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from app.commands.grammar import Scene
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of, stems

T = TypeVar("T")

LOOSEST = 4
_NUMBER_ROW = str.maketrans("+ěščřžýáíé", "1234567890")
"""What the Czech keyboard's number row types without Shift."""


_NO_NAME = re.compile(r"[-+=/]\d|(^|\s)[^\w\s]")
"""A modifier, a range or an arrow is never part of a shortened name."""


def as_digits(text: str) -> str:
    """Beside a real digit, a plus is a plus."""
    return text if re.search(r"\d", text) else text.translate(_NUMBER_ROW)


class Named(NamedTuple, Generic[T]):
    spelling: str
    value: T
    shown: str
    """What to call it among several matches."""
    whole_only: bool = False


@lru_cache(maxsize=8192)
def _pieces(text: str) -> tuple[tuple[str, ...], str]:
    """The words, and the number that ends them."""
    words = re.findall(r"\d+|[^\W\d_]+", fold(text))
    return (tuple(words[:-1]), words[-1]) if len(words) > 1 and words[-1].isdigit() else (tuple(words), "")


def _run_together(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether the typed pieces are starts of the words, some of them with no space between."""
    if not typed:
        return True
    piece, *rest = typed
    return bool(words) and any(
        words[0].startswith(piece[:cut]) and _run_together([*filter(None, [piece[cut:]]), *rest], words[1:])
        for cut in range(min(len(piece), len(words[0])), 0, -1)
    )


def closeness(typed: str, name: Named[T]) -> int | None:
    """0 is the very name; higher is a looser match."""
    if fold(typed) == fold(name.spelling):
        return 1 if name.whole_only else 0
    (pieces, number), (words, own_number) = _pieces(typed), _pieces(name.spelling)
    if name.whole_only or not pieces or (number and number != own_number) or _NO_NAME.search(typed):
        return None
    if len(pieces) <= len(words) and all(map(str.startswith, words, pieces)):
        return 2
    if len(words) <= 8 and _run_together(pieces, words):
        return 3
    return LOOSEST if stems(" ".join(pieces)) == stems(" ".join(words)) else None


def best(typed: str, names: Iterable[Named[T]], loosest: int = LOOSEST) -> list[Named[T]]:
    """The closest matches, one for each value."""
    scored = [
        (score, name) for name in names if (score := closeness(typed, name)) is not None and score <= loosest
    ]
    least = min((score for score, _ in scored), default=0)
    found: list[Named[T]] = []
    for score, name in scored:
        if score == least and all(name.value != other.value for other in found):
            found.append(name)
    return found


def by_its_words(typed: str, names: Iterable[Named[T]]) -> list[Named[T]]:
    """The names that have every typed word in them, in any case, one for each value.

    Those that have no other word win: `šípy` are arrows sooner than silver arrows.
    """
    wanted = [word for word in fold(typed).split() if word != "of"]
    spelled = [(name, fold(name.spelling).split()) for name in names] if wanted else []
    fitting = [
        (name, own)
        for name, own in spelled
        if all(any(is_a_form_of(word, each) for each in own) for word in wanted)
    ]
    whole = [(name, own) for name, own in fitting if len(own) == len(wanted)]
    found: list[Named[T]] = []
    for name, _own in whole or fitting:
        if all(name.value != other.value for other in found):
            found.append(name)
    return found


def shortest(found: list[Named[T]]) -> list[Named[T]]:
    """Of a goblin and a goblin chief, `gob` means the one with whose name the others begin."""
    first = min(found, key=lambda name: len(name.spelling), default=None)
    begins = first and all(
        fold(n.spelling).startswith(f"{fold(first.spelling)} ") for n in found if n is not first
    )
    return [first] if first and begins else found


def refuse_several(typed: str, found: Sequence[Named[T]]) -> None:
    if len(found) > 1:
        matches = ", ".join(name.shown for name in found[:10]) + (", …" if len(found) > 10 else "")
        raise Refusal("command.ambiguous", text=typed, matches=matches)


def match_words(scene: Scene, at: int, names: Sequence[Named[T]]) -> tuple[Named[T], int] | None:
    """The one name that has the most of the words from `at` in it, in any case."""
    for stop in range(scene.run_end(at), at, -1):
        if found := by_its_words(scene.phrase(at, stop), names):
            refuse_several(scene.phrase(at, stop), found)
            return found[0], stop
    return None


def match_name(
    scene: Scene, at: int, names: Sequence[Named[T]], loosest: int = LOOSEST, of_rows: bool = False
) -> tuple[Named[T], int] | None:
    """The name that takes up the most tokens from `at`. Only a whole name reaches past a keyword."""
    plain_end = end = scene.run_end(at)
    while not scene.tokens[at].quoted and end < at + 8 and scene.word(end) not in ("", ","):
        end += 1
    for stop in range(end, at, -1):
        typed, reach = scene.phrase(at, stop), loosest if stop <= plain_end else 1
        found = best(typed, names, reach)
        if not found and stop == at + 1 and (tail := re.search(r"(?<=\D)[+ěščřžýáíé]+$", typed)):
            found = best(typed[: tail.start()] + as_digits(tail[0]), names, reach)
        found = shortest(found) if of_rows else found
        refuse_several(typed, found)
        if found:
            return found[0], stop
    return None
