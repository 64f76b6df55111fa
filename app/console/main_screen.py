"""The console's main screen: it takes a line to its outcome, and keeps the panes up to date."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Input

from app.commands.parser import Reading
from app.commands.requests import Answered, Asking, Done, Outcome, Refused, Show
from app.console import keys
from app.console.builder import Builder
from app.console.command_line import CommandLine
from app.console.gm_mode import GmMode, Hint
from app.console.map_commands import PLACE
from app.console.menus import spelled
from app.console.prompt import Prompt
from app.console.tips import tip_for
from app.session.questions import options_of, prompt_of
from app.session.session import Session
from app.subjects.core.key_verbs import KEY
from app.subjects.odds.live import LiveOdds
from app.subjects.odds.wording import in_full
from app.subjects.odds.worker import Declined
from app.text.glossary import explain, name_of
from app.text.language import _
from app.text.lines import Line
from app.widgets.panes.table import TablePanes
from app.widgets.styles import styled
from engine.core.refusal import Refusal
from engine.odds.attempts import Attempt
from engine.odds.exact import Odds


class MainScreen(Screen[None]):
    AUTO_FOCUS = "CommandLine"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.mode = self.gm_mode = GmMode(session)
        self.view = self.mode.view()
        self.panes = TablePanes()
        self.prompt = Prompt(CommandLine(lambda line: self.mode.complete(line), self.enter))
        self.asking: Asking | None = None
        self.selected: tuple[int, ...] = ()
        self.way = "move"
        self.answer: Sequence[Line] = ()
        self.forceable = self._settled = ""
        self.histories = {self.mode.title: self.mode.recall()}
        self.followed = 0
        self._odds = LiveOdds()
        self._hinting = self._touring = False
        self._refused_line = ""

    def compose(self) -> ComposeResult:
        yield self.panes
        yield self.prompt

    def on_mount(self) -> None:
        self.panes.party.empty = _("Paste a character's sheet here, or press F2.")
        self.panes.others.empty = _("F2 brings in monsters.")
        self.panes.order.idle = _("F4 starts a fight.")
        self.prompt.line.history = self.histories[self.mode.title]
        self.prompt.say(" ".join(self.session.notices), "warning")
        with self._surviving("start"):
            self.update()

    @contextmanager
    def _surviving(self, during: str) -> Iterator[None]:
        """A fault in reading a line or in drawing a pane must not end the evening."""
        try:
            yield
        except Refusal as refusal:
            self.prompt.say(explain(self.session.state, refusal), "bad")
        except Exception:
            self.prompt.say(self.session.mishap("command.display_crashed", during).message, "bad")

    # Showing

    def update(self) -> None:
        """After the state or the mode has changed. The selection follows the turn, and otherwise stays."""
        view = self.view = self.mode.view()
        if view.active and view.active != self.followed:
            self.selected = (view.active,)
        self.followed = view.active
        self.selected = tuple(filter(view.row, self.selected)) or tuple(
            r.id for r in (*view.party, *view.others)[:1]
        )
        self.panes.dice_log.show(self.mode.log())
        self.show_selection()
        self._show_idle_prompt()

    def show_selection(self) -> None:
        view, panes, ways = self.view, self.panes, self.mode.ways()
        self.way = self.way if self.way in (*ways, PLACE) else "move"
        moving = view.map and len(self.selected) == 1 and self.way != PLACE and view.round
        moving = moving and (
            panes.map.has_focus or self.way != "move"
        )  # A whole move reaches nearly anywhere.
        panes.show(view, self.selected, self.mode.reach(self.selected[0], self.way) if moving else ())
        if view.map:
            way = (
                name_of(self.session.state.book, self.way)
                if view.round and self.way != PLACE
                else spelled(PLACE)
            )
            panes.map.border_subtitle = Text(f"F6 · g: {way}")
        row = view.row(self.selected[0]) if self.selected else None
        if self.answer:
            panes.show_sheet(self._settled, self.answer, _("⇧↑↓ scroll · Esc close"), wide=True)
        else:
            panes.show_sheet(row.label if row else _("Sheet"), self.mode.sheet(row.id) if row else [])

    def _show_idle_prompt(self) -> None:
        tip = tip_for(self.session) if self.mode is self.gm_mode else None
        line = self.prompt.line
        line.suggested, line.placeholder = tip.line if tip else "", tip.placeholder if tip else ""
        if self.mode.title:
            self.prompt.show_above(styled(f" {self.mode.title} ", "chosen"))
        else:
            self.prompt.show_above(styled(tip.text, "typed") if tip and tip.text else None)
        self._touring = bool(tip and tip.text)
        self._show_keys()
        self.call_after_refresh(self._show_offer)  # What has happened is painted before anything is planned.

    def _show_offer(self) -> None:
        if not self.asking and not self.prompt.line.value.strip():
            with self._surviving("offer"):
                if offer := self.mode.offer():
                    self.prompt.show_offer(offer, with_keys=not self._touring)

    def _show_keys(self) -> None:
        if self.asking:
            self.prompt.bar.show_keys(keys.asking_keys(bool(options_of(self.asking))))
        else:
            self.prompt.bar.show_keys(
                keys.map_keys(self.view.exploring)
                if self.panes.map.has_focus
                else keys.bar_keys(self.view.round > 0)
            )

    def on_descendant_focus(self) -> None:
        self.show_selection()
        self._show_keys()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == self.prompt.line.value:  # Otherwise more has been typed, and is told next.
            with self._surviving(event.value):
                self._show_reading(event.value)

    def _show_reading(self, line: str) -> None:
        self.workers.cancel_group(self, "odds")
        if self.asking or not line.strip():
            self._show_keys()
            if self._hinting:
                self.prompt.say("")
            self._hinting = False
            self.call_after_refresh(self._show_offer)
            return
        completions, chosen = self.prompt.line.completions()
        if completions:
            self.prompt.bar.show_completions(completions, chosen)
        else:
            self._show_keys()
        if line != self._refused_line:
            hint, self._hinting, self._refused_line = self.mode.read(line), True, ""
            self.prompt.show_hint(hint, patient=bool(completions) and not line.endswith(" "))
            if objection := self.mode.objection(hint):
                self.prompt.show_hint(hint._replace(problem=objection))
            elif hint.reading:
                self._show_odds(hint, hint.reading)

    @work(group="odds", exit_on_error=False)
    async def _show_odds(self, hint: Hint, reading: Reading) -> None:
        with self._surviving(reading.line):
            if odds := await self._odds.describe(hint.state or self.session.state, reading):
                self.prompt.show_hint(hint, odds)

    @work(group="asked odds", exclusive=True, exit_on_error=False)
    async def work_out_odds(self, attempt: Attempt, command: str) -> None:
        with self._surviving(command):
            await self._work_out_odds(attempt, command)

    async def _work_out_odds(self, attempt: Attempt, command: str) -> None:
        """In another process, while the GM goes on typing. A later command makes the answer stale."""
        state, live = self.session.state, LiveOdds()
        self.prompt.say(_("Going through every way that the dice can fall…"), "dim")
        try:
            result = await live.work_out(state, attempt)
        finally:
            live.close()
        if self.session.state is not state or self.asking or self.mode is not self.gm_mode:
            return
        if isinstance(result, Odds):
            self.settle(in_full(state, attempt, result, command))
        elif isinstance(result, Declined):
            self.settle(Refused(Refusal(result.code, **result.details), state))

    def on_unmount(self) -> None:
        self._odds.close()

    # From a line to its outcome

    def enter(self, line: str) -> None:
        """The key, which a long command may hold back before anything takes the line."""
        self._take(line)

    def _take(self, line: str) -> None:
        if self.asking:
            self.prompt.line.clear()
            with self._surviving(line):
                self.settle(self.mode.answer(self.asking, line))
        elif line:
            self.prompt.line.remember(line)
            self.submit(line, typed=True)
        else:
            with self._surviving("offer"):
                if offer := self.mode.offer():
                    self.submit(offer.line)

    def submit(self, line: str, typed: bool = False) -> None:
        """A line that ends too soon is finished in a picker. One that cannot be read stays to be mended."""
        self.drop_question()
        with self._surviving(line):
            self._submit(line, typed)

    def _submit(self, line: str, typed: bool) -> None:
        hint = self.mode.read(line)
        if typed and hint.problem:
            self.prompt.line.select_all()  # An arrow key keeps it for mending; typing replaces it.
        elif typed:
            self.prompt.line.clear()
        if hint.missing:
            self.build(line, quick=True)
            return
        if isinstance(order := self.session.read(line).order, Show) and order.screen == KEY:
            self.call_later(self.run_action, order.arguments["action"])
            return
        self._refused_line = self.prompt.line.value if hint.problem else ""
        self._settled = line
        self.settle(self.mode.submit(line))

    def settle(self, outcome: Outcome) -> None:
        self.workers.cancel_group(self, "odds")
        self._hinting, self.forceable = False, ""
        self.prompt.say("")
        if isinstance(outcome, Asking):
            self.asking = outcome
            self.prompt.ask(outcome.lines, prompt_of(outcome))
            self.prompt.line.focus()
            self._show_keys()
            return
        self.asking = None
        match outcome:
            case Done():
                self.answer = ()
                self.update()
                return
            case Refused(message=message, forceable=forceable):
                self.forceable = self._settled if forceable else ""
                self.prompt.say(message + (" " + _("^F forces it.") if forceable else ""), "bad")
            case Answered([only]):
                self.prompt.say(only.text)
            case Answered(lines):
                self.answer = lines
                self.show_selection()
            case Show(screen, arguments):
                self.action_open(screen, **arguments)
        self._show_idle_prompt()

    def drop_question(self) -> None:
        if self.asking:
            self.cancel_command(_("Cancelled."))

    def cancel_command(self, if_nothing_stands: str) -> None:
        self.asking = None
        if kept := self.session.cancel():
            self.settle(kept)
        if isinstance(kept, Done):
            self.prompt.say(_("Stopped. The turns before this one stand; ^Z takes them back."), "dim")
        elif not kept:
            self.prompt.say(if_nothing_stands, "dim")
        self._show_idle_prompt()

    def build(self, line: str, quick: bool, first: str = "") -> None:
        self.drop_question()
        self.app.push_screen(Builder(self.mode, line, quick, first), self.submit_built)

    def submit_built(self, line: str | None) -> None:
        if line:
            self.prompt.line.remember(line)
            self.submit(line)

    def action_open(self, screen: str, **arguments: Any) -> None:
        self.drop_question()
        if screen == "quit":
            self.app.exit()
        elif not self.mode.allows(screen):
            self.prompt.say(_("Not while the players are looking. F9 goes back to the GM's view."), "warning")
        elif screen == "odds":
            self.work_out_odds(**arguments)
        else:
            with self._surviving(screen):
                import_module(f"app.console.screens.{screen}").show(self.app, **arguments)
