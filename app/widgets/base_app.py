"""What every full-screen program of ours has in common."""

import codecs
import os
import sys
from functools import partial
from typing import Any, TypeVar

from rich.text import Text
from textual.app import App

from app.crashes import report_crash
from app.text.language import _
from app.widgets.styles import THEME

T = TypeVar("T")


def _forgive_stray_bytes() -> None:
    """Textual dies of input that is not UTF-8, which reattaching tmux can cause (textual#6456)."""

    def decoder(encoding: str) -> Any:
        return partial(codecs.getincrementaldecoder(encoding), errors="replace")

    if sys.platform != "win32":  # There this driver cannot be imported, and input comes as characters.
        from textual.drivers import linux_driver

        linux_driver.getincrementaldecoder = decoder  # type: ignore[attr-defined]


class BaseApp(App[T]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    * { scrollbar-size-vertical: 1; scrollbar-size-horizontal: 1; }
    .pane { border: round $frame; border-title-color: $primary; border-title-style: bold;
            border-subtitle-color: $text-muted; background: $background; }
    .pane:focus { border: heavy $primary; }
    """

    def __init__(self) -> None:
        _forgive_stray_bytes()
        for stale in ("COLUMNS", "LINES"):  # If exported, they would outvote every resize.
            os.environ.pop(stale, None)
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.animation_level = "none"

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(THEME.variables)

    def action_help_quit(self) -> None:
        self.notify(_("Ctrl+Q leaves."), markup=False)

    def _fatal_error(self) -> None:
        """Textual's own crash screen prints local variables, which hold the GM's secrets."""
        message = _("drd has stopped on an unexpected error. The save is whole; the details are in {path}.")
        self.panic(Text(message.format(path=report_crash(type(self).__name__))))

    def run_to_end(self) -> T | None:
        """Run, and end the process too if the app failed."""
        result = self.run()
        if self.return_code:
            sys.exit(self.return_code)
        return result
