"""A rule, a row or a whole table as lines. Any chart can be shown, by its row class alone."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from app.commands.verb_table import verb_for
from app.subjects.encounters import stat_block
from app.subjects.lookup.finding import Subject, model_of, search, subjects, title
from app.subjects.stunts.describing import effect_text
from app.text.figures import money
from app.text.glossary import key_name, name_of, row_name, term
from app.text.language import N_, _, current, either
from app.text.lines import Line, Span, entry, text_line
from content.effect_lines.writing import time_in_words
from content.keys import spellings
from content.values import as_text, fields_of
from engine.characters.classes import ALIGNMENTS
from engine.core.abilities import Ability
from engine.core.charts import CHARTS, Chart, Row, Rulebook
from engine.core.dice import Dice
from engine.core.refusal import Refusal
from engine.core.sheets import BODY_PARTS, Monster
from engine.core.spelling import fold, nearest
from engine.core.state import State
from engine.dungeon.key import Dungeon
from engine.encounters.prepared import Encounter
from engine.lookup.guide import GUIDE, Summary
from engine.magic.mana import Caster
from engine.magic.powers import Power
from engine.stunts.rows import Check

IN_FULL = 3
LISTED = 30

_OF_EVERY_ROW = frozenset([*fields_of(Row), "en"])
_ALWAYS = "strength damage parry heft mana casting hp hp_die quality block absorbs".split()
"""Figures that matter even where they are the usual ones."""
_WORDS = {
    "light": N_("light weapon"),
    "medium": N_("medium weapon"),
    "heavy": N_("heavy weapon"),
    "quick": N_("quick"),
    "short": N_("short action"),
    "long": N_("long action"),
}
_IN_A_LINE = "effects trap danger rebounds harm radius cone one_roll lucky unlucky".split()
_SPANS = ("height", "weight", "length")
_TIMES = "lasts lucky_lasts casting making pause delay keeps".split()


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _word(book: Rulebook, key: str) -> str:
    named = key if key in BODY_PARTS else name_of(book, key)
    return key_name(key) if named == key and len(spellings(key)) > 1 else named


def _value(book: Rulebook, key: str, value: object) -> str:
    if key == "price" and isinstance(value, int):
        return money(value)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, str) and key in _TIMES:
        return time_in_words(value, current() == "cs")
    if isinstance(value, str):
        return _(_WORDS[value]) if key in ("heft", "reload") else _word(book, value)
    if isinstance(value, Mapping):
        return ", ".join(f"{_value(book, '', name)} {_value(book, '', each)}" for name, each in value.items())
    if isinstance(value, tuple) and key in _SPANS:
        return _span(min(value), max(value))
    if isinstance(value, tuple) and key == "alignments":
        bands = zip(book[ALIGNMENTS].values(), (0, *value), value, strict=False)
        return ", ".join(f"{_span(low + 1, high)} {row_name(row)}" for row, low, high in bands if high > low)
    if isinstance(value, tuple):
        nested = any(isinstance(each, tuple) or attrs.has(type(each)) for each in value)
        return (" | " if nested else ", ").join(_value(book, "", each) for each in value)
    if isinstance(value, Check):
        return " ".join(_word(book, word) for word in str(value).split())
    if attrs.has(type(value)) and not isinstance(value, Dice) and type(value).__str__ is object.__str__:
        return "(" + "; ".join(f"{name} {text}" for name, text in _figures(book, value)) + ")"
    return as_text(value).replace("-", "−")


def _figures(book: Rulebook, row: object) -> Iterator[tuple[str, str]]:
    line = effect_text(book, row) if isinstance(row, Power | Ability) else ""
    if line:
        yield key_name("effect"), line
    for key, field in fields_of(type(row)).items():
        value = getattr(row, field.name)
        if line and key in _IN_A_LINE:
            continue
        if (key in _OF_EVERY_ROW and isinstance(row, Row)) or value in (None, "", (), {}):
            continue
        if key == "effects" and isinstance(row, Row) and row.text:
            continue  # The text says the same in plainer words.
        if key == "up_to" and getattr(row, "name", "").endswith(str(value)):
            continue
        if value != field.default or (key in _ALWAYS and isinstance(row, Row)):
            brewed = key == "price" and hasattr(row, "making")
            yield _("ingredients") if brewed else key_name(key), _value(book, key, value)


def _heading(text: str, note: str) -> Line:
    return Line((Span(text, "strong"), Span(f" · {note}" if note else "", "dim")), "heading")


def _rule(row: Summary) -> Iterator[Line]:
    for name in row.commands:
        if verb := verb_for(name):
            yield Line((Span(verb.usage, "typed"),), "detail")
    if tables := [title(CHARTS[name]) for name in row.tables if name in CHARTS]:
        yield entry(key_name("tables"), "; ".join(tables))


def _by_score(scores: tuple[int, ...], figures: tuple[int, ...]) -> str:
    return " · ".join(f"≤{score}: {figure}" for score, figure in zip(scores, figures, strict=False))


def _caster(book: Rulebook, row: Caster) -> Iterator[Line]:
    """Each figure stands beside the score that it is for."""
    by = term(book, row.attribute)
    for level, figures in enumerate(row.mana, 1):
        yield entry(
            f"{key_name('mana')}, {key_name('level')} {level}", f"{by} {_by_score(row.scores, figures)}"
        )
    if row.success:
        yield entry(f"{key_name('success')} %", f"{by} {_by_score(row.success_scores, row.success)}")
    shown = {key_name(key) for key in ("attribute", "scores", "mana", "success_scores", "success")}
    yield from (entry(name, text) for name, text in _figures(book, row) if name not in shown)


def _row(state: State, chart: Chart[Any], row: Row) -> Iterator[Line]:
    model = model_of(state.book, chart, row)
    in_the_books = model.cs or model.name
    yield _heading(row_name(model), _("rule") if chart is GUIDE else title(chart))
    if in_the_books != row_name(model) and model is row:
        yield text_line(in_the_books, "dim")
    if isinstance(row, Monster | Encounter | Dungeon):
        yield from stat_block.describe(state, row)[1:]
        return
    if text := either(row.text, row.text_cs):
        yield text_line(text)
    if isinstance(row, Summary):
        yield from _rule(row)
    elif isinstance(row, Caster):
        yield from _caster(state.book, row)
    else:
        yield from (entry(name, text) for name, text in _figures(state.book, row))
    if row.ours:
        yield text_line(_("Some of these figures are ours, not a rulebook's."), "warning")


def _table(state: State, chart: Chart[Any]) -> Iterator[Line]:
    rows = state.book[chart].values()
    yield _heading(title(chart), _("table"))
    if chart is GUIDE:
        yield text_line(", ".join(map(row_name, rows)))
        return
    for row in rows:
        if isinstance(row, Monster | Encounter | Dungeon):
            figures = stat_block.summary(state, row)
        else:
            pairs = [f"{name} {text}" for name, text in _figures(state.book, row) if "(" not in text]
            figures = " · ".join(pairs) or either(row.text, row.text_cs)
        name = row_name(model_of(state.book, chart, row)) + "*" * row.ours
        yield Line((Span(f"{name}  ", "strong"), Span(figures)))
    if any(row.ours for row in rows):
        yield text_line("* " + _("Some of these figures are ours, not a rulebook's."), "warning")


def describe(state: State, subject: Subject) -> list[Line]:
    return list(_row(state, subject.chart, subject.row) if subject.row else _table(state, subject.chart))


def _names(found: list[Subject]) -> str:
    names = list(dict.fromkeys(subject.shown for subject in found))
    return "; ".join(names[:LISTED]) + ("; …" if len(names) > LISTED else "")


def contents(state: State) -> list[Line]:
    tables = [subject.shown for subject in subjects(state.book) if subject.row is None]
    return [*_table(state, GUIDE), _heading(key_name("tables"), ""), text_line("; ".join(tables))]


def look_up(state: State, text: str) -> list[Line]:
    """The closest matches in full if they go by a few names, and the names of the others."""
    if not fold(text):
        return contents(state)
    if not (scored := search(state.book, text)):
        names = (name for subject in subjects(state.book) for name in subject.spellings)
        raise Refusal("lookup.nothing", text=text, nearest=nearest(text, names))
    closest = [subject for score, subject in scored if score == scored[0][0]]
    if len({subject.shown for subject in closest}) > IN_FULL:
        rules = [subject for subject in closest if subject.chart is GUIDE and subject.row]
        closest = rules if len(rules) == 1 and len(text) > 3 else []
    lines = [line for subject in closest for line in describe(state, subject)]
    shown = {subject.shown for subject in closest}
    if others := [subject for _score, subject in scored if subject.shown not in shown]:
        lines += [_heading(_("See also") if closest else _("Several match"), ""), text_line(_names(others))]
    return lines
