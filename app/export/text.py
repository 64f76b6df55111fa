"""Plain text."""

from collections.abc import Iterator

from app.export.document import Document
from app.summaries.in_characters import summary_lines
from app.text.language import _


def _lines(document: Document) -> Iterator[str]:
    yield from (document.title, document.subtitle, "")
    numbers = [passage.number or "" for section in document.sections for passage in section.passages]
    margin = max((len(str(number)) for number in numbers), default=0)
    for section in document.sections:
        yield from (section.title, ("#" if section.opens else "=") * len(section.title))
        for passage in section.passages:
            for at, line in enumerate(passage.lines):
                yield f"{'' if at else passage.number or '':>{margin}}  {line}" if margin else str(line)
        yield ""
        if section.summary:
            yield from map(str, summary_lines(section.summary._replace(title=_("Summary"))))
    yield from map(str, summary_lines(document.summary))


def as_text(document: Document) -> str:
    return "\n".join(" ".join(line.splitlines()).rstrip() for line in _lines(document))
