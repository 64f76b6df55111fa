"""Saying where in a file a mistake is, and finding all of them in one reading."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.core.refusal import Refusal


class Mistakes(Refusal):
    """Several refusals. To whoever expects one, it is the first."""

    def __init__(self, every: Sequence[Refusal]) -> None:
        super().__init__(every[0].code, **every[0].details)
        self.every = tuple(every)


def each_of(refusal: Refusal) -> tuple[Refusal, ...]:
    return refusal.every if isinstance(refusal, Mistakes) else (refusal,)


def refuse_all(found: Sequence[Refusal]) -> None:
    if found:
        raise Mistakes(found)


@contextmanager
def noting(found: list[Refusal]) -> Iterator[None]:
    """Note what is refused, and go on."""
    try:
        yield
    except Refusal as refusal:
        found.extend(each_of(refusal))


@contextmanager
def placed(**place: str | int) -> Iterator[None]:
    """Add to a refusal where in a file it arose. The innermost place of each kind stands."""
    try:
        yield
    except Refusal as refusal:
        raise Mistakes([Refusal(one.code, **{**place, **one.details}) for one in each_of(refusal)]) from None


def below(step: str | int, refusal: Refusal) -> list[Refusal]:
    """With a key, or the number of a list's entry, in front of its path: `effects 2: traits: harms`."""
    moved = []
    for each in each_of(refusal):
        rest = str(each.details.get("key", ""))
        joint = "" if not rest else " " if rest[0].isdigit() else ": "
        moved.append(Refusal(each.code, **{**each.details, "key": f"{step}{joint}{rest}"}))
    return moved


def blamed_key(refusal: Refusal) -> str:
    """The first key of its path, or else the one that is missing."""
    missing = refusal.details["text"] if refusal.code == "content.missing_key" else ""
    return str(refusal.details.get("key", missing)).partition(":")[0].rstrip("0123456789 ")
