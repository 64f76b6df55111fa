"""Markdown, with tables as GitHub and most other renderers read them."""

import re
from collections.abc import Iterable, Iterator

from app.export.document import Document, Passage
from app.summaries.in_characters import chart_lines, headings
from app.summaries.report import Grid, Summary
from app.text.language import _
from app.text.lines import Line, Span

_MARKUP = re.compile(
    r"""(?P<faces>\[\d[\d ]*\](?![(\[:]))  # These make no link, and read better as they are.
    | [\\`*_\[\]<>|~&\#$]
    | ^[-+=] | ^\d+[.)]  # They would begin a list.
    | :(?=[/a-z]) | (?<=www)\. | @  # Some renderers would make a link or a picture.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def escaped(text: str) -> str:
    return _MARKUP.sub(lambda mark: mark["faces"] or f"{mark[0][:-1]}\\{mark[0][-1]}", " ".join(text.split()))


def _inline(spans: Iterable[Span]) -> str:
    return escaped("".join(span.text for span in spans))


def _passage(passage: Passage) -> Iterator[str]:
    number = f"`{passage.number}` " if passage.number else ""
    nested = False
    for line in passage.lines:
        if line.kind == "heading":
            yield from ("", f"### {_inline(line.spans)}", "")
            nested = False
        elif line.kind == "detail" and nested:
            yield f"  - {_inline(line.spans)}"
        else:
            yield f"- {number}{_inline(line.spans)}"
            number, nested = "", line.kind == "main"


def _table(grid: Grid) -> list[str]:
    rule = [":--", *["--:"] * (len(grid.headings) - 1)]
    rows = [list(map(escaped, grid.headings)), rule, *([escaped(c.text) for c in row] for row in grid.rows)]
    return [f"| {' | '.join(row)} |" for row in rows] if grid.rows else []


def _fenced(lines: list[Line]) -> list[str]:
    texts = [" ".join(line.text.splitlines()) for line in lines]
    fence = "`" * max([3, *(len(run) + 1 for text in texts for run in re.findall("`+", text))])
    return [fence, *texts, fence] if texts else []


def _summary(summary: Summary, heading: str) -> Iterator[str]:
    parts = {
        "deeds": _table(summary.deeds),
        "falls": [f"- {_inline(line.spans)}" for line in summary.falls],
        "chart": _fenced(chart_lines(summary.chart, summary.axis)),
        "dice": _table(summary.dice),
    }
    sentences = " ".join(_inline(line.spans) for line in summary.verdict)
    yield from ("", heading, *(("", sentences) if sentences else ()), "", escaped(summary.facts))
    for part, title in headings().items():
        if parts[part]:
            yield from ("", f"**{title}**", "", *parts[part])


def _lines(document: Document) -> Iterator[str]:
    yield from (f"# {escaped(document.title)}", "", escaped(document.subtitle))
    for section in document.sections:
        yield from ("", f"{'#' if section.opens else '##'} {escaped(section.title)}", "")
        for passage in section.passages:
            yield from _passage(passage)
        if section.summary:
            yield from _summary(section.summary, f"### {_('Summary')}")
    yield from _summary(document.summary, f"## {escaped(document.summary.title)}")


def as_markdown(document: Document) -> str:
    return re.sub("\n{3,}", "\n\n", "\n".join(_lines(document))) + "\n"
