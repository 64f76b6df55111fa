"""Telling twins apart. A label is never reused, and a hidden creature leaves no gap in the count."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from attrs import frozen

from engine.core.spelling import fold
from engine.core.state import Part, State


@frozen
class Labels(Part):
    """The folded labels given out so far."""

    tag = "labels"
    is_carried_over = False
    public: frozenset[str] = frozenset()
    secret: frozenset[str] = frozenset()


def taking(state: State, label: str, secret: bool) -> State:
    used = state.part(Labels)
    if secret:
        return state.with_part(Labels(used.public, used.secret | {fold(label)}))
    return state.with_part(Labels(used.public | {fold(label)}, used.secret))


def is_public(state: State, label: str) -> bool:
    return fold(label) in state.part(Labels).public


def _is_new_kind(state: State, name: str) -> bool:
    return not is_public(state, name) and not is_public(state, f"{name} 1")


def public_label(state: State, name: str, alone: bool) -> str:
    if alone and _is_new_kind(state, name):
        return name
    first = 2 if is_public(state, name) else 1
    return next(label for n in count(first) if not is_public(state, label := f"{name} {n}"))


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def secret_label(state: State, name: str, alone: bool) -> str:
    used = state.part(Labels)
    taken = used.public | used.secret
    if alone and _is_new_kind(state, name) and not {fold(name), fold(f"{name} A")} & taken:
        return name
    return next(label for letter in _letters() if fold(label := f"{name} {letter}") not in taken)


def is_taken(state: State, label: str) -> bool:
    """Whether somebody at the table bears it now."""
    return any(fold(creature.label) == fold(label) for creature in state.creatures.values())


def on_return(state: State, label: str, name: str, secret: bool) -> str:
    """One who comes back to the table keeps its label, unless another has it by now."""
    if not is_taken(state, label):
        return label
    return (secret_label if secret else public_label)(state, name, alone=False)
