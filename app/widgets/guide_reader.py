"""The guide on the screen: a page at a time, or whatever has the words that are typed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input

from app.text import guide
from app.text.guide import Block, Place
from app.text.language import _
from app.text.lines import Line, heading, text_line
from app.widgets.panes.rows import Picked, Row, RowsPane
from app.widgets.reader import Reader
from app.widgets.styles import STYLES, fitted, styled, text_of, wrapped
from engine.core.limits import LINE_LENGTH
from engine.core.spelling import fold

_WIDE = 110
"""From so many columns, the list of pages stands beside the page."""

Appendix = Callable[[str], Sequence[Line]]
"""The last page, which a program makes of its keys and commands: all of it, or what fits a search."""


class Part(NamedTuple):
    """A heading and what stands under it."""

    heading: str
    blocks: Sequence[Block] = ()
    lines: Sequence[Line] = ()
    leads_to: Place | None = None


def _block_rows(pane: RowsPane, block: Block, width: int) -> Iterator[Text]:
    """Two cells stand side by side. A typed line is never broken to make room for its remark."""

    def broken(text: Text, room: int) -> list[Text]:
        return list(text.wrap(pane.app.console, max(4, room)))

    rows = [[text_of(cell) for cell in row] for row in block.rows]
    indent, gap = Text("" if block.kind == "prose" else "  "), 1 if block.kind == "list" else 2
    width -= indent.cell_len
    widest = max((row[0].cell_len for row in rows if row[1:] and row[1].plain), default=0)
    left = min(widest, width * 2 // (3 if block.kind == "example" else 5))
    for first, *rest in rows:
        alone = not (rest and rest[0].plain) or (block.kind == "example" and first.cell_len > left)
        if alone:
            yield from (indent + row for row in broken(first, width))
        beside = broken(rest[0], width - left - gap) if rest and rest[0].plain else []
        for one, other in zip_longest([] if alone else broken(first, left), beside, fillvalue=Text()):
            yield indent + fitted(one, left) + " " * gap + other


class _Sheet(RowsPane):
    parts: Sequence[Part] = ()
    sought: Sequence[str] = ()
    chosen = 0
    """The part that is scrolled to, and that Enter opens after a search."""
    _starts: Sequence[int] = ()

    def _marked(self, text: Text) -> Text:
        for word in guide.WORD.finditer(text.plain) if self.sought else ():
            if fold(word[0]).startswith(tuple(self.sought)):
                text.stylize("bold underline", *word.span())
        return text

    def lay_out(self, width: int) -> list[Row]:
        rows, starts = list[Row](), []
        for index, part in enumerate(self.parts):
            starts.append(len(rows))
            ids = (index,) if part.leads_to else ()
            if part.heading:
                (title,) = wrapped(heading(part.heading), width)
                title.stylize(
                    STYLES["chosen" if ids and index == self.chosen else "key"], 3, 3 + len(part.heading)
                )
                rows.append(Row(title, ids))
            texts = [text for line in part.lines for text in wrapped(line, width)] + [Text()] * bool(
                part.lines
            )
            for block in part.blocks:
                texts += [*_block_rows(self, block, width), Text()]
            rows += [Row(self._marked(text), ids) for text in texts]
        self._starts = starts
        # Blank rows let the last heading come to the top too.
        return rows + [Row(Text())] * (starts[-1] + self.size.height - len(rows) if self.chosen else 0)

    def choose(self, part: int) -> None:
        self.chosen = part
        self.redraw()
        self.call_after_refresh(self._scroll_to_chosen)

    def _scroll_to_chosen(self) -> None:
        if self.chosen < len(self._starts):
            self.scroll_to(y=self._starts[self.chosen], animate=False, immediate=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_chosen)


class _Contents(RowsPane):
    titles: list[str]
    chosen: int | None = None

    def lay_out(self, width: int) -> list[Row]:
        return [
            Row(fitted(styled(title, "chosen" if at == self.chosen else "dim"), width), (at,))
            for at, title in enumerate(self.titles)
        ]

    def on_picked(self, event: Picked) -> None:
        event.stop()
        if isinstance(self.screen, GuideReader):
            self.screen.open_at(Place(event.ids[0]))


class GuideReader(Reader[_Sheet]):
    """The guide, opened at a topic; with none, at the appendix."""

    PHONES_MAY_ACT = True
    DEFAULT_CSS = """
    GuideReader > .frame { width: 120; height: 100%; max-height: 60; }
    GuideReader Horizontal { height: 1fr; }
    GuideReader _Contents { width: 28; padding: 1 2 0 0; }
    GuideReader _Sheet { width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "leaf(1)", priority=True),
        Binding("shift+tab", "leaf(-1)", priority=True),
    ]

    def __init__(self, topic: str, appendix: Appendix, typed: str = "") -> None:
        super().__init__(_Sheet())
        self.pages, self.appendix, self._whole_appendix = guide.pages(), appendix, appendix("")
        self.place = guide.place_of(topic) if topic else Place(len(self.pages))
        self.box, self.contents = self.frame(""), _Contents()
        self.contents.remove_class("pane")
        self.contents.titles = [page.title for page in self.pages]
        self.contents.titles += [_("Keys and commands")] if self._whole_appendix else []
        self.search = Input(typed, _("type to search the guide"), max_length=LINE_LENGTH)
        self._shown_for: str | None = None

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.search
            yield Horizontal(self.contents, self.sheet)

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self.contents.display = self.size.width >= _WIDE

    @property
    def _typed(self) -> str:
        return self.search.value.strip()

    @property
    def _is_at_the_appendix(self) -> bool:
        return self.place.page == len(self.pages)

    def _hits(self) -> list[Part]:
        """Commands come first only for one who was reading about commands."""
        hits = []
        for place, blocks in guide.search(self._typed):
            page = self.pages[place.page]
            path = dict.fromkeys((page.title, page.sections[place.section].heading))
            hits.append(Part(" › ".join(path), blocks, leads_to=place))
        if lines := self.appendix(self._typed):
            commands = Part(_("Keys and commands"), lines=lines, leads_to=Place(len(self.pages)))
            hits.insert(0 if self._is_at_the_appendix else len(hits), commands)
        return hits or [
            Part("", lines=[text_line(_("The guide has no such word. “look” finds rules."), "dim")])
        ]

    def _page(self) -> list[Part]:
        if self._is_at_the_appendix:
            return [Part("", lines=self._whole_appendix)]
        return [Part(*section) for section in self.pages[self.place.page].sections]

    def _show(self) -> None:
        titles, at, typed = self.contents.titles, self.place.page, self._typed
        self._shown_for = typed
        if typed:
            title, keys = _("Guide"), _("Tab next match · Enter open · ↑↓ scroll · Esc close")
        else:
            title = f"{_('Guide')} {at + 1}/{len(titles)} · {titles[at]}"
            keys = _("Tab next page · ↑↓ scroll · Esc close")
            keys = _("F1 keys and commands") + " · " + keys if self._has_more_for_f1 else keys
        self.box.border_title, self.box.border_subtitle = Text(title), Text(keys)
        self.contents.chosen = None if typed else at
        self.contents.redraw()
        self.sheet.parts, self.sheet.sought = self._hits() if typed else self._page(), guide.stems(typed)
        self.sheet.choose(0 if typed else self.place.section)

    def _keep_up(self) -> None:
        if self._typed != self._shown_for:
            self._show()

    def open_at(self, place: Place | None) -> None:
        if place:
            self.place, self.search.value = place, ""
            self._show()

    @property
    def _has_more_for_f1(self) -> bool:
        return bool(self._whole_appendix) and not self._is_at_the_appendix

    def go_on(self) -> None:
        """Do what F1 does here: turn to the keys and commands, and from there close."""
        if self._has_more_for_f1:
            self.open_at(Place(len(self.pages)))
        else:
            self.dismiss()

    def action_leaf(self, by: int) -> None:
        self._keep_up()
        if self._typed:
            self.sheet.choose((self.sheet.chosen + by) % len(self.sheet.parts))
        else:
            self.open_at(Place((self.place.page + by) % len(self.contents.titles)))

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._keep_up()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self._keep_up()
        self.open_at(self.sheet.parts[self.sheet.chosen].leads_to)

    def on_picked(self, event: Picked) -> None:
        event.stop()
        self.open_at(self.sheet.parts[event.ids[0]].leads_to)
