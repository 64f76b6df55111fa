"""F2: search characters, monsters and encounters, see their numbers, and bring them in."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, OptionList, Static

from app.commands.grammar import quoted
from app.console.menus import spelled
from app.subjects.creatures.roster_verbs import absent_characters
from app.subjects.encounters.stat_block import describe, summary
from app.text.glossary import key_name, row_name
from app.text.language import _, either
from app.text.lines import Line, text_line
from app.widgets.picker import Item, Picker, narrowed
from app.widgets.styles import paragraphs, styled
from content.places import read_group
from engine.core import limits
from engine.core.charts import Row
from engine.core.sheets import Monster
from engine.core.state import State
from engine.creatures.library import known_sheets
from engine.encounters.prepared import ENCOUNTERS, Encounter

if TYPE_CHECKING:
    from app.console.console import Console

Choice = Row | str
"""Something to bring in, or a whole command."""


def _item(state: State, row: Row) -> Item[Choice]:
    kind = key_name("encounter") if isinstance(row, Encounter) else ""
    found_by = (*row.spellings, kind, getattr(row, "vulnerability", ""), f"· {either(row.text, row.text_cs)}")
    return Item(row_name(row), row, kind or summary(state, row), found_by)


def _items(state: State) -> Iterator[Item[Choice]]:
    absent = absent_characters(state)
    if len(absent) > 1:
        yield Item(
            key_name("party"), f"{spelled('add')} {key_name('party')}", ", ".join(c.name for c in absent)
        )
    monsters = [sheet for sheet in known_sheets(state) if isinstance(sheet, Monster)]
    rows = [_item(state, row) for row in (*absent, *monsters, *state.book[ENCOUNTERS].values())]
    forms: list[Item[Choice]] = [
        Item(_("Import sheets, monsters or spells") + "…", spelled("import")),
        Item(_("New character") + "…", f"{spelled('new')} {key_name('character')}"),
        Item(_("Roll up a character") + "…", spelled("create")),
        Item(_("New monster") + "…", f"{spelled('new')} {key_name('monster')}"),
    ]
    yield from (*rows, *forms) if state.creatures or absent else (*forms, *rows)


class Bestiary(Picker[Choice]):
    DEFAULT_CSS = """
    Bestiary > .frame { width: 120; height: 100%; }
    Bestiary #both { height: 1fr; }
    Bestiary #both > OptionList, Bestiary #both > OptionList:focus { width: 1fr; max-width: 52; }
    Bestiary VerticalScroll { width: 1fr; padding-left: 1; border-left: solid $frame; }
    Bestiary #joining { height: 1; }
    Bestiary #joining Static { width: auto; padding: 0 1; }
    Bestiary Button { min-width: 3; width: auto; margin-right: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "count(1)", priority=True),
        Binding("left", "count(-1)", priority=True),
        Binding("tab", "hide", priority=True),
        Binding("f2", "add_and_stay"),
        Binding("shift+down,ctrl+down", "scroll_block(1)"),
        Binding("shift+up,ctrl+up", "scroll_block(-1)"),
    ]

    def __init__(self, console: "Console", search: str, only_encounters: bool) -> None:
        super().__init__(
            _("Bestiary"), keys=_("←→ count · Tab hidden · Enter add · F2 add and stay · Esc close")
        )
        self.owner, self.only_encounters = console, only_encounters
        self.filter.select_on_focus = False
        self.filter.set_reactive(type(self.filter).value, search)
        self.filter.placeholder = _("type to search, such as: goblin x3 hidden")
        self.choices = self._choices()
        self.count, self.hidden = 1, False
        self._clicked: int | None = None
        self.block = Static()
        self.page = VerticalScroll(self.block, can_focus=False)
        self.shown_count = Static()
        self.hide_button = Button(action="screen.hide", compact=True)

    def _choices(self) -> list[Item[Choice]]:
        items = _items(self.owner.session.state)
        return [item for item in items if isinstance(item.value, Encounter) or not self.only_encounters]

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.filter
            yield Horizontal(self.options, self.page, id="both")
            with Horizontal(id="joining"):
                yield Button("−", action="screen.count(-1)", compact=True)
                yield self.shown_count
                yield Button("+", action="screen.count(1)", compact=True)
                yield self.hide_button
                yield Button(_("Add"), "primary", action="screen.add", compact=True)
                yield self.remark

    def on_mount(self) -> None:
        for button in self.query(Button):
            button.can_focus = False
        self.filter.action_end()

    def candidates(self, typed: str) -> list[Item[Choice]]:
        name, count, hidden = read_group(typed)
        self.count, self.hidden = min(count, limits.CREATURES) or self.count, hidden or self.hidden
        self._clicked = None
        self.call_later(self._show)
        return narrowed(self.choices, name)

    def _lines(self, item: Item[Choice] | None) -> list[Line]:
        if item is None:
            return [text_line(_("Nothing has that name."), "dim")]
        if isinstance(item.value, Row):
            return describe(self.owner.session.state, item.value)
        return [text_line(item.text, "strong"), text_line(item.hint)]

    def _show(self) -> None:
        self.block.update(paragraphs(self._lines(self.highlighted)))
        self.page.scroll_home(animate=False)
        self.shown_count.update(styled(f"×{self.count}", "strong"))
        self.hide_button.label = styled(f"[{'x' if self.hidden else ' '}] {key_name('hidden')}")

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """The first click only shows the stat block."""
        if self._clicked != event.option_index:
            event.prevent_default()
        self._clicked = event.option_index

    def action_count(self, step: int) -> None:
        self.count = max(1, min(limits.CREATURES, self.count + step))
        self._show()

    def action_hide(self) -> None:
        self.hidden = not self.hidden
        self._show()

    def action_scroll_block(self, direction: int) -> None:
        self.page.scroll_relative(y=3 * direction, animate=False)

    def _line(self, choice: Choice) -> str:
        if isinstance(choice, str):
            return choice
        if isinstance(choice, Encounter):
            return f"{spelled('encounter')} {quoted(row_name(choice))}"
        count = f" x{self.count}" if self.count > 1 and isinstance(choice, Monster) else ""
        return f"{spelled('add')} {quoted(row_name(choice))}{count}" + (
            f" {key_name('hidden')}" if self.hidden else ""
        )

    def choose(self, item: Item[Choice]) -> None:
        self.dismiss()
        self.owner.submit(self._line(item.value))

    def action_add(self) -> None:
        if item := self.highlighted:
            self.choose(item)

    def action_add_and_stay(self) -> None:
        """A command that is refused, asks for dice or opens a form needs the screen."""
        if not (item := self.highlighted) or not isinstance(item.value, Row):
            self.action_add()
            return
        line, entries = self._line(item.value), len(self.owner.session.history)
        self.owner.submit(line)
        if len(self.owner.session.history) == entries:
            self.dismiss()
            return
        self.remark.update(styled(f"✓ {line}", "good"))
        self.choices, self.count, self.hidden, self.filter.value = self._choices(), 1, False, ""
        self.relist()


def show(console: "Console", search: str = "", only_encounters: bool = False) -> None:
    console.push_screen(Bestiary(console, search, only_encounters))
