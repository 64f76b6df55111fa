"""A pasted stat block beside how it is read. The text can be mended in place."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, VerticalScroll
from textual.widgets import Button, Input, Static, TextArea

from app.commands.grammar import tokenize
from app.commands.requests import Answered, Done
from app.commands.verb_table import verb_for
from app.console.screens import effect_question
from app.subjects.encounters.adventures import is_a_dungeon
from app.subjects.encounters.importing import import_text, loading, name_from, remark_text
from app.subjects.encounters.requests import Import, keep_rows
from app.subjects.encounters.stat_block import describe
from app.subjects.stunts.describing import effect_text
from app.subjects.stunts.kinds import Subject
from app.subjects.stunts.verbs import is_unsaid
from app.text.glossary import explain, key_name, name_of
from app.text.language import _
from app.text.lines import Line, entry, text_line
from app.widgets.picker import Dialog
from app.widgets.styles import paragraphs, styled
from content.files import read_text
from content.importing.reading import Harvest, Imported
from content.needs import Entry
from content.places import read_group
from content.rows import changed
from content.values import EFFECT, as_text, fields_of
from engine.core import limits
from engine.core.dice import Dice
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.ruleset import RowsLoaded
from engine.core.sheets import Monster, Sheet
from engine.core.table import Together
from engine.creatures.roster import Add, AddSome
from engine.magic.powers import ALCHEMY, Power

if TYPE_CHECKING:
    from app.console.console import Console

_SHOWN_BLOCKS = 100
_TYPING_PAUSE = 0.2


def _takes_a_name(harvest: Harvest) -> bool:
    return len(harvest.blocks) == 1 and isinstance(harvest.blocks[0].row, Sheet)


class Paste(Dialog[None]):
    DEFAULT_CSS = """
    Paste > .frame { width: 150; height: 100%; max-height: 50; }
    Paste #both { height: 1fr; }
    Paste TextArea, Paste TextArea:focus { height: 5; border: none; padding: 0; background: $background; }
    Paste TextArea:focus { height: 1fr; }
    Paste VerticalScroll { height: 1fr; border-top: solid $frame; }
    Paste.wide #both { layout: horizontal; }
    Paste.wide TextArea, Paste.wide TextArea:focus { width: 2fr; height: 1fr; }
    Paste.wide VerticalScroll { width: 3fr; padding-left: 1; border-top: none; border-left: solid $frame; }
    Paste Horizontal { height: 1; }
    Paste Button { width: auto; margin-right: 1; }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave"),
        Binding("f2", "take('table')"),
        Binding("f3", "take('bestiary')"),
        Binding("f4", "take('folder')"),
        Binding("pagedown", "page(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
    ]

    def __init__(self, console: "Console", text: str, unnamed: str) -> None:
        super().__init__()
        self.owner, self.unnamed = console, unnamed
        lines = re.sub(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", " ", re.sub(r"\r\n?", "\n", text))
        self.source = TextArea(
            lines,
            show_line_numbers=True,
            placeholder=_("Paste a stat block, a character's sheet, a spell or a table."),
        )
        self.joining = Input(placeholder=_("another name, x3, hidden"), max_length=limits.LINE_LENGTH)
        self.reading, self.remark = Static(), Static(classes="remark")
        self.page = VerticalScroll(self.reading, can_focus=False)
        self._replace = False

    def compose(self) -> ComposeResult:
        with self.frame(
            _("Import sheets, monsters or spells"), _("Tab edit the text · PgUp PgDn scroll · Esc close")
        ):
            yield Container(self.source, self.page, id="both")
            yield self.remark
            yield self.joining
            with Horizontal():
                yield Button(_("F2 Add"), "primary", action="screen.take('table')", compact=True)
                yield Button(_("F3 Only to the bestiary"), action="screen.take('bestiary')", compact=True)
                yield Button(_("F4 Keep for every session"), action="screen.take('folder')", compact=True)

    def on_mount(self) -> None:
        for button in self.query(Button):
            button.can_focus = False
        self._pause = self.set_timer(_TYPING_PAUSE, pause=True)
        (self.joining if self.source.text else self.source).focus()
        self._show()

    def on_key(self, event: events.Key) -> None:
        """Letters that come before a field has the focus were typed ahead, for the command line."""
        if self.focused is None and event.is_printable:
            event.stop()
            self.owner.main_screen.prompt.line.post_message(events.Key(event.key, event.character))

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= 110, "wide")

    def _harvest(self) -> Harvest:
        """A name in the field is for a lone monster or character."""
        state, name = self.owner.session.state, read_group(self.joining.value)[0]
        harvest = import_text(state, self.source.text, name or self.unnamed)
        block = harvest.blocks[0]
        if name and block.row and _takes_a_name(harvest):
            renamed = block._replace(name=name, row=changed(block.row, {"name": name}, state.book))
            return harvest._replace(blocks=[renamed])
        return harvest

    def _described(self, block: Imported) -> list[Line]:
        state = self.owner.session.state
        if block.own_items:
            state = RowsLoaded.of(ALCHEMY, [*block.own_items]).apply(state)
        if isinstance(block.row, Sheet):
            title, *lines = describe(state, changed(block.row, {"notes": ""}, state.book))
            return [
                text_line(f"{block.how_many}× {block.name}", "strong") if block.how_many else title,
                *lines,
            ]
        if block.row is None:
            return [text_line(block.name, "strong")]
        values = {key: getattr(block.row, field.name) for key, field in fields_of(block.chart.row).items()}
        if isinstance(block.row, Power):
            values[EFFECT] = effect_text(state.book, block.row)
        values["price"] = Coins(values.get("price", 0))
        return [
            text_line(f"{block.name} ({key_name(block.chart.name)})", "strong"),
            *(
                entry(
                    key_name(key),
                    _("yes") if values[key] is True else as_text(values[key], partial(name_of, state.book)),
                )
                for key in block.given
                if key not in ("name", "text_cs") and values[key] is not False
            ),
        ]

    def _lines(self, harvest: Harvest) -> Iterator[Line]:
        state = self.owner.session.state
        yield from (text_line(f"! {remark_text(state, remark)}", "warning") for remark in harvest.stray)
        for block in harvest.blocks[:_SHOWN_BLOCKS]:
            title, *figures = self._described(block)
            yield title
            for remark in block.remarks:
                yield text_line(f"! {remark_text(state, remark)}", "warning" if block.row else "bad")
            yield from figures
            yield text_line("")
        if harvest.blocks[_SHOWN_BLOCKS:]:
            yield text_line("…")

    def _show(self) -> None:
        self._replace = False
        try:
            harvest = self._harvest()
        except Refusal as refusal:
            self.reading.update("")
            self._complain(refusal if self.source.text.strip() else None)
            return
        self.reading.update(paragraphs(self._lines(harvest)))
        counts = _("Read: {read} · refused: {refused} · warnings: {warnings}").format(
            read=len(harvest.rows),
            refused=len(harvest.blocks) - len(harvest.rows),
            warnings=len(harvest.stray) + sum(len(block.remarks) for block in harvest.blocks if block.row),
        )
        self.remark.update(styled(counts, "good" if harvest.rows else "bad"))

    def _complain(self, refusal: Refusal | None) -> None:
        self.remark.update(styled(explain(self.owner.session.state, refusal) if refusal else "", "bad"))

    def _show_soon(self, event: TextArea.Changed | Input.Changed) -> None:
        event.stop()
        self._pause.stop()
        self._pause = self.set_timer(_TYPING_PAUSE, self._show)

    on_text_area_changed = on_input_changed = _show_soon

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_take("table")

    def action_page(self, direction: int) -> None:
        self.page.scroll_relative(y=direction * (self.page.size.height - 1), animate=False)

    def _typed_ahead(self, harvest: Harvest) -> str:
        """What the field holds, if that is of no use here and so is meant for the command line."""
        is_unused = read_group(self.joining.value)[0] and not _takes_a_name(harvest)
        return self.joining.value if is_unused else ""

    def _close(self, typed: str) -> None:
        self.dismiss()
        if typed:
            line = self.owner.main_screen.prompt.line
            line.put(line.value + typed)

    def action_leave(self) -> None:
        """What has been typed is kept if it begins a command, or goes on with one."""
        tokens = tokenize(self.owner.main_screen.prompt.line.value + self.joining.value)
        self._close(self.joining.value if tokens and verb_for(tokens[0].word) else "")

    def action_take(self, where: str) -> None:
        self._pause.stop()
        try:
            self._take(harvest := self._harvest(), where)
        except Refusal as refusal:
            self._replace = refusal.code == "folder.exists"
            self._complain(Refusal("folder.press_again", **refusal.details) if self._replace else refusal)
        else:
            self._close(self._typed_ahead(harvest))
            items = (item for block in harvest.blocks for item in block.own_items)
            unsaid = [i.name for i in items if is_unsaid(self.owner.session.state.book, Subject(ALCHEMY, i))]
            if unsaid and where == "table":
                effect_question.show(self.owner, list(dict.fromkeys(unsaid)))

    def _take(self, harvest: Harvest, where: str) -> None:
        record = loading(harvest)
        _name, count, hidden = read_group("" if self._typed_ahead(harvest) else self.joining.value)
        line = "import " + ", ".join(row.name for row in harvest.rows[:10])
        if where == "folder":
            entries = [Entry(chart, row) for chart, rows in harvest.by_chart.items() for row in rows]
            self.owner.show(keep_rows(self.owner.session, entries, self._replace, line))
            return
        adding = [
            AddSome(block.row, Dice(bonus=count) if count else block.dice or Dice(bonus=block.number), hidden)
            if isinstance(block.row, Monster)
            else Add(block.row, 1, hidden)
            for block in harvest.blocks
            if isinstance(block.row, Sheet) and where == "table"
        ]
        self.owner.perform(Together((record, *adding)), line)


def show(console: "Console", text: str = "", path: str = "") -> None:
    file = Path(path).expanduser()
    text = read_text(file) if path else text
    if path and is_a_dungeon(text):
        outcome = console.session.serve(Import(path), f"import {path}")
        console.show(outcome)
        if isinstance(outcome, Done) and (
            warnings := [line for line in outcome.lines if line.kind == "detail"]
        ):
            console.show(Answered(warnings))
        return
    console.push_screen(Paste(console, text, name_from(file) if path else ""))
