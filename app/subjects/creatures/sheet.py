"""Health, conditions and attributes on a creature's row and sheet."""

from collections.abc import Iterator

from app.text.figures import describe_effect
from app.text.glossary import calling, key_name, name_of, row_name, signed, term
from app.text.language import _
from app.text.lines import Line, Span, entry
from app.views.sections import badges, section
from engine.characters.creating import ATTRIBUTES
from engine.combat.defending import Consulted
from engine.core.charts import Rulebook
from engine.core.rolling import rolls_real_dice
from engine.core.sheets import Character, Monster
from engine.core.state import Creature, State
from engine.creatures.attributes import bonus, score, size
from engine.creatures.health import out_at, wound_penalty
from engine.creatures.load import capacity, carried, load, mobility
from engine.creatures.vulnerability import NATURES
from engine.secrecy.secrets import is_secret


def vulnerability_text(book: Rulebook, text: str) -> str:
    """The built-in sheets name their natures in English."""
    for nature in book[NATURES].values():
        text = text.replace(nature.name, row_name(nature))
    return text


@badges(10)
def _status(state: State, creature: Creature) -> Iterator[Span]:
    if creature.status != "up":
        yield Span(term(state.book, creature.status).upper(), "bad")


@badges(30)
def _badges(state: State, creature: Creature) -> Iterator[Span]:
    if creature.status == "dead":
        return
    if creature.away:
        yield Span(_("away"), "dim")
    if creature.follows:
        yield Span(_("follower"), "dim")
    if creature.side == "neutral":
        yield Span(term(state.book, "neutral"), "neutral")
    if creature.shadow:
        yield Span(f"{term(state.book, 'shadow')} {creature.shadow}", "warning")
    if creature.status == "up" and (penalty := wound_penalty(state, creature).value):
        yield Span(f"{term(state.book, 'wounds')} {signed(penalty)}", "warning")
    for effect in creature.conditions:
        if not is_secret(state, creature.id, effect.name):  # The badge of secrets names those.
            yield Span(name_of(state.book, effect.name, creature), "warning")


@section(10)
def _health(state: State, creature: Creature) -> Iterator[Line]:
    sheet, book = creature.sheet, state.book
    if isinstance(sheet, Character):
        what = calling(book, creature)
    else:
        what = f"{key_name('viability')} {getattr(sheet, 'viability', '')}"
    yield Line((Span(f"{what}, {size(state, creature)}", "dim"),))
    hp, limit = f"{creature.hp}/{creature.max_hp}", out_at(state, creature)
    yield entry(term(book, "hp"), hp + (" · " + _("out at {hp}").format(hp=limit) if limit else ""))
    if creature.shadow:
        yield entry(term(book, "shadow"), str(creature.shadow))


@section(12)
def _conditions(state: State, creature: Creature) -> Iterator[Line]:
    for effect in creature.conditions:
        yield Line((Span(describe_effect(state, effect, creature), "warning"),))


def in_pairs(figures: list[tuple[str, str]]) -> Iterator[Line]:
    cells = [s for name, text in figures for s in (Span(f"{name} ", "dim"), Span(text.ljust(10 - len(name))))]
    return (Line(tuple(cells[start : start + 4])) for start in range(0, len(cells), 4))


@section(30)
def _attributes(state: State, creature: Creature) -> Iterator[Line]:
    figures = []
    for attribute in ATTRIBUTES:
        if (value := score(state, creature, attribute)) is not None:
            printed = isinstance(creature.sheet, Monster) and attribute in ("str", "dex")
            text = ("" if printed else f"{value}/") + signed(bonus(state, creature, attribute))
            figures.append((term(state.book, attribute), text))
    yield from in_pairs(figures)
    burden = ""
    if isinstance(creature.sheet, Character):
        burden = (
            f" · {row_name(load(state, creature))} {carried(state, creature)}/{capacity(state, creature)}"
        )
    yield entry(key_name("mobility"), f"{mobility(state, creature)}{burden}")


@section(900)
def _remarks(state: State, creature: Creature) -> Iterator[Line]:
    for key in ("vulnerability", "morale", "treasure", "xp", "notes"):
        if value := getattr(creature.sheet, key, None):
            yield entry(
                key_name(key), vulnerability_text(state.book, value) if key == "vulnerability" else str(value)
            )
    if rolls_real_dice(state, creature.id):
        yield Line((Span(_("rolls real dice"), "dim"),))
    if creature.part(Consulted).asked:
        yield Line((Span(_("is asked whether to defend"), "dim"),))
