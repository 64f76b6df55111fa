"""The console's main screen. It puts its parts together, and says what each key and click does with them."""

from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.widgets import Input

from app.console import keys
from app.console.choice_list import ChoiceList
from app.console.command_line import CommandLine
from app.console.dispatcher import Dispatcher
from app.console.guide import Guide
from app.console.map_commands import line_for
from app.console.menus import actions_for, named, spelled
from app.console.phones import Phones, SeatsMaker
from app.console.prompt import Prompt
from app.console.single_keys import SingleKeys
from app.console.table_display import TableDisplay
from app.console.ways_out import Lines
from app.session.session import Session
from app.text.language import _
from app.widgets.panes.choices import Chosen
from app.widgets.panes.map import MapOrder
from app.widgets.panes.rows import Picked
from app.widgets.panes.table import TablePanes
from app.widgets.picker import Item, Picker


class MainScreen(Screen[None]):
    """Each part uses only those before it: `table`, `guide`, `dispatcher`, `phones`."""

    AUTO_FOCUS = "CommandLine"
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, session: Session, make_seats: SeatsMaker | None = None) -> None:
        super().__init__()
        self.session = session
        self.panes = TablePanes()
        self.prompt: Prompt = Prompt(
            CommandLine(lambda line: self.table.mode.complete(line), lambda line: self.dispatcher.enter(line))
        )
        self.table: TableDisplay = TableDisplay(session, self.panes)
        self.guide = Guide(self.table, self.prompt)
        self.dispatcher: Dispatcher = Dispatcher(self, self.guide)
        self.prompt.line.takes_key = self._take_key
        self._single_keys = SingleKeys(self.guide, self.dispatcher)
        self.phones = Phones(self, self.guide, self.dispatcher, make_seats)

    def compose(self) -> ComposeResult:
        yield self.panes
        yield self.prompt

    def on_mount(self) -> None:
        self.session.scheduler.uses_threads = True
        self.panes.party.empty = _("Paste a character's sheet here, or press F2.")
        self.panes.others.empty = _("F2 brings in monsters.")
        self.panes.order.idle = _("F4 starts a fight.")
        self.guide.say(" ".join(self.session.notices), "warning")
        with self.guide.reporting_errors("start"):
            self.dispatcher.update()

    def on_unmount(self) -> None:
        self.phones.stop_showing()
        self.guide.close()

    def on_descendant_focus(self) -> None:
        self.table.redraw()
        self.guide.show_keys()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == self.prompt.line.value:  # Otherwise more has been typed, and is told next.
            with self.guide.reporting_errors(event.value):
                self.guide.show_reading()

    # Commands

    def _take_key(self, key: str, character: str) -> bool:
        with self.guide.reporting_errors(key):
            return self._single_keys.take(key, character)
        return True

    def on_chosen(self, event: Chosen) -> None:
        self.dispatcher.choose(event.number)

    def action_open(self, screen: str, **arguments: Any) -> None:
        self.dispatcher.open(screen, **arguments)

    def action_type(self, verb: str) -> None:
        if self.guide.gm_question:
            self.dispatcher.drop_question()
        else:
            self.dispatcher.submit(spelled(verb))

    def action_cancel(self) -> None:
        self.dispatcher.escape()

    def on_key(self, event: events.Key) -> None:
        """Take Alt and a letter as Escape and that letter, which is how the two arrive when typed fast."""
        if event.key.startswith("alt+") and len(letter := event.key.removeprefix("alt+")) == 1:
            self.action_cancel()
            self.prompt.line.focus().put(letter)

    def action_force(self) -> None:
        self.dispatcher.force()

    def action_add(self) -> None:
        if self.table.mode.allows("bestiary"):
            self.dispatcher.open("bestiary")
        else:
            self.dispatcher.build(spelled("add"), quick=True)

    def action_attack(self) -> None:
        view, selected = self.table.view, self.table.selected
        actors = (view.active,) if view.active and view.active not in selected else selected
        target = view.row(selected[0]) if selected != actors else None
        who = f"{named(view, actors)} →" if view.active else ""
        self.dispatcher.build(f"{spelled('attack')} {who}", quick=True, first=target.label if target else "")

    def action_next(self) -> None:
        self.dispatcher.submit(spelled("next" if self.table.view.round else "fight"))

    def action_monsters(self) -> None:
        if not self.guide.gm_question:
            self.dispatcher.submit(self.table.mode.all_monsters())

    def action_palette(self) -> None:
        self.dispatcher.build("", quick=False)

    def action_menu(self) -> None:
        view, selected = self.table.view, self.table.selected
        if not selected:
            self.action_add()
            return
        can_choose = view.round and len(selected) == 1 and not self.table.players_look
        choices = ChoiceList(self.session.history, selected[0]) if can_choose else None
        items = (
            [Item(choices.words(each).text, choices.lines(each)) for each in choices.courses]
            if choices
            else []
        )
        items += actions_for(view, selected, self.session.state.rules)
        self.app.push_screen(Picker(named(view, selected).strip('"'), items), self._take_from_menu)

    def _take_from_menu(self, lines: Lines | None) -> None:
        if lines and lines[1:]:
            self.dispatcher.submit_together(lines)
        elif lines:
            self.dispatcher.submit_built(lines[0])

    def action_edit(self) -> None:
        if self.table.selected:
            self.dispatcher.open("sheet", who=self.table.selected[0])
        else:
            self.dispatcher.open("sheet", kind="character")

    def action_player_mode(self) -> None:
        self.dispatcher.switch_mode()

    async def action_seats(self, what: str) -> None:
        await self.phones.manage(what)

    def on_command_line_pasted(self, event: CommandLine.Pasted) -> None:
        self.dispatcher.open("paste", text=event.text)

    def action_take_completion(self, index: int) -> None:
        self.prompt.line.put(self.prompt.line.completions()[0][index].line)

    # The panes

    def action_select(self, step: int) -> None:
        if ids := self.panes.beside(self.table.selected, step):
            self.table.select(ids)

    def on_command_line_stepped(self, event: CommandLine.Stepped) -> None:
        self.action_select(event.step)

    def action_fold(self) -> None:
        for pane in (self.panes.party, self.panes.others):
            pane.toggle_fold(self.table.selected)
        self.panes.arrange_panes()

    def on_picked(self, event: Picked) -> None:
        again = event.ids == self.table.selected
        self.table.select(event.ids)
        if event.menu:
            self.action_menu()
        elif again and len(event.ids) > 1:
            self.action_fold()

    def action_page_log(self, direction: int) -> None:
        self.panes.dice_log.page(direction)

    def action_scroll_sheet(self, direction: int) -> None:
        self.panes.sheet.scroll_relative(y=3 * direction, animate=False)

    # The map

    def action_swap(self) -> None:
        self.panes.prefer_map = not self.panes.prefer_map
        self.prompt.line.focus()
        self.panes.arrange_panes()

    def action_map(self) -> None:
        if self.panes.map.has_focus:
            self.prompt.line.focus()
            return
        if not self.table.view.map:
            self.dispatcher.submit(spelled("map"))
        self.panes.prefer_map = True
        self.table.select(self.table.selected)
        self.panes.map.focus()

    def action_map_order(self, order: str) -> None:
        self.panes.map.action_order(order)

    def on_map_order(self, order: MapOrder) -> None:
        table = self.table
        if order.order == "leave":
            self.prompt.line.focus()
        elif order.order == "gait":
            table.next_way()
        elif order.order == "go" and order.token and not order.token.down:
            table.select((order.token.id,))
        elif line := line_for(order, table.view, table.selected, table.way):
            self.dispatcher.submit(line)
        else:
            self.guide.say(
                _("That needs a token: the selected creature's, or one under the cursor."), "warning"
            )
