"""The players' version, made of their own log and their own view of the table and of nothing else."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from app.export.document import Document, Passage, Section
from app.language import _
from app.log.lines import Line, Span, spans
from app.players.log import tell_step
from app.players.view import Figure, PlayersView, players_view
from app.review.chapters import chapter_title, chapters
from app.review.report import Gauge, Grid, Summary, chart_of
from app.review.summary import carried_on, encounters_played, rounds_played
from engine.book import Book
from engine.history import History
from engine.secrecy.wounds import WOUNDS


def players_document(name: str, history: History) -> Document:
    book, sections, rounds = history.state.book, [], []
    moments = [("", players_view(history.moments[0].state))]
    for chapter in chapters(history.steps()):
        views = [moments[-1][1], *(players_view(step.after) for step in chapter.steps)]
        passages = [Passage(list(lines)) for step in chapter.steps if (lines := tell_step(step).lines)]
        moments += [(str(chapter.encounter or ""), view) for last, view in pairwise(views) if view != last]
        title, summary = chapter_title(chapter.encounter, _foes(views[1:])), None
        if chapter.encounter:
            rounds.append(max(view.round for view in views))
            timed = list(zip(carried_on([view.round for view in views]), views, strict=True))
            summary = _summary(title, rounds_played(rounds[-1]), timed, _("round"), book)
        if passages or summary:
            sections.append(Section(title, passages, summary))
    facts = f"{encounters_played(len(rounds))} · {rounds_played(sum(rounds))}"
    whole = _summary(_("The whole session"), facts, moments, _("encounter"), book)
    return Document(name, _("The players' version"), sections, whole)


def _foes(views: Sequence[PlayersView]) -> list[str]:
    names = {f.name: None for view in views for f in view.others if f.side == "enemy" and _on_the_scene(f)}
    return [re.sub(r" \d+$", "", name) for name in names]


def _on_the_scene(figure: Figure) -> bool:
    return figure.status != "dead" and not figure.away and "fled" not in figure.conditions


def _name(figure: Figure) -> Span:
    return Span(figure.name, figure.side)


def _gauge(figure: Figure, book: Book) -> Gauge:
    """Where the numbers are closed, the chart has as many heights as there are words for wounds."""
    if figure.numbers:
        return Gauge(_name(figure), figure.numbers.hp / figure.numbers.max_hp, str(figure.numbers.hp))
    looks = [row.name for row in sorted(book[WOUNDS].values(), key=lambda row: row.up_to)]
    height = {"dead": 0, "out": 0.5}.get(
        figure.status, looks.index(figure.wounds) + 1 if figure.wounds in looks else 1
    )
    return Gauge(_name(figure), height / len(looks), figure.health.text)


def _summary(
    title: str, facts: str, moments: list[tuple[str, PlayersView]], axis: str, book: Book
) -> Summary:
    views = [view for _period, view in moments]
    cast = {figure.name for view in views for figure in view.figures if _on_the_scene(figure)}

    def gauges(view: PlayersView) -> dict[Hashable, Gauge]:
        return {figure.name: _gauge(figure, book) for figure in view.figures if figure.name in cast}

    lost, regained, falls = Counter[Span](), Counter[Span](), []
    for last, view in pairwise(views):
        before = {figure.name: figure for figure in last.figures}
        for was, now in ((before[f.name], f) for f in view.figures if f.name in before):
            if was.numbers and now.numbers and (change := now.numbers.hp - was.numbers.hp):
                (regained if change > 0 else lost)[_name(now)] += abs(change)
            if now.status not in ("up", was.status):
                when = Span(f" ({_('round')} {view.round})" if view.round else "", "dim")
                falls.append(
                    Line(spans("{who}: {status}{when}", who=_name(now), status=now.health.text, when=when))
                )
    rows = [[who, Span(str(lost[who])), Span(str(regained[who]))] for who in lost | regained]
    chart = chart_of((period, gauges(view)) for period, view in moments)
    return Summary(title, facts, Grid([_("Who"), _("Taken"), _("Healed")], rows), falls, chart, axis)
