"""All the evenings of a campaign as one document."""

import sys
from pathlib import Path

import click

from app.audience.drawing import Drawing
from app.campaign.recap import behind_the_screen, players_story
from app.export.document import Document, Passage, Section, gm_document
from app.export.for_players import players_document
from app.session.opening import read_save
from app.summaries.report import Chart, Grid, Summary
from app.summaries.summary import encounters_played
from app.text.glossary import explain
from app.text.language import _, ngettext
from engine.core.history import History
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from saves.chain import Evening, chain_of


def _sections(evening: Evening, history: History, document: Document, players: bool) -> list[Section]:
    number = evening.header.evening
    story = players_story(history) + ([] if players else behind_the_screen(history))
    title = f"{_('Evening {n}').format(n=number)}: {evening.name}"
    opening = Section(title, [Passage(story)], opens=True)
    return [section._replace(evening=number) for section in (opening, *document.sections)]


def chronicle(path: Path, players: bool) -> Document:
    """An evening that is missing or damaged is left out, and standard error says so."""
    header, last, _notice = read_save(path)
    chain, sections, count = chain_of(Evening(path, header)), list[Section](), 0
    maps: dict[str, Drawing] = {}
    faults = [chain.cut] if chain.cut else []
    with click.progressbar(chain.evenings[::-1], file=sys.stderr, hidden=not sys.stderr.isatty()) as evenings:
        for evening in evenings:
            try:
                history = last if evening is chain.evenings[0] else read_save(evening.path)[1]
            except Refusal as fault:
                faults.append(fault)
                continue
            document = (players_document if players else gm_document)(evening.name, history)
            sections += _sections(evening, history, document, players)
            title = _("Evening {n}").format(n=evening.header.evening)
            for each in document.maps:  # One that has not grown is drawn once, with every evening's way.
                earlier = maps.get(floor := each.paths["floor"])
                way = (earlier.paths["way"] if earlier else "") + each.paths["way"]
                heading = earlier.title if earlier else f"{title}: {each.title}"
                maps[floor] = each._replace(title=heading, paths=each.paths | {"way": way})
            count += 1
    for left_out in faults:
        click.echo(printable(explain(last.state, left_out)), err=True)
    played = ngettext("{n} evening", "{n} evenings", count).format(n=count)
    facts = f"{played} · {encounters_played(sum(section.summary is not None for section in sections))}"
    whole = Summary(_("The whole campaign"), facts, Grid([], []), [], Chart([], []), "")
    version = _("The players' version") if players else _("The GM's version")
    return Document(chain.evenings[0].campaign, version, sections, whole, list(maps.values()))
