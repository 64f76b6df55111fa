"""One HTML page with no script and nothing to fetch. The charts and maps are inline SVG."""

from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from app.export.document import Document
from app.summaries.in_characters import headings
from app.summaries.report import Lane
from app.text import language
from app.text.language import _


def outline(lane: Lane) -> str:
    """The SVG path of a lane's area, where a moment is 1 wide and full health is 1 high."""
    path, at = "M0 1", 0
    for share, moments in groupby(min(1, gauge.share) if gauge else 0 for gauge in lane.gauges):
        at += len(list(moments))
        path += f"V{1 - share:.3g}H{at}"
    return path + "V1Z"


def stretches(lane: Lane) -> list[tuple[int, int, str]]:
    """Each stretch of unchanged health: its start, length and words."""
    found = []
    for gauge, moments in groupby(enumerate(lane.gauges), lambda moment: moment[1]):
        ats = [at for at, _gauge in moments]
        if gauge:
            found.append((ats[0], len(ats), gauge.text))
    return found


def template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("app.export", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name)


def as_html(document: Document) -> str:
    return template("page.html").render(
        document=document,
        language=language.current(),
        words=headings()
        | {
            "log": _("Log"),
            "brief": _("In brief"),
            "legend": _("The line is the party's way, and @ where it ended. + door, ▲▼ stairs, ^ trap."),
        },
        outline=outline,
        stretches=stretches,
    )
