"""The order of the round, and what each creature has left."""

from collections.abc import Iterator
from itertools import groupby

from rich.cells import cell_len

from app.text.language import _
from app.text.lines import Line, Span
from app.views.table import TableView, TurnRow
from app.widgets.panes.rows import Row, RowsPane, rows_of
from app.widgets.styles import fitted, fitted_label, styled, wrapped


class InitiativePane(RowsPane):
    view: TableView | None = None
    idle = ""
    """What to say when there is no fight."""

    def show(self, view: TableView) -> None:
        self.view = view
        self.entitle(
            _("Round {number}").format(number=view.round) if view.round else _("Initiative"),
            _("played out") if view.round and not view.active else "",
        )
        self.redraw()

    def row_to_follow(self) -> int | None:
        active = self.view.active if self.view else 0
        return next((y for y, row in enumerate(self.rows) if active in row.ids), None)

    def lay_out(self, width: int) -> list[Row]:
        if self.view is None:
            return []
        notes = [*self.view.notes, *([] if self.view.round else [Line((Span(self.idle, "dim"),))])]
        return [*self._order(self.view, width), *rows_of(notes, width)]

    def _order(self, view: TableView, width: int) -> Iterator[Row]:
        digits = max((len(row.initiative) for row in view.order), default=0)
        left = max((cell_len(row.left) for row in view.order), default=0)
        name = min(width - digits - left - 3, max((cell_len(row.label) for row in view.order), default=0) + 2)
        group = 0

        def alike(row: TurnRow) -> tuple[object, ...]:
            return row.group, row.batch, row.initiative, row.done, row.note, row.id == view.active

        for _key, run in groupby(view.order, alike):
            twins = list(run)
            first = twins[0]
            if first.group != group:
                group = first.group
                yield Row(wrapped(Line((Span(_("group {n}").format(n=group), "dim"),), "heading"), width)[0])
            for rows in [twins] if len(twins) > 2 else [[row] for row in twins]:
                label = f"{first.kind} ×{len(rows)}" if len(rows) > 1 else rows[0].label
                budget = rows[0].left if all(row.left == rows[0].left for row in rows) else "…"
                text = styled("▶" if first.id == view.active else " ", "key")
                text += styled(f"{first.initiative:<{digits}} ", "dim")
                text += fitted_label(label, "dim" if first.done else first.side, name)
                yield Row(
                    text + styled(f" {budget}", "dim" if first.done else "key"), tuple(r.id for r in rows)
                )
            if first.note:
                yield Row(fitted(styled(f"   {first.note}", "dim"), width), (first.id,))
