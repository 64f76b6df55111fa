"""The party's pane and the monsters'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from app.text.lines import Line, Span, listed
from app.views.table import CreatureRow
from app.widgets.panes.rows import Row, RowsPane, rows_of
from app.widgets.styles import STYLES, bar, fitted, fitted_label, health_style, styled, text_of, wrapped

FOLD_FROM = 4
_SHORTEST_BAR = 3
"""The bars give way to this, so that more creatures need only one row."""
_LEVELS = "▁▂▃▄▅▆"


def _pip(row: CreatureRow) -> Text:
    if row.down or row.share is None:
        return styled("×", "dim") if row.down else styled("•")
    return styled(_LEVELS[int(row.share * (len(_LEVELS) - 1))], health_style(row.share))


class RosterPane(RowsPane):
    """Many twins fold into one row. Those that differ, or are selected, stay in sight below it."""

    creatures: Sequence[CreatureRow] = ()
    selected: tuple[int, ...] = ()
    active = 0
    empty = ""
    _most_rows = 1_000
    _is_tight = False
    """There are too many rows, so even two twins fold, and notes are cut off and not wrapped."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.unfolded: set[tuple[object, ...]] = set()

    def show(self, creatures: Sequence[CreatureRow], selected: tuple[int, ...], active: int) -> None:
        if (creatures, selected, active) != (self.creatures, self.selected, self.active):
            self.creatures, self.selected, self.active = creatures, selected, active
            self.redraw()

    def keep_to(self, rows: int) -> None:
        if rows != self._most_rows:
            self._most_rows = rows
            self.redraw()

    def batches(self) -> list[list[CreatureRow]]:
        return [list(twins) for _batch, twins in groupby(self.creatures, lambda row: row.batch)]

    def toggle_fold(self, ids: tuple[int, ...]) -> None:
        self.unfolded ^= {row.batch for row in self.creatures if row.id in ids}
        self.redraw()

    def row_to_follow(self) -> int | None:
        return next((y for y, row in enumerate(self.rows) if row.ids == self.selected), None)

    def lay_out(self, width: int) -> list[Row]:
        if not self.creatures:
            return rows_of([Line((Span(self.empty, "dim"),))], width)
        self._is_tight = False
        if len(rows := self._rows(width)) > self._most_rows:
            self._is_tight, rows = True, []
        return rows or self._rows(width)

    @property
    def _fold_from(self) -> int:
        return 2 if self._is_tight and self.creatures[-1].side != "party" else FOLD_FROM

    def _rows(self, width: int) -> list[Row]:
        batches = self.batches()
        labels = [row.label for row in self.creatures] + [
            _heading(b) for b in batches if len(b) >= self._fold_from
        ]
        self._health = max(cell_len(row.health) for row in self.creatures)
        self._label_width = min(max(map(cell_len, labels)), max(6, width - self._health - 7), 22)
        room = width - self._label_width - self._health - 3
        self._numbers = max(cell_len(row.numbers) for row in self.creatures) if room >= 20 else 0
        spare = room - self._numbers - bool(self._numbers) - 1
        notes = (text_of(listed(badges)).cell_len for badges in {row.badges for row in self.creatures})
        beside = max((length for length in notes if length <= spare - _SHORTEST_BAR), default=0)
        self._bar = max(0, min(10, spare + 1 if not beside else spare - beside))
        if all(row.share is None for row in self.creatures):
            self._bar = 0
        fallen = [row for row in self.creatures if self._is_folded_away(row)]
        living = [[row for row in twins if row not in fallen] for twins in batches]
        living.sort(key=lambda twins: all(row.down and row.side != "party" for row in twins))
        rows = [row for twins in filter(None, living) for row in self._batch(twins, width)]
        names = styled(" × " + ", ".join(_counted(fallen)), "dim")
        return [*rows, Row(fitted(names, width), tuple(row.id for row in fallen))] if fallen else rows

    def _is_folded_away(self, row: CreatureRow) -> bool:
        """The dead are. Among many twins they are crosses in their own row."""
        is_shown = (row.id,) == self.selected or row.batch in self.unfolded
        twins = [other for other in self.creatures if other.batch == row.batch] if row.dead else []
        is_among_many = len(twins) >= FOLD_FROM and not all(other.dead for other in twins)
        return row.dead and row.side != "party" and not is_shown and not is_among_many

    def _batch(self, twins: list[CreatureRow], width: int) -> Iterator[Row]:
        if len(twins) >= self._fold_from:
            standing = [row for row in twins if not row.down] or twins
            usual = Counter(row.badges for row in standing).most_common(1)[0][0]
            yield from self._folded(twins, usual, width)
            if twins[0].batch not in self.unfolded:
                twins = [
                    r for r in twins if (r.id,) == self.selected or (r in standing and r.badges != usual)
                ]
        for row in twins:
            health = Text(" ") + styled(row.health.rjust(self._health), "dim" if row.down else "")
            gauge = Text(" " * self._bar) if row.share is None else bar(row.share, self._bar)
            numbers = styled(" " + row.numbers.ljust(self._numbers), "dim") if self._numbers else Text()
            text = self._label(row.label, row, (row.id,), row.down)
            if not (self._is_tight and row.down and row.badges):  # Why it is down matters more than its hp.
                text += gauge + health + numbers
            yield from _with_badges(text, row.badges, (row.id,), width, self._is_tight)

    def _folded(self, twins: list[CreatureRow], badges: tuple[Span, ...], width: int) -> Iterator[Row]:
        ids, standing = tuple(row.id for row in twins), sum(not row.down for row in twins)
        count = f" {standing}/{len(twins)}" if standing < len(twins) else ""
        pips = Text().join(map(_pip, twins))
        pips.truncate(max(1, width - self._label_width - 2 - len(count)), overflow="ellipsis")
        text = self._label(_heading(twins), twins[0], ids, not standing) + pips + styled(count, "dim")
        yield from _with_badges(text, badges, ids, width, self._is_tight)

    def _label(self, label: str, row: CreatureRow, ids: tuple[int, ...], down: bool) -> Text:
        name = fitted_label(label, "dim" if down else row.side, self._label_width)
        if ids == self.selected:
            name.stylize(STYLES["chosen"], 0, len(name.plain.rstrip()))
        return styled("▶" if self.active in ids else " ", "key") + name + Text(" ")


def _heading(twins: list[CreatureRow]) -> str:
    return f"{twins[0].kind} ×{len(twins)}"


def _counted(rows: list[CreatureRow]) -> list[str]:
    batches = [list(twins) for _batch, twins in groupby(rows, lambda row: row.batch)]
    return [_heading(twins) if twins[1:] else twins[0].label for twins in batches]


def _with_badges(
    text: Text, badges: Sequence[Span], ids: tuple[int, ...], width: int, cut: bool
) -> Iterator[Row]:
    """Beside the creature if they fit, and else under it; unless that would push a creature out of sight."""
    notes = text_of(listed(badges))
    if text.cell_len + 1 + notes.cell_len <= width or not badges:
        yield Row(text + Text(" ") + notes, ids)
    elif cut:
        yield Row(text + fitted(Text(" ") + notes, width - text.cell_len), ids)
    else:
        yield Row(text, ids)
        yield from (Row(row, ids) for row in wrapped(Line(listed(badges), "detail"), width))
