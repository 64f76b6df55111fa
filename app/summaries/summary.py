"""The GM's summary of an encounter or a session."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from app.summaries.chapters import Chapter, chapters, encounters, lines_of
from app.summaries.counting import Fall, Figures, Record, figures
from app.summaries.luck import Luck
from app.summaries.report import Gauge, Grid, Summary, chart_of
from app.summaries.verdict import verdict
from app.text.glossary import decimal, term
from app.text.language import N_, _, ngettext
from app.text.lines import Line, Span, Style, spans
from engine.core.charts import Rulebook
from engine.core.history import History, Step
from engine.core.state import SIDES, State

_COLUMNS: dict[str, Callable[[Record], str]] = {
    N_("Hits"): lambda r: f"{r.hits}/{r.attacks}" if r.attacks else "",
    N_("Crits"): lambda r: str(r.criticals or ""),
    N_("Dealt"): lambda r: _damage(r.dealt, r.shadow_dealt),
    N_("To friends"): lambda r: str(r.to_its_side or ""),
    N_("Hardest"): lambda r: str(r.hardest or ""),
    N_("Taken"): lambda r: _damage(r.taken, r.shadow_taken),
    N_("Healed"): lambda r: str(r.healed or ""),
    N_("Felled"): lambda r: str(r.felled or ""),
}


def encounter_facts(chapter: Chapter) -> str:
    rounds = max(step.after.fight.round for step in chapter.steps if step.after.fight)
    going_on = [_("not over")] if chapter.steps[-1].after.fight else []
    return " · ".join([rounds_played(rounds), _entries(chapter.steps), *going_on])


def encounter_summary(chapter: Chapter) -> Summary:
    counted, steps = figures(chapter.steps), chapter.steps
    states = [steps[0].before, *(line.after for line in lines_of(steps))]
    rounds = carried_on([state.round for state in states])
    return _summary(
        chapter.title, [encounter_facts(chapter)], counted, list(zip(rounds, states, strict=True)), _("round")
    )._replace(verdict=verdict(list(lines_of(steps)), counted))


def session_summary(history: History) -> Summary:
    steps = history.steps()
    counted, parts = figures(steps), chapters(steps)
    facts = [encounters_played(len(encounters(steps))), rounds_played(counted.rounds), _entries(steps)]
    moments = [("", history.moments[0].state)]
    moments += [(str(part.encounter or ""), line.after) for part in parts for line in lines_of(part.steps)]
    return _summary(_("The whole session"), facts, counted, moments, _("encounter"))


def latest_summaries(history: History) -> list[Summary]:
    return [*map(encounter_summary, encounters(history.steps())[-1:]), session_summary(history)]


def rounds_played(count: int) -> str:
    return ngettext("{n} round", "{n} rounds", count).format(n=count)


def encounters_played(count: int) -> str:
    return ngettext("{n} encounter", "{n} encounters", count).format(n=count)


def carried_on(rounds: Sequence[int]) -> list[str]:
    """Name each moment's round. Those just before and after a fight go with its first and last."""
    return [str(number or (max(rounds) if at else 1)) for at, number in enumerate(rounds)]


def _entries(steps: Sequence[Step]) -> str:
    return _("entries {first}–{last}").format(first=steps[0].number, last=steps[-1].number) if steps else ""


def _damage(real: int, shadow: int) -> str:
    return f"{real} ({shadow})" if shadow else str(real or "")


def _summary(
    title: str, facts: list[str], counted: Figures, moments: list[tuple[str, State]], axis: str
) -> Summary:
    book = moments[-1][1].book
    cast = sorted(counted.cast.values(), key=lambda creature: SIDES.index(creature.side))
    names: dict[int | str, Span] = {creature.id: Span(creature.label, creature.side) for creature in cast}
    chart = chart_of((period, dict(_gauges(state, names))) for period, state in moments)
    rollers = names | {side: Span(term(book, side), side) for side in SIDES} | {0: Span(_("GM"))}
    thrown = [(name, luck) for who, name in rollers.items() for luck in _by_die(counted, who)]
    headings = [_("Who"), _("Die"), _("Thrown"), _("Average"), _("Expected"), _("Verdict")]
    if any(record.shadow_taken for record in counted.records.values()):
        facts.append(_("shadow damage in brackets"))
    return Summary(
        title,
        " · ".join(filter(None, facts)),
        deeds_table([(names[creature.id], counted.records[creature.id]) for creature in cast]),
        [_fall(fall, names, book) for fall in counted.falls],
        chart,
        axis,
        Grid(headings, [_dice_row(name, luck) for name, luck in thrown]),
        [luck.deviation for _name, luck in thrown],
    )


def _gauges(state: State, names: dict[int | str, Span]) -> Iterator[tuple[Hashable, Gauge]]:
    for creature in state.creatures.values():
        if creature.id in names:
            yield creature.id, Gauge(names[creature.id], creature.hp / creature.max_hp, str(creature.hp))


def deeds_table(records: list[tuple[Span, Record]]) -> Grid:
    """Columns in which nobody has anything are left out."""
    columns = {
        title: cell for title, cell in _COLUMNS.items() if any(cell(record) for _name, record in records)
    }
    rows = [
        [name, *(Span(text) if (text := cell(record)) else Span("·", "dim") for cell in columns.values())]
        for name, record in records
    ]
    return Grid([_("Who"), *map(_, columns)], rows if columns else [])


def _fall(fall: Fall, names: dict[int | str, Span], book: Rulebook) -> Line:
    by = (names[fall.by], Span(" → ")) if fall.by in names and fall.by != fall.who else ()
    notes = [
        term(book, fall.cause) if fall.cause not in ("", "blow", "gm") else "",
        f"{_('round')} {fall.round}" if fall.round else "",
        f"{_('entry')} {fall.entry}",
    ]
    return Line(
        spans(
            "{by}{who}: {status} {notes}",
            by=by,
            who=names.get(fall.who, "?"),
            status=Span(term(book, fall.status), "strong"),
            notes=Span(f"({', '.join(filter(None, notes))})", "dim"),
        )
    )


def _by_die(counted: Figures, who: int | str) -> list[Luck]:
    return sorted(counted.luck[who].values(), key=lambda luck: (not luck.die.open, luck.die.sides))


def _dice_row(name: Span, luck: Luck) -> list[Span]:
    verdicts: list[tuple[str, Style]] = [
        (_("far below"), "warning"),
        (_("a little below"), ""),
        (_("as expected"), "dim"),
        (_("a little above"), ""),
        (_("far above"), "warning"),
    ]
    verdict = verdicts[2 + int(max(-2, min(2, luck.deviation)))]
    averages = (Span(decimal(number)) for number in (luck.mean, luck.expected))
    return [name, Span(str(luck.die)), Span(str(luck.count)), *averages, Span(*verdict)]
