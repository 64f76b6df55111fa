"""What every format is written from, and the GM's version of it."""

from typing import NamedTuple

from app.audience.drawing import Drawing
from app.export.maps import gm_maps
from app.log.entries import tell_step
from app.summaries.chapters import chapters
from app.summaries.report import Summary
from app.summaries.summary import encounter_summary, session_summary
from app.text.figures import rules_name
from app.text.language import _
from app.text.lines import Line, text_line
from engine.core.history import History, Step


class Passage(NamedTuple):
    """The log of one command."""

    lines: list[Line]
    number: int | None = None
    """Players get no numbers: the gaps would count the GM's secrets."""


class Section(NamedTuple):
    title: str
    passages: list[Passage]
    summary: Summary | None = None
    evening: int = 0
    """In a chronicle, the number of the evening that it belongs to."""
    opens: bool = False
    """It is that evening's own heading, with its story in brief."""


class Document(NamedTuple):
    title: str
    subtitle: str
    sections: list[Section]
    summary: Summary
    maps: list[Drawing]


def gm_document(name: str, history: History) -> Document:
    """The session as it stands: without what was undone, and with its corrections made."""
    sections = [
        Section(
            chapter.title,
            [_passage(step) for step in chapter.steps],
            encounter_summary(chapter) if chapter.encounter else None,
        )
        for chapter in chapters(history.steps())
    ]
    played = history[1].time.partition("T")[0] if history else ""
    facts = (_("The GM's version"), played, _("Rules: {rules}").format(rules=rules_name(history.state)))
    return Document(
        name, " · ".join(filter(None, facts)), sections, session_summary(history), gm_maps(history)
    )


def _passage(step: Step) -> Passage:
    lines = tell_step(step)
    if step.amended:
        remark = text_line(_("as corrected by entry {number}").format(number=step.amended), "warning")
        lines.append(remark._replace(kind="detail"))
    return Passage(lines, step.number)
