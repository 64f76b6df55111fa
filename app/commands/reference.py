"""The table of verbs as help text."""

from app.commands.grammar import Verb
from app.commands.verb_table import by_job, topics_in, verb_for
from app.text.language import _
from app.text.lines import Line, Span, Style, heading
from engine.core.charts import Rulebook
from engine.core.spelling import fold


def describe_verb(verb: Verb) -> list[Line]:
    lines = [Line((Span(verb.usage, "strong"),)), Line((Span(_(verb.summary)),), "detail")]
    spellings = ", ".join(dict.fromkeys((*verb.word.said, *verb.word.others)))
    example = f" · {_(verb.example)}" if verb.example else ""
    lines.append(Line((Span(spellings + example, "dim"),), "detail"))
    twins = [twin for _verb, twins in by_job([verb]) for twin in twins]
    return lines + [
        Line((Span(f"{t.word.said.shown:<12}", "strong"), Span(_(t.summary))), "detail") for t in twins
    ]


def job_line(verb: Verb, twins: list[Verb], style: Style, width: int) -> Line:
    others = f" ({', '.join(twin.word.said.shown for twin in twins)})" if twins else ""
    return Line((Span(f"{verb.word.said.shown:<{width}}", style), Span(_(verb.summary)), Span(others, "dim")))


def describe_verbs(book: Rulebook, about: str = "") -> list[Line]:
    """One verb in full, or a line for each job."""
    if verb := verb_for(fold(about), book):
        return describe_verb(verb)
    lines = []
    for topic in topics_in(book):
        lines.append(heading(_(topic.title)))
        lines += [job_line(*job, "strong", 12) for job in by_job(topic.verbs)]
    return lines
