"""The GM's own document beside its live map and its warnings."""

import asyncio
import re
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList, TextArea

from app.subjects.encounters.adventures import import_document
from app.subjects.encounters.importing import name_from
from app.subjects.encounters.requests import Import
from app.text.glossary import explain
from app.text.language import _, either
from app.widgets.key_bar import Remark
from app.widgets.panes.plan import Drawn, PlanPane
from app.widgets.picker import Dialog
from app.widgets.styles import styled
from content import dungeons
from content.dungeons.markdown import is_plan
from content.dungeons.source import Source
from engine.core.refusal import Refusal
from engine.dungeon.drawing import next_number
from engine.places.documents import document_of

if TYPE_CHECKING:
    from app.console.console import Console

_CODE = re.compile(r"^(?:```|~~~).*\n((?:.*\n)*?)(?:```|~~~)", re.MULTILINE)
_PAUSE, _LOOK_AT_THE_FILE = 0.7, 1.0
"""Seconds."""


class AdventureEditor(Dialog[None]):
    DEFAULT_CSS = """
    AdventureEditor { background: $background; }
    AdventureEditor > .frame { width: 100%; height: 100%; max-height: 100%; padding: 0; }
    AdventureEditor Horizontal { height: 1fr; }
    AdventureEditor TextArea, AdventureEditor TextArea:focus { width: 1fr; border: none; padding: 0; }
    AdventureEditor #beside { width: 45%; }
    AdventureEditor PlanPane { height: 2fr; }
    AdventureEditor #beside OptionList { text-wrap: wrap; }
    AdventureEditor Remark { height: auto; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", priority=True),
        Binding("ctrl+r", "reload", priority=True),
        Binding("f6", "swap", priority=True),
        Binding("escape", "close", priority=True),
        Binding("ctrl+q", "close", priority=True),
        Binding("ctrl+z", "undo"),
    ]

    def __init__(self, owner: "Console", source: Source) -> None:
        super().__init__()
        self.owner, self.source = owner, source
        self.area = TextArea(source.text, soft_wrap=True, show_line_numbers=True)
        self.area.cursor_blink = False
        self.plan, self.warnings, self.message = PlanPane(), OptionList(), Remark()
        self._lines: list[int] = []
        """Where each row of `warnings` leads."""
        self._warned_of = ""
        """The action that would lose unsaved work, if it has just been warned of."""

    def compose(self) -> ComposeResult:
        with self.frame(self.source.path.name, _("^S save · F6 draw or write · Tab warnings · Esc close")):
            yield Horizontal(self.area, Vertical(self.plan, self.warnings, id="beside"))
            yield self.message

    def on_mount(self) -> None:
        self.set_interval(_LOOK_AT_THE_FILE, self._look_at_the_file)
        self._read_soon()

    def _say(self, text: str, style: str = "dim") -> None:
        self.message.show(styled(text, style))

    def _plan_at_hand(self) -> re.Match[str] | None:
        """The last one that begins above the cursor, or else the first."""
        text, row = self.area.text, self.area.cursor_location[0]
        plans = [match for match in _CODE.finditer(text) if is_plan(match[1])]
        return next(
            (m for m in reversed(plans) if text.count("\n", 0, m.start()) <= row), plans[0] if plans else None
        )

    def _show_the_plan(self) -> None:
        plan, others = self._plan_at_hand(), _CODE.findall(self.area.text)
        self.plan.next_number = next_number(*filter(is_plan, others))
        self.plan.show(plan[1] if plan else "")

    def _read_soon(self) -> None:
        self.run_worker(self._read, group="read", exclusive=True, exit_on_error=False)  # type: ignore[arg-type]

    async def _read(self) -> None:
        """After a pause, and in a thread, so that typing never waits for it."""
        await asyncio.sleep(_PAUSE)
        self._show_the_plan()
        state = self.owner.session.state
        try:
            read = await asyncio.to_thread(
                import_document, state, self.area.text, name_from(self.source.path)
            )
            rows = [
                (0, styled(read.found, "good")),
                *((n, styled(text, "warning")) for n, text in zip(read.lines, read.warnings, strict=True)),
            ]
        except Refusal as refusal:
            rows = [(self._line_of(refusal), styled(explain(state, refusal), "bad"))]
        self._lines = [line for line, _text in rows]
        self.warnings.clear_options().add_options(text for _line, text in rows)

    def _line_of(self, refusal: Refusal) -> int:
        """A plan's own lines are counted from its first."""
        plan, line = self._plan_at_hand(), refusal.details.get("line")
        return self.area.text.count("\n", 0, plan.start(1)) + line if plan and isinstance(line, int) else 0

    def on_text_area_changed(self) -> None:
        self._warned_of = ""
        self._read_soon()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if line := self._lines[event.option_index]:
            self.area.move_cursor((line - 1, 0), center=True)
            self.area.focus()

    def on_drawn(self, event: Drawn) -> None:
        text, plan = self.area.text, self._plan_at_hand()
        if plan:
            first, last = (text.count("\n", 0, at) for at in plan.span(1))
            self.area.replace(f"{event.plan}\n", (first, 0), (last, 0))
        else:
            self.area.insert(f"\n\n```\n{event.plan}\n```\n", self.area.document.end)
        self._show_the_plan()

    def action_undo(self) -> None:
        self.area.undo()

    def action_swap(self) -> None:
        self._show_the_plan()
        self._say(
            ""
            if self.plan.has_focus
            else _("␣ corner · r room · c corridor · x rock · d l s door · t trap · < > · n number")
        )
        (self.area if self.plan.has_focus else self.plan).focus()

    def _look_at_the_file(self) -> None:
        if not self._warned_of and self.source.has_changed_elsewhere():
            self._say(_("The file has been changed in another program. ^R takes that in."), "warning")

    def _may_lose_work(self, action: str) -> bool:
        """The first time, it only warns."""
        is_meant, self._warned_of = self._warned_of == action or self.area.text == self.source.text, action
        if not is_meant:
            self._say(_("Your changes here are not saved. Press the key again to drop them."), "warning")
        return is_meant

    def _load(self) -> None:
        line = f"import {self.source.path.name}"
        self.owner.show(outcome := self.owner.session.serve(Import(str(self.source.path), surely=True), line))
        self._say(getattr(outcome, "message", "") or _("The file is saved, and loaded into the game."))

    def action_reload(self) -> None:
        if self._may_lose_work("reload"):
            try:
                self.source.read()
            except Refusal as refusal:
                self._say(explain(self.owner.session.state, refusal), "bad")
                return
            self.area.replace(self.source.text, (0, 0), self.area.document.end)
            self._load()

    def action_save(self) -> None:
        try:
            self.source.write(self.area.text)
        except Refusal as refusal:
            self._say(explain(self.owner.session.state, refusal), "bad")
        else:
            self._load()

    def action_close(self) -> None:
        if self._may_lose_work("close"):
            self.dismiss()


def _from_the_example(folder: Path, name: str) -> Path:
    stem = re.sub(r"[^\w .-]", "", name).removesuffix(".md").strip(" .") or _("adventure")
    paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}.md" for n in count(1))
    path = next(each for each in paths if not each.exists())
    file = None
    try:
        with path.open("xb") as file:
            file.write(files(dungeons).joinpath(either("example.md", "example.cs.md")).read_bytes())
    except OSError as error:
        if file:
            path.unlink(missing_ok=True)
        raise Refusal("folder.unwritable", path=str(path), cause=error.strerror or "") from None
    return path


def show(console: "Console", is_new: bool = False, name: str = "") -> None:
    """A new one is made beside the save."""
    session = console.session
    if not (is_new or document_of(session.state)):
        raise Refusal("places.no_document")
    path = (
        _from_the_example(session.path.absolute().parent, name)
        if is_new
        else Path(document_of(session.state))
    )
    console.push_screen(AdventureEditor(console, Source(path)))
