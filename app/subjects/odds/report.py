"""A forecast for the GM to read, and as JSON."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import Any

from rich.cells import cell_len, set_cell_size

from app.subjects.odds.histogram import WIDTH, histogram
from app.subjects.odds.wording import percent
from app.text.glossary import decimal, name_of
from app.text.language import N_, _, ngettext
from app.text.lines import Line, Span, Style, spans, text_line
from engine.core.spelling import printable
from engine.odds.advice import MOST_ENEMIES, Advice, Grade, grade
from engine.odds.fights import Matchup
from engine.odds.figures import Estimate, Figures, mean
from engine.tactics.turns import MOST_ROUNDS

_NAME_WIDTH, _COLUMN = 18, 19
_TACTIC = N_("Both sides are played as “auto” plays them. Foes who flee or surrender count as beaten.")
_GRADES: dict[Grade, str] = {
    "easy": N_("an easy fight"),
    "fair": N_("a fair fight"),
    "deadly": N_("a deadly fight"),
}


def title(plan: Matchup) -> str:
    encounter = name_of(plan.state.book, plan.encounter) if plan.encounter else ""
    return _("Forecast: {encounter}").format(encounter=printable(encounter)) if encounter else _("Forecast")


def _interval(chance: Estimate, places: int) -> Span:
    return Span(f" ({decimal(100 * chance.low, places)}–{decimal(100 * chance.high, places)})", "dim")


def _chance(chance: Estimate, style: Style, details: bool, places: int = 1) -> tuple[Span, ...]:
    if not details:
        return (Span(percent(chance.value), style),)
    return Span(percent(chance.value, places), style), _interval(chance, places)


def _mean(counts: Counter[int], details: bool = True) -> tuple[Span, ...]:
    estimate = mean(counts)
    spread = ceil(10 * (estimate.high - estimate.value)) / 10
    return Span(decimal(estimate.value), "strong"), Span(f" ± {decimal(spread)}" if details else "", "dim")


def _danger(chance: float) -> Style:
    return "good" if chance < 0.1 else "warning" if chance < 1 / 3 else "bad"


def _cell(cell: tuple[Span, ...], width: int) -> tuple[Span, ...]:
    return *cell, Span(" " * max(1, width - sum(cell_len(span.text) for span in cell)))


def _grade(figures: Figures) -> Grade:
    return grade(1 - figures.chance_of("won").value, figures.death.value)


def _advice(advice: Advice) -> Line:
    def stretch(low: int, high: int) -> str:
        if low > high:
            return "–"
        if high == MOST_ENEMIES:
            return f"{low}+"
        return f"{low}–{high}" if low < high else str(low)

    return Line(
        spans(
            _("Of these enemies (now {n}), easy: {easy} · fair: {fair} · deadly: {deadly}"),
            n=advice.enemies,
            easy=Span(stretch(1, advice.easy), "good"),
            fair=Span(stretch(advice.easy + 1, advice.fair), "warning"),
            deadly=Span(stretch(advice.fair + 1, MOST_ENEMIES), "bad"),
        )
    )


def _verdict(figures: Figures, details: bool) -> Iterator[Line]:
    won, undecided = figures.chance_of("won"), figures.chance_of("undecided")
    wins = spans(
        _("The party wins: {chance}"), "strong", chance=_chance(won, _danger(1 - won.value), details)
    )
    yield Line((*wins, Span(f" · {_(_GRADES[_grade(figures)])}")))
    death = _chance(figures.death, _danger(figures.death.value), details)
    yield Line(spans(_("Somebody in it dies: {chance}"), chance=death))
    if undecided.value:
        text = _("Undecided after {rounds} rounds: {chance}")
        yield Line(spans(text, rounds=MOST_ROUNDS, chance=_chance(undecided, "warning", details)))


def _fates(plan: Matchup, figures: Figures, details: bool) -> Iterator[Line]:
    labels = [printable(plan.state[who].label) for who in plan.party]
    width = min(_NAME_WIDTH, max(map(cell_len, labels)))
    heads = (_("out or dead"), _("death"), _("hp lost"))
    yield text_line(" " * (width + 2) + "".join(head.ljust(_COLUMN) for head in heads).rstrip(), "dim")
    for label, fate in zip(labels, figures.fates, strict=True):
        # The end of a long name may be the number that tells it from its twins.
        name = label if cell_len(label) <= width else set_cell_size(label, width - 3) + "…" + label[-2:]
        chances = [_cell(_chance(c, _danger(c.value), details, 0), _COLUMN) for c in (fate.down, fate.dead)]
        yield Line(
            (
                *_cell((Span(name, "party"),), width + 2),
                *chances[0],
                *chances[1],
                *_mean(fate.hp_lost, details),
            )
        )


def _chart(template: str, counts: Counter[int]) -> list[tuple[Span, ...]]:
    *bars, labels = histogram(counts)
    heading = _cell(spans(template, mean=_mean(counts)), WIDTH)
    return [heading, *((Span(row, "warning"),) for row in bars), (Span(labels, "dim"),)]


def _charts(figures: Figures, width: int) -> list[Line]:
    left = _chart(_("Rounds: {mean}"), figures.rounds)
    right = _chart(_("The party's hp lost: {mean}"), figures.hp_lost)
    if width <= 2 * WIDTH:
        return [*map(Line, left), text_line(""), *map(Line, right)]
    return [Line((*one, Span(" "), *other)) for one, other in zip(left, right, strict=True)]


def report(
    plan: Matchup, figures: Figures, width: int = 80, advice: Advice | None = None, details: bool = True
) -> list[Line]:
    """The details are the intervals, the histograms and the seed."""
    count = ngettext(
        "{n} fight, seed {seed}; the intervals are 95 %.",
        "{n} fights, seed {seed}; the intervals are 95 %.",
        figures.fights,
    ).format(n=figures.fights, seed=plan.seed)
    gap = text_line("")
    notes = [text_line(count, "dim"), text_line(_(_TACTIC), "dim")]
    chances = [
        *_verdict(figures, details),
        *([_advice(advice)] if advice else []),
        gap,
        *_fates(plan, figures, details),
        gap,
    ]
    if details:
        return [*chances, *_charts(figures, width), gap, *notes]
    return [*chances, Line(spans(_("Rounds: {mean}"), mean=_mean(figures.rounds, details))), gap, notes[-1]]


def _chance_json(estimate: Estimate) -> dict[str, float]:
    return {"chance": estimate.value, "low": estimate.low, "high": estimate.high}


def _mean_json(counts: Counter[int]) -> dict[str, Any]:
    estimate = mean(counts)
    spread = {str(value): counts[value] for value in sorted(counts)}
    return {"mean": estimate.value, "low": estimate.low, "high": estimate.high, "histogram": spread}


def report_json(plan: Matchup, figures: Figures, advice: Advice | None = None) -> dict[str, Any]:
    return {
        "fights": figures.fights,
        "seed": plan.seed,
        "encounter": plan.encounter or None,
        "win": _chance_json(figures.chance_of("won")),
        "loss": _chance_json(figures.chance_of("lost")),
        "undecided": _chance_json(figures.chance_of("undecided")),
        "death": _chance_json(figures.death),
        "rounds": _mean_json(figures.rounds),
        "hp_lost": _mean_json(figures.hp_lost),
        "party": [
            {
                "name": plan.state[who].label,
                "down": _chance_json(fate.down),
                "dead": _chance_json(fate.dead),
                "hp_lost": _mean_json(fate.hp_lost),
            }
            for who, fate in zip(plan.party, figures.fates, strict=True)
        ],
        "grade": _grade(figures),
        "advice": advice and {**advice._asdict(), "deadly": advice.deadly},
    }
