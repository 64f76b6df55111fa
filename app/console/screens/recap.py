"""The last evening in brief, and the key that shows it to the players."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from app.campaign.answers import recap_lines, show_to_players
from app.campaign.recap import Recap, recap_of
from app.session.computation import computed
from app.text.language import _
from app.widgets.panes.rows import LinesPane
from app.widgets.reader import Reader
from app.widgets.styles import styled

if TYPE_CHECKING:
    from app.console.console import Console


class RecapPage(Reader[LinesPane]):
    DEFAULT_CSS = "RecapPage > .frame { width: 90; max-height: 32; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "show"), Binding("tab", "other", priority=True)]

    def __init__(self, console: "Console", secret: bool, shown: bool) -> None:
        super().__init__(LinesPane())
        self.owner, self.secret, self.wanted = console, secret, shown
        self.recap: Recap | None = None
        self.box = self.frame(_("Reading the last evening…"))

    def compose(self) -> ComposeResult:
        with self.box:
            yield self.sheet

    def on_mount(self) -> None:
        self.run_worker(self._read(), exit_on_error=False)

    async def _read(self) -> None:
        with self.owner.notifying_errors("recap"):
            self.recap = await computed(lambda: recap_of(self.owner.session))
        if not self.recap:
            self.dismiss()
        elif self.wanted:
            self.action_show()
        else:
            self._draw(self.recap)

    def _draw(self, recap: Recap) -> None:
        version = _("The GM's version") if self.secret else _("The players' version")
        self.box.border_title = styled(f"{recap.title} · {version}")
        self.box.border_subtitle = styled(_("Enter shows the players theirs · Tab the other · Esc close"))
        self.sheet.show(version, recap_lines(recap, self.secret))

    def action_other(self) -> None:
        if self.recap:
            self.secret = not self.secret
            self._draw(self.recap)

    def action_show(self) -> None:
        if recap := self.recap:
            self.dismiss()
            session = self.owner.session
            self.owner.show(session.guarded("recap show", lambda: show_to_players(session, recap)))


def show(console: "Console", secret: bool = True, shown: bool = False) -> None:
    console.push_screen(RecapPage(console, secret, shown))
