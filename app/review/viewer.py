"""The review's main screen: the console's panes, at any moment of a saved session."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from app.review import dialogs, keys
from app.review.branching import branch, suggested_path
from app.review.timeline import Timeline
from app.review.track import Track
from app.session.session import Session
from app.text.glossary import explain
from app.text.language import _
from app.text.lines import Line
from app.views.sections import sheet_lines
from app.views.table import TableViews
from app.widgets.guided_app import GuidedApp
from app.widgets.key_bar import Key, KeyBar, Remark, on_screen
from app.widgets.pages import Pages, Summaries
from app.widgets.panes.map import MapOrder
from app.widgets.panes.rows import Picked
from app.widgets.panes.table import TablePanes
from app.widgets.styles import styled
from engine.core.history import History
from engine.core.refusal import Refusal
from engine.core.spelling import fold, printable
from engine.odds.fights import USUAL_FIGHTS, Matchup
from saves.chain import Evening, moved
from saves.codec import Header

T = TypeVar("T")

_PACES = (4, 2, 1, 0.5, 0.25)
"""Seconds to an entry."""


class Viewer(Screen[None]):
    DEFAULT_CSS = "Viewer Remark { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, path: Path, header: Header, timeline: Timeline, notice: str) -> None:
        super().__init__()
        self.path, self.header, self.timeline, self.notice = path, header, timeline, notice
        self.panes, self.track, self.bar = TablePanes(), Track(timeline), KeyBar()
        self.panes.map.can_focus = False
        self.place, self.typed = Remark(), Remark()
        self.chosen: tuple[int, ...] = ()
        """Whose sheet stays in view; without, it follows the turn."""
        self.selected: tuple[int, ...] = ()
        self.sought = ""
        self._views = TableViews()
        self.pace, self.playing = 2, False

    def compose(self) -> ComposeResult:
        yield from (self.panes, self.track, self.place, self.typed, self.bar)

    def bar_keys(self) -> list[Key]:
        return keys.bar_keys()

    def on_mount(self) -> None:
        self.bar.show_keys(self.bar_keys())
        self._beat = self.set_interval(_PACES[self.pace], self._play_on, pause=True)
        self.update(self.notice)
        if not self.timeline.at and self.timeline.encounter_starts():
            self.action_encounters()

    def update(self, message: str = "") -> None:
        state = self.timeline.frame.state
        view = self._views(state)
        wanted = (self.chosen, (view.active,), tuple(state.creatures)[:1])
        self.selected = next((ids for ids in wanted if ids and view.row(ids[0])), ())
        self.panes.show(view, self.selected)
        self.panes.dice_log.show(self.timeline)
        creature = state[self.selected[0]] if self.selected else None
        self.panes.show_sheet(
            creature.label if creature else _("Sheet"), sheet_lines(state, creature) if creature else []
        )
        self.track.refresh()
        self.place.show(self._place())
        self.typed.show(styled(message, "warning") if message else self._typed())

    def _place(self) -> Text:
        timeline, frame = self.timeline, self.timeline.frame
        labels = (
            f.state[timeline.who].label
            for f in reversed(timeline.frames)
            if timeline.who in f.state.creatures
        )
        modes = (
            f"▶ {_PACES[self.pace]:g} s" if self.playing else "",
            _("only {who}").format(who=next(labels, "?")) if timeline.who else "",
            _("with the undone") if timeline.everything else "",
        )
        return styled(" · ", "dim").join(
            [
                styled(dialogs.place_of(frame), "strong"),
                styled(f"{_('entry')} {frame.number}/{len(timeline.history)}"),
                *(styled(mode, "key") for mode in modes if mode),
                styled(printable(self.path.name), "dim"),
            ]
        )

    def _typed(self) -> Text:
        frame = self.timeline.frame
        if not frame.number:
            return styled(
                _("→ steps through the session.") if self.timeline.frames[1:] else _("Nothing to show."),
                "dim",
            )
        time = self.timeline.history[frame.number].time.partition("T")[2][:5]
        text = styled(f"{time} › ".lstrip(), "dim") + styled(printable(frame.line))
        if frame.amended:
            text += styled(
                f" ({_('as corrected by entry {number}').format(number=frame.amended)})", "warning"
            )
        return text

    def _moved(self, message: str = "") -> None:
        self._set_playing(False)
        self.update(message)

    def _ask(self, dialog: Screen[T], then: Callable[[T], object] | None = None) -> None:
        def closed(answer: T | None) -> None:
            if then and answer is not None:
                then(answer)
                self.update()

        self._set_playing(False)
        self.app.push_screen(dialog, closed)

    def action_step(self, by: int) -> None:
        self.timeline.step(by)
        self._moved()

    def action_edge(self, direction: int) -> None:
        self.action_step(direction * len(self.timeline.frames))

    def action_round(self, direction: int) -> None:
        self.timeline.jump(self.timeline.round_starts(), direction)
        self._moved()

    def action_encounter(self, direction: int) -> None:
        self.timeline.jump(self.timeline.encounter_starts(), direction)
        self._moved()

    def on_track_clicked(self, event: Track.Clicked) -> None:
        self.action_step(event.at - self.timeline.at)

    def action_encounters(self) -> None:
        self._ask(dialogs.encounter_list(printable(self.path.name), self.timeline), self.timeline.open_at)

    def action_go_to(self) -> None:
        self._ask(dialogs.GoTo(self.timeline), self.timeline.open_at)

    def action_search(self) -> None:
        search = dialogs.Search(self.timeline)

        def found(number: int) -> None:
            self.sought = search.filter.value
            self.timeline.go_to(number)

        self._ask(search, found)

    def action_match(self, direction: int) -> None:
        if not self.sought:
            self.action_search()
            return
        matches = list(self.timeline.matches(self.sought))[::direction]
        beyond = [at for at in matches if (at - self.timeline.at) * direction > 0]
        self.timeline.at = next(iter(beyond or matches), self.timeline.at)
        self._moved("" if matches else _("Nothing in the log matches."))

    def action_filter(self) -> None:
        self._ask(dialogs.creature_list(self.timeline), self._keep_to)

    def _keep_to(self, who: int) -> None:
        self.timeline.narrow(self.timeline.everything, who)
        self.chosen = (who,) if who else ()

    def action_everything(self) -> None:
        self.timeline.narrow(not self.timeline.everything, self.timeline.who)
        self.update()

    def action_cancel(self) -> None:
        self._keep_to(0)
        self._moved()

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._beat.stop()
        self._beat = self.set_interval(_PACES[self.pace], self._play_on, pause=not playing)

    def _play_on(self) -> None:
        self.timeline.step(1)
        if self.timeline.frame is self.timeline.frames[-1]:
            self._set_playing(False)
        self.update()

    def action_autoplay(self) -> None:
        if not self.playing and self.timeline.frame is self.timeline.frames[-1]:
            self.timeline.at = 0
        self._set_playing(not self.playing)
        self.update()

    def action_pace(self, faster: int) -> None:
        self.pace = max(0, min(len(_PACES) - 1, self.pace + faster))
        self._set_playing(self.playing)
        self.update()

    def action_summary(self) -> None:
        self._ask(Summaries(self.timeline.history, self.timeline.frame.encounter))

    def action_forecast(self) -> None:
        from app.widgets.forecast import Forecast  # The first paint need not wait for it.

        plan = Matchup(self.timeline.frame.state, self.header.seed)
        try:
            plan.check()
        except Refusal as refusal:
            self._moved(explain(plan.state, refusal))
        else:
            self._ask(Forecast(plan, USUAL_FIGHTS))

    def action_help(self) -> None:
        self._ask(Pages(_("Keys"), [lambda width: keys.help_lines()]))

    def action_branch(self) -> None:
        history, frame = self.timeline.history, self.timeline.frame
        try:
            path = suggested_path(self.path, frame.number)
        except Refusal as refusal:
            self._moved(explain(frame.state, refusal))
            return
        dialog = dialogs.PlayOn(
            frame.number,
            path,
            lambda to: branch(to, moved(Evening(self.path, self.header), to), history, frame),
        )
        self._ask(dialog, self.app.exit)

    def action_select(self, by: int) -> None:
        if ids := self.panes.beside(self.selected, by):
            self.chosen = ids
            self.update()

    def on_picked(self, event: Picked) -> None:
        self.chosen = event.ids
        self.update()

    def on_map_order(self, order: MapOrder) -> None:
        if order.token:
            self.chosen = (order.token.id,)
            self.update()

    def action_swap(self) -> None:
        self.panes.prefer_map = not self.panes.prefer_map
        self.panes.arrange_panes()

    def action_page_log(self, direction: int) -> None:
        self.panes.dice_log.page(direction)

    def action_scroll_sheet(self, direction: int) -> None:
        self.panes.sheet.scroll_relative(y=3 * direction, animate=False)


class ReviewApp(GuidedApp[Session]):
    """Ends with the session to play on in, if one was made."""

    def __init__(self, path: Path, header: Header, timeline: Timeline, notice: str = "") -> None:
        super().__init__()
        self.viewer = Viewer(path, header, timeline, notice)

    def get_default_screen(self) -> Screen[None]:
        return self.viewer

    def keys_and_commands(self, typed: str) -> list[Line]:
        return [line for line in keys.help_lines() if fold(typed) in fold(line.text)]


class LookBack(Viewer):
    """The review over a console, to which it returns."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q,ctrl+q", "dismiss")]

    def __init__(self, path: Path, header: Header, history: History, entry: int) -> None:
        timeline = Timeline(history)
        timeline.open_at(entry)
        super().__init__(path, header, timeline, "")

    def bar_keys(self) -> list[Key]:
        others = (key for key in keys.bar_keys() if key.action not in ("app.quit", on_screen("branch")))
        return [Key("Esc", _("back"), on_screen("dismiss")), *others]

    def action_branch(self) -> None:
        self.update(_("To play on from here, open this evening with “drd review”."))
