"""The players' version, made of their own log and their own view of the table and of nothing else."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.audience.log import tell_step
from app.audience.view import Figure, PlayersView, players_view
from app.export.document import Document, Passage, Section
from app.export.maps import players_maps
from app.log.public_story import Deed
from app.summaries.chapters import chapter_title, chapters
from app.summaries.counting import Record
from app.summaries.report import Gauge, Summary, chart_of
from app.summaries.summary import carried_on, deeds_table, encounters_played, rounds_played
from app.text.language import _
from app.text.lines import Line, Span, spans
from engine.core.charts import Rulebook
from engine.core.history import History
from engine.secrecy.secrets import WOUNDS


class Moment(NamedTuple):
    period: str
    view: PlayersView
    deeds: tuple[Deed, ...] = ()
    """Those that led to it."""


def players_document(name: str, history: History) -> Document:
    book, sections, rounds = history.state.book, [], []
    moments = [Moment("", players_view(history.moments[0].state))]
    for chapter in chapters(history.steps()):
        told, period = [tell_step(step) for step in chapter.steps], str(chapter.encounter or "")
        passages = [Passage(list(each.lines)) for each in told if each.lines]
        own = [Moment(period, moments[-1].view)]
        own += [
            Moment(period, players_view(s.after), t.deeds) for s, t in zip(chapter.steps, told, strict=True)
        ]
        moments += [now for last, now in pairwise(own) if now.view != last.view or now.deeds]
        views = [moment.view for moment in own]
        title, summary = chapter_title(chapter.encounter, _foes(views[1:])), None
        if chapter.encounter:
            rounds.append(max(view.round for view in views))
            periods = carried_on([view.round for view in views])
            timed = [moment._replace(period=number) for number, moment in zip(periods, own, strict=True)]
            summary = _summary(title, rounds_played(rounds[-1]), timed, _("round"), book)
        if passages or summary:
            sections.append(Section(title, passages, summary))
    facts = f"{encounters_played(len(rounds))} · {rounds_played(sum(rounds))}"
    whole = _summary(_("The whole session"), facts, moments, _("encounter"), book)
    return Document(name, _("The players' version"), sections, whole, players_maps(history))


def _foes(views: Sequence[PlayersView]) -> list[str]:
    names = {f.name: None for view in views for f in view.others if f.side == "enemy" and _on_the_scene(f)}
    return [re.sub(r" \d+$", "", name) for name in names]


def _on_the_scene(figure: Figure) -> bool:
    return figure.status != "dead" and not figure.away and not figure.gone


def _name(figure: Figure) -> Span:
    return Span(figure.name, figure.side)


def _gauge(figure: Figure, book: Rulebook) -> Gauge:
    """Where the numbers are closed, the chart has as many heights as there are words for wounds."""
    if figure.numbers:
        return Gauge(_name(figure), figure.numbers.hp / figure.numbers.max_hp, str(figure.numbers.hp))
    looks = [row.name for row in sorted(book[WOUNDS].values(), key=lambda row: row.up_to)]
    height = {"dead": 0, "out": 0.5}.get(
        figure.status, looks.index(figure.wounds) + 1 if figure.wounds in looks else 1
    )
    return Gauge(_name(figure), height / len(looks), figure.health.text)


def _summary(title: str, facts: str, moments: list[Moment], axis: str, book: Rulebook) -> Summary:
    cast = {figure.name for moment in moments for figure in moment.view.figures if _on_the_scene(figure)}

    def gauges(view: PlayersView) -> dict[Hashable, Gauge]:
        return {figure.name: _gauge(figure, book) for figure in view.figures if figure.name in cast}

    records, falls = _count(moments)
    chart = chart_of((moment.period, gauges(moment.view)) for moment in moments)
    return Summary(title, facts, deeds_table(records), falls, chart, axis)


def _count(moments: list[Moment]) -> tuple[list[tuple[Span, Record]], list[Line]]:
    records, falls = defaultdict[Span, Record](Record), []
    for last, (_period, view, deeds) in pairwise(moments):
        for deed in deeds:
            records[deed.who].attacks += deed.kind == "attack"
            records[deed.who].hits += deed.kind == "hit"
        fellers = {deed.target: deed.who for deed in deeds if deed.kind == "felling"}
        before = {figure.name: figure for figure in last.view.figures}
        for was, now in ((before[f.name], f) for f in view.figures if f.name in before):
            if was.numbers and now.numbers and (change := now.numbers.hp - was.numbers.hp):
                records[_name(now)].taken += max(0, -change)
                records[_name(now)].healed += max(0, change)
            if now.status not in ("up", was.status):
                by = fellers.get(_name(now))
                falls.append(_fall(now, by, view.round))
                if by and was.status == "up":
                    records[by].felled += 1
    return sorted(records.items(), key=lambda pair: pair[0].style != "party"), falls


def _fall(figure: Figure, by: Span | None, round_number: int) -> Line:
    return Line(
        spans(
            "{by}{who}: {status}{when}",
            by=(by, Span(" → ")) if by else (),
            who=_name(figure),
            status=figure.health.text,
            when=Span(f" ({_('round')} {round_number})" if round_number else "", "dim"),
        )
    )
