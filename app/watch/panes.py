"""The panes that only the players' screen has: the turn, the roll, the outcome and a crowd in brief."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from app.audience.crowd import bands
from app.audience.rows import is_down
from app.audience.view import Figure, PlayersView
from app.log.passages import Throw
from app.text.glossary import clock
from app.text.language import _
from app.text.lines import Line, Span, listed, spans
from app.views.table import CreatureRow
from app.widgets.big_letters import big
from app.widgets.panes.roster import RosterPane
from app.widgets.panes.rows import Row, RowsPane, rows_of
from app.widgets.styles import fitted, styled, text_of

_ROWS = 4
"""Of big letters, at scale 1."""


def _centred(text: Text, width: int) -> Text:
    return fitted(Text(" " * max(0, (width - text.cell_len) // 2)) + text, width)


def _large(text: str, style: str, width: int, height: int) -> list[Text]:
    """As large as fits, in exactly `height` rows."""
    sizes = (big(text, scale) for scale in range(height // _ROWS, 0, -1))
    rows = next((rows for rows in sizes if rows and len(rows[0]) <= width), None) or [text.upper(), ""]
    return [_centred(styled(row, style), width) for row in ([""] * height + rows)[-height:]]


def moment_title(view: PlayersView | None) -> str:
    """The round and whose turn it is, or outside a fight the time."""
    if not view or not view.round:
        return clock(view.clock) if view else ""
    turn = _("Turn: {who}").format(who=view.active.name) if view.active else _("played out")
    return f"{_('Round {number}').format(number=view.round)} · {turn}"


class TurnPane(RowsPane):
    view: PlayersView | None = None

    def show(self, view: PlayersView | None) -> None:
        self.view = view
        self.entitle(moment_title(view), clock(view.clock) if view and view.round else "")
        self.redraw()

    def lay_out(self, width: int) -> list[Row]:
        view, height = self.view, self.size.height - 1
        if not view:
            waiting = styled(_("Waiting for the GM to begin…"), "dim")
            return [Row(Text())] * (height // 2) + [Row(_centred(waiting, width))]
        style: str
        if view.active:
            words, style = view.active.name, view.active.side
        elif view.round:
            words, style = _("Round {number}").format(number=view.round), "dim"
        else:
            words, style = clock(view.clock)[-5:], "dim"
        return [
            Row(row) for row in (*_large(words, style, width, height), _centred(self._below(view), width))
        ]

    def _below(self, view: PlayersView) -> Text:
        if not view.following:
            return styled(_("Next: a new round") if view.round else "", "dim")
        later = [t for t in view.order if t.to_come and t not in (view.active, view.following)]
        names = [Span(view.following.name, view.following.side), *(Span(t.name, "dim") for t in later)]
        return text_of(spans(_("Next: {who}"), who=listed(names)))


class RollPane(RowsPane):
    throws: tuple[Throw, ...] = ()

    def show(self, throws: tuple[Throw, ...]) -> None:
        self.throws = throws
        self.entitle(_("Last roll"))
        self.redraw()

    def lay_out(self, width: int) -> list[Row]:
        if not (throws := self.throws):
            return []
        columns = [self._column(throw, width // len(throws)) for throw in throws]
        return [Row(Text().join(row)) for row in zip(*columns, strict=True)]

    def _column(self, throw: Throw, width: int) -> list[Text]:
        """A bare die keeps its brackets, so that nobody takes it for a total."""
        shown = f"[{sum(throw.faces)}]" if throw.total is None else str(throw.total)
        faces = f"{throw.dice} [{' '.join(map(str, throw.faces))}]"
        caption = f"{throw.purpose} {faces}"
        return [
            _centred(text_of([throw.who]), width),
            *_large(shown, "die", width, max(_ROWS, self.size.height - 1))[1:],
            _centred(styled(caption if len(caption) < width else throw.purpose, "dim"), width),
        ]


class OutcomePane(RowsPane):
    """What has just happened, a page at a time. Its working follows it where there is room."""

    outcomes: Sequence[Line] = ()
    working: Sequence[Line] = ()
    page, pages = 0, 1

    def lay_out(self, width: int) -> list[Row]:
        rows, height = rows_of(self.outcomes, width), max(1, self.size.height)
        self.pages = max(1, -(-len(rows) // height))
        if self.pages > 1:
            return rows[self.page % self.pages * height :][:height]
        for line in self.working:
            if len(rows) + len(more := rows_of([line], width)) > height:
                break
            rows += more
        return rows


def _by_kind(figures: Sequence[Figure]) -> Iterator[Line]:
    for band in bands(figures):
        looks = (
            spans("{look}: {who}" if marks else "{look}", look=listed(look), who=marks)
            for look, marks in band.looks
        )
        parts = [span for look in looks for span in (Span(" · ", "dim"), *look)][1:]
        yield Line((Span(band.title, band.side), Span(" "), *parts))


def _names(figures: Sequence[Figure], dim: bool = False) -> tuple[Span, ...]:
    return listed(Span(band.title, "dim" if dim else band.side) for band in bands(figures))


class CrowdPane(RosterPane):
    """Players cannot scroll, so the creatures are folded ever further until they fit."""

    figures: Sequence[Figure] = ()
    room = 0

    def batches(self) -> list[list[CreatureRow]]:
        return [[row] for row in self.creatures]

    def fold_to(self, rows: int) -> None:
        self.room = rows
        self.redraw()

    def foldings(self, width: int) -> Iterator[list[Row]]:
        """From a row for each creature down to the bare names of those on their feet."""
        yield super().lay_out(width)
        standing = [figure for figure in self.figures if not is_down(figure)]
        down = [figure for figure in self.figures if is_down(figure)]
        fallen = [Line((Span("× ", "dim"), *_names(down, dim=True)))] if down else []
        for lines in (list(_by_kind(standing)), [Line(_names(standing))]):
            yield rows_of([*lines, *fallen], width)
            yield rows_of(lines, width)

    def lay_out(self, width: int) -> list[Row]:
        fitting = next((rows for rows in self.foldings(width) if len(rows) <= self.room), None)
        return min(self.foldings(width), key=len) if fitting is None else fitting
