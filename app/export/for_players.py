"""The players' version, made of their own log and of what they could see, and of nothing else."""

from app.audience.log import tell_step
from app.export.document import Document, Passage, Section
from app.export.maps import players_maps
from app.summaries.as_seen import players_encounter_summary, players_session_summary
from app.summaries.chapters import chapter_title, chapters
from app.text.language import _
from engine.core.history import History
from engine.secrecy.deaths import as_players_recall


def players_document(name: str, history: History) -> Document:
    recalled, sections = chapters(as_players_recall(history.steps())), []
    for chapter in recalled:
        passages = [Passage(list(told.lines)) for told in map(tell_step, chapter.steps) if told.lines]
        if chapter.encounter:
            summary = players_encounter_summary(chapter)
            sections.append(Section(summary.title, passages, summary))
        elif passages:
            sections.append(Section(chapter_title(0, ()), passages))
    whole = players_session_summary(history.moments[0].state, recalled)
    return Document(name, _("The players' version"), sections, whole, players_maps(history))
