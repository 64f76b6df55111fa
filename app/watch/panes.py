"""The panes that only the players' screen has: whose turn it is, the last roll, and a crowd in brief."""

from rich.text import Text

from app.audience.view import PlayersView
from app.log.public_story import Telling, Throw
from app.text.glossary import clock
from app.text.language import _
from app.text.lines import Line, Span, listed, spans
from app.views.table import CreatureRow
from app.widgets.big_letters import big
from app.widgets.panes.roster import RosterPane
from app.widgets.panes.rows import Row, RowsPane
from app.widgets.styles import fitted, styled, text_of, wrapped

_ROWS = 4
"""Of big letters, at scale 1."""


def _centred(text: Text, width: int) -> Text:
    return fitted(Text(" " * max(0, (width - text.cell_len) // 2)) + text, width)


def _large(text: str, style: str, width: int, height: int) -> list[Text]:
    """As large as fits, in exactly `height` rows."""
    sizes = (big(text, scale) for scale in range(height // _ROWS, 0, -1))
    rows = next((rows for rows in sizes if rows and len(rows[0]) <= width), None) or [text.upper(), ""]
    return [_centred(styled(row, style), width) for row in ([""] * height + rows)[-height:]]


class TurnPane(RowsPane):
    view: PlayersView | None = None

    def show(self, view: PlayersView | None) -> None:
        self.view = view
        if view and view.round:
            title = _("Round {number}").format(number=view.round)
            turn = _("Turn: {who}").format(who=view.active.name) if view.active else _("played out")
            self.entitle(f"{title} · {turn}", clock(view.clock))
        else:
            self.entitle(clock(view.clock) if view else "")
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
    told = Telling()

    def show(self, told: Telling) -> None:
        self.told = told
        self.entitle(_("Last roll"))
        self.redraw()

    def lay_out(self, width: int) -> list[Row]:
        throws = self.told.throws
        if not throws:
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


class CrowdPane(RosterPane):
    """Players cannot scroll, so creatures that do not fit are listed by how they look."""

    room = 0

    def batches(self) -> list[list[CreatureRow]]:
        return [[row] for row in self.creatures]

    def lay_out(self, width: int) -> list[Row]:
        rows = super().lay_out(width)
        if len(rows) <= self.room or not self.creatures:
            return rows
        alike: dict[tuple[Span, ...], list[Span]] = {}
        for row in sorted(self.creatures, key=lambda row: row.down):
            name = Span(f"{row.label} {row.health}".strip(), "dim" if row.down else row.side)
            alike.setdefault(row.badges, []).append(name)
        lines = [
            Line(spans("{look}: {who}" if look else "{who}", look=listed([*look]), who=listed(names)))
            for look, names in alike.items()
        ]
        return min(rows, [Row(text) for line in lines for text in wrapped(line, width)], key=len)
