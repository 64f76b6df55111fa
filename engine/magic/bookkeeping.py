"""Magic's bookkeeping, as quiet effects: they run out, are undone and are carried over like any other.

Such an effect is named `kind: subject`, or `kind: subject #n` for one of several alike, and its `mods` hold
its numbers. Saves store these names.
"""

from enum import StrEnum

from engine.core import effects
from engine.core.state import DAY, Creature, Effect, State
from engine.core.table import Table


class Kept(StrEnum):
    """The kinds. Each says what its subject is, and then its numbers."""

    AWAITS = "awaits"
    """The whole name of the fuse that will catch its bearer."""
    CHARM_CHECKED = "charm checked"
    """The condition that is rolled for again when it runs out."""
    COATED = "coated"
    """`attack | poison`, for a monster's attack that is made with no thing."""
    DOSED = "dosed"
    """An item of which another dose would come too soon."""
    FULL_SIZE = "full size"
    """The condition that shrank its bearer; `max_hp` and `hp` before it, and the `small` hp after."""
    FUSE = "fuse"
    """An item, numbered, on the place; the `column` and `row` where it lies."""
    MANA_SPENT = "mana spent"
    """None; `count`, and the `level` at which it was spent."""
    POISONED = "poisoned"
    """A poison; how far `short` the roll fell, hp `dealt` and `lost`, and the lucky dice's three figures."""
    SLEPT = "slept"
    """None."""
    SPELL = "spell"
    """The spell that a condition comes from; its `mana` and its caster's `level`."""
    SUMMONED = "summoned"
    """A familiar."""
    SUSPENDED = "suspended"
    """A condition that will come back."""
    TURNING_FAILED = "turning failed"
    """None."""
    UNSEEN_MANA = "unseen mana"
    """A thing or a creature; the `level` at which nothing was seen in it."""
    USED_TODAY = "used today"
    """An ability; `count`."""


def key(kind: Kept, subject: str = "") -> str:
    return f"{kind}: {subject}"


def put(
    table: Table, who: int, name: str, seconds: int | None = None, other: int = 0, **numbers: int
) -> None:
    table.emit(
        effects.EffectBegan(who, Effect(name=name, left=seconds, mods=numbers, other=other, quiet=True))
    )


def drop(table: Table, who: int, name: str) -> None:
    if any(effect.name == name for effect in effects.effects_of(table.state, who)):
        table.emit(effects.EffectEnded(who, name))


def number(creature: Creature, name: str, what: str = "count") -> int:
    mark = creature.effect(name)
    return mark.mods.get(what, 0) if mark else 0


def subject_of(effect: Effect, kind: Kept) -> str:
    """What the effect is about if it is a mark of this kind, or nothing."""
    return effect.name.removeprefix(key(kind)) if effect.quiet and effect.name.startswith(key(kind)) else ""


def of_kind(held: tuple[Effect, ...], kind: Kept) -> dict[str, Effect]:
    return {subject: effect for effect in held if (subject := subject_of(effect, kind))}


def numbered(state: State, who: int, kind: Kept, subject: str) -> str:
    """A name for one more of several like marks."""
    taken = {effect.name for effect in effects.effects_of(state, who)}
    return next(name for n in range(len(taken) + 1) if (name := key(kind, f"{subject} #{n}")) not in taken)


def unnumbered(subject: str) -> str:
    return subject.rpartition(" #")[0]


def until_midnight(state: State) -> int:
    return DAY - state.clock % DAY
