"""Rolls, effects, money and rules as text, wherever they are shown."""

from collections.abc import Iterable

from app.text.glossary import duration, key_name, name_of, signed, term
from app.text.language import _
from app.text.lines import Span
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.events import Rolled
from engine.core.money import Coins
from engine.core.ruleset import describe
from engine.core.state import Creature, Effect, State
from engine.core.terms import Factors, Term

TYPED = "✎"
"""Marks a roll of real dice."""


def sum_of(book: Rulebook, terms: Iterable[Term], first: bool = False, of: Creature | None = None) -> str:
    """Such as ` + 7 weapon − 1 wounds`; with `first`, nothing stands before it."""
    text = "".join(
        f" {'−' if value < 0 else '+'} {abs(value)} {term(book, rule, of)}" for rule, value in terms
    )
    return text.removeprefix(" + ").replace(" − ", "−", text.startswith(" − ")) if first else text


def product_of(book: Rulebook, factors: Factors) -> str:
    return "".join(f" × {value} {term(book, rule)}" for rule, value in factors)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def faces(rolled: Rolled) -> Span:
    shown = " ".join(map(str, rolled.faces or (rolled.natural,)))
    return Span(f"[{shown}]{TYPED}", "typed") if rolled.typed else Span(f"[{shown}]", "die")


def roll_sum(state: State, rolled: Rolled) -> tuple[Span, ...]:
    """Such as `13 = k6+ [3] + 7 weapon + 3 STR`."""
    dice = rolled.dice
    bonus = f" {signed(dice.bonus)[0]} {abs(dice.bonus)}" if dice.bonus else ""
    bonus = bonus if dice.times == 1 else f" × {number(dice.times)}{bonus}"
    return (
        Span(number(rolled.total), "strong"),
        Span(f" = {Dice(dice.count, dice.sides, open=dice.open)} ", "dim"),
        faces(rolled),
        Span(bonus + sum_of(state.book, rolled.terms, of=state.creatures.get(rolled.who)), "dim"),
    )


_MEASURES = ("radius", "wall", "mana", "slip", "flight")
"""Figures that an effect keeps, and does not add to anything."""


def describe_effect(state: State, effect: Effect, of: Creature | None = None) -> str:
    """Its name, then what it changes and how long it has left."""
    mods = [
        f"{key_name(what)} {value if what in _MEASURES else signed(value)}"
        for what, value in effect.mods.items()
        if what != "initiative"
    ]
    notes = ", ".join([*mods, *([duration(effect.left)] if effect.left else [])])
    return name_of(state.book, effect.name, of) + (f" ({notes})" if notes else "")


def rules_name(state: State) -> str:
    """As `rules` would take it, such as `house,+arms`."""
    return ",".join(sign + name_of(state.book, name) for sign, name in describe(state.rules))


def money(coppers: int) -> str:
    """In zl, st and md, which are the game's own coins in either language."""
    return str(Coins(coppers))


def outcome_of(success: bool, fatal: bool) -> Span:
    if success:
        return Span(_("success"), "good")
    return Span(_("FATAL FAILURE") if fatal else _("failure"), "bad")
