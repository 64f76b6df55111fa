"""What the keys and the mouse do on the console's main screen."""

from typing import ClassVar

from textual import events
from textual.binding import BindingType

from app.console import keys
from app.console.command_line import CommandLine
from app.console.map_commands import PLACE, line_for
from app.console.menus import actions_for, named, spelled
from app.console.phones import WithPhones
from app.text.language import _, either
from app.widgets.panes.map import MapOrder
from app.widgets.panes.rows import Picked
from app.widgets.picker import Picker


class Controls(WithPhones):
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def action_type(self, verb: str) -> None:
        if self.asking:
            self.drop_question()
        else:
            self.submit(spelled(verb))

    def action_cancel(self) -> None:
        if self.stop_long_command() or self.cancel_for_the_player():
            return
        self.prompt.say("")
        self.workers.cancel_group(self, "asked odds")
        self.call_after_refresh(self._show_offer)
        if self.asking or self.prompt.line.value:
            self.drop_question()
            self.prompt.line.clear()
        elif self.answer:
            self.answer = ()
            self.show_selection()

    def on_key(self, event: events.Key) -> None:
        """Escape with a letter hard on its heels arrives as Alt and that letter."""
        if event.key.startswith("alt+") and len(letter := event.key.removeprefix("alt+")) == 1:
            self.action_cancel()
            self.prompt.line.focus().put(letter)

    def action_force(self) -> None:
        if self.forceable:
            self.submit(f"{self.forceable} {either('force', 'vynuť')}")

    def action_add(self) -> None:
        if self.mode.allows("bestiary"):
            self.action_open("bestiary")
        else:
            self.build(spelled("add"), quick=True)

    def action_attack(self) -> None:
        actors = (
            (self.view.active,)
            if self.view.active and self.view.active not in self.selected
            else self.selected
        )
        target = self.view.row(self.selected[0]) if self.selected != actors else None
        who = f"{named(self.view, actors)} →" if self.view.active else ""
        self.build(f"{spelled('attack')} {who}", quick=True, first=target.label if target else "")

    def action_next(self) -> None:
        self.submit(spelled("next" if self.view.round else "fight"))

    def action_monsters(self) -> None:
        if not self.asking:
            self.submit(self.mode.all_monsters())

    def action_palette(self) -> None:
        self.build("", quick=False)

    def action_menu(self) -> None:
        if not self.selected:
            self.action_add()
            return
        items = actions_for(self.view, self.selected, self.session.state.rules)
        self.app.push_screen(Picker(named(self.view, self.selected).strip('"'), items), self.submit_built)

    def action_edit(self) -> None:
        self.action_open("sheet", **({"who": self.selected[0]} if self.selected else {"kind": "character"}))

    def action_player_mode(self) -> None:
        from app.console.player_mode import PlayerMode  # Most evenings never need it.

        if self.defers(self.action_player_mode):
            return
        self.drop_question()
        self.mode = PlayerMode(self.session) if self.mode is self.gm_mode else self.gm_mode
        self.prompt.line.history = self.histories.setdefault(self.mode.title, self.mode.recall())
        self.selected, self.answer, self.followed, self.forceable = (), (), 0, ""
        self.prompt.line.forget()
        self.panes.forget()
        self.prompt.say("")
        self.update()

    def action_select(self, step: int) -> None:
        if ids := self.panes.beside(self.selected, step):
            self._select(ids)

    def _select(self, ids: tuple[int, ...]) -> None:
        self.selected, self.answer = ids, ()
        self.show_selection()

    def action_fold(self) -> None:
        for pane in (self.panes.party, self.panes.others):
            pane.toggle_fold(self.selected)
        self.panes.arrange_panes()

    def on_picked(self, event: Picked) -> None:
        again = event.ids == self.selected
        self._select(event.ids)
        if event.menu:
            self.action_menu()
        elif again and len(event.ids) > 1:
            self.action_fold()

    def on_command_line_stepped(self, event: CommandLine.Stepped) -> None:
        self.action_select(event.step)

    def on_command_line_pasted(self, event: CommandLine.Pasted) -> None:
        self.action_open("paste", text=event.text)

    def action_take_completion(self, index: int) -> None:
        self.prompt.line.put(self.prompt.line.completions()[0][index].line)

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
        if not self.view.map:
            self.submit(spelled("map"))
        self.panes.prefer_map = True
        self._select(self.selected)
        self.panes.map.focus()

    def action_map_order(self, order: str) -> None:
        self.panes.map.action_order(order)

    def on_map_order(self, order: MapOrder) -> None:
        if order.order == "leave":
            self.prompt.line.focus()
        elif order.order == "gait":
            ways = [*self.mode.ways(), PLACE]
            self.way = ways[(ways.index(self.way) + 1) % len(ways)]
            self.show_selection()
        elif order.order == "go" and order.token and not order.token.down:
            self._select((order.token.id,))
        elif line := line_for(order, self.view, self.selected, self.way):
            self.submit(line)
        else:
            self.prompt.say(
                _("That needs a token: the selected creature's, or one under the cursor."), "warning"
            )
