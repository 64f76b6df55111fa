"""What things are called, alone and in lists."""

from collections import Counter
from collections.abc import Iterable

from app.text.figures import money
from app.text.glossary import name_of
from app.text.language import _
from engine.belongings.treasure import MAGIC_WORTH
from engine.core.charts import Rulebook
from engine.core.things import Thing


def thing_name(book: Rulebook, thing: Thing) -> str:
    """Such as `Žihadlo (dagger +1)`. The GM is also shown what the players take it for."""
    if thing.is_known_by_guise_alone:
        return thing.guise
    name = f"{thing.name} ({name_of(book, thing.kind)})" if thing.name else name_of(book, thing.kind)
    name = _("{item} as “{guise}”").format(item=name, guise=thing.guise) if thing.guise else name
    return _("{item} (secret)").format(item=name) if thing.veiled else name


def counted(book: Rulebook, thing: Thing, count: int | None = None) -> str:
    """Such as `torch ×3`. Mana is an amount, and not a number of pieces."""
    name, count = thing_name(book, thing), thing.count if count is None else count
    if thing.kind == MAGIC_WORTH and not (thing.name or thing.guise or thing.veiled):
        return _("{n} mana in magic things").format(n=count)
    return name if count == 1 else f"{name} ×{count}"


def alike(things: Iterable[Thing]) -> list[Thing]:
    """Add together the things that a list would show alike."""
    counts = Counter[tuple[str, str, str, bool, int | None]]()
    for thing in things:
        counts[thing.kind, thing.name, thing.guise, thing.veiled, thing.worth] += thing.count
    return [
        Thing(kind=kind, name=name, guise=guise, veiled=veiled, worth=worth, count=count)
        for (kind, name, guise, veiled, worth), count in counts.items()
    ]


def with_worth(book: Rulebook, thing: Thing) -> str:
    """Such as `ruby ×2 (50 zl)`, with what each piece is worth."""
    is_shown = thing.worth and not thing.kind.endswith(")")
    return counted(book, thing) + (f" ({money(thing.worth or 0)})" if is_shown else "")


def goods(book: Rulebook, things: Iterable[Thing], coppers: int = 0) -> str:
    """Such as `3 zl, rope, ruby ×2 (50 zl)`."""
    names = [with_worth(book, thing) for thing in alike(things)]
    return ", ".join([money(coppers), *names] if coppers else names)
