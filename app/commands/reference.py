"""The table of verbs as help text."""

from app.commands.grammar import Verb
from app.commands.verb_table import TOPICS, verb_for
from app.text.language import _
from app.text.lines import Line, Span, heading
from engine.core.spelling import fold


def describe_verb(verb: Verb) -> list[Line]:
    lines = [Line((Span(verb.usage, "strong"),)), Line((Span(_(verb.summary)),), "detail")]
    spellings = ", ".join(dict.fromkeys((*verb.word.said, *verb.word.others)))
    example = f" · {_(verb.example)}" if verb.example else ""
    return [*lines, Line((Span(spellings + example, "dim"),), "detail")]


def describe_verbs(about: str = "") -> list[Line]:
    """One verb in full, or a line for each."""
    if verb := verb_for(fold(about)):
        return describe_verb(verb)
    lines = []
    for topic in TOPICS:
        lines.append(heading(_(topic.title)))
        lines += [Line((Span(f"{v.word.said.shown:<12}", "strong"), Span(_(v.summary)))) for v in topic.verbs]
    return lines
