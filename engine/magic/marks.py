"""Magic's bookkeeping. A mark is a quiet effect, so it runs out, is undone and is carried over like one."""

from engine import effects
from engine.state import DAY, Creature, Effect, State
from engine.table import Table


def key(kind: str, subject: str = "") -> str:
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


def subject_of(effect: Effect, kind: str) -> str:
    """What the effect is about if it is a mark of this kind, or nothing."""
    return effect.name.removeprefix(key(kind)) if effect.quiet and effect.name.startswith(key(kind)) else ""


def of_kind(held: tuple[Effect, ...], kind: str) -> dict[str, Effect]:
    return {subject: effect for effect in held if (subject := subject_of(effect, kind))}


def numbered(state: State, who: int, kind: str, subject: str) -> str:
    """A name for one more of several like marks."""
    taken = {effect.name for effect in effects.effects_of(state, who)}
    return next(name for n in range(len(taken) + 1) if (name := key(kind, f"{subject} #{n}")) not in taken)


def unnumbered(subject: str) -> str:
    return subject.rpartition(" #")[0]


def until_midnight(state: State) -> int:
    return DAY - state.clock % DAY
