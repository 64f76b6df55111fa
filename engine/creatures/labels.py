"""Telling twins apart by numbers.

Players never see a label twice, and a hidden creature leaves no gap in their count: it gives up its number
to a twin that they see sooner.
"""

from itertools import count

from attrs import evolve, frozen

from engine.core.spelling import fold
from engine.core.state import Creature, Part, State


@frozen
class Labels(Part):
    """The folded labels given out so far."""

    tag = "labels"
    is_carried_over = False
    public: frozenset[str] = frozenset()
    secret: frozenset[str] = frozenset()
    seen: frozenset[int] = frozenset()
    """The creatures that have borne a public label."""


def taking(state: State, who: int) -> State:
    """Note that a creature's present label has been given out."""
    used, label = state.part(Labels), fold(state[who].label)
    if state[who].hidden:
        return state.with_part(evolve(used, secret=used.secret | {label}))
    return state.with_part(evolve(used, public=used.public | {label}, seen=used.seen | {who}))


def is_public(state: State, label: str) -> bool:
    return fold(label) in state.part(Labels).public


def _is_new_kind(state: State, name: str) -> bool:
    return not is_public(state, name) and not is_public(state, f"{name} 1")


def public_label(state: State, name: str, alone: bool) -> str:
    if alone and _is_new_kind(state, name):
        return name
    first = 2 if is_public(state, name) else 1
    return next(label for n in count(first) if not is_public(state, label := f"{name} {n}"))


def secret_label(state: State, name: str, alone: bool) -> str:
    """The first number that nobody has had. It is the creature's until the players are owed that number."""
    used = state.part(Labels)
    taken = used.public | used.secret
    if alone and not {fold(name), fold(f"{name} 1")} & taken:
        return name
    first = 2 if fold(name) in taken else 1
    return next(label for n in count(first) if fold(label := f"{name} {n}") not in taken)


def is_taken(state: State, label: str) -> bool:
    """Whether somebody at the table bears it now."""
    return any(fold(creature.label) == fold(label) for creature in state.creatures.values())


def is_anothers_by_now(state: State, absent: Creature) -> bool:
    """Whether an absent creature's label is borne at the table, or the players know a twin by it."""
    used, label = state.part(Labels), fold(absent.label)
    return is_taken(state, label) or (absent.id not in used.seen and label in used.secret & used.public)
