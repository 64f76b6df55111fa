"""The foot of the console: the command line, how it reads, and the questions that a command asks."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from app.console.command_line import CommandLine
from app.console.gm_mode import Hint
from app.console.suggestions import Suggestion
from app.text.language import _
from app.text.lines import Line
from app.widgets.key_bar import KeyBar, Remark
from app.widgets.styles import fitted, paragraphs, styled


class Prompt(Vertical):
    DEFAULT_CSS = """
    Prompt { height: auto; }
    Prompt Horizontal { height: 1; background: $surface; }
    Prompt #mark { width: auto; padding: 0 1; color: $primary; text-style: bold; }
    Prompt Remark { height: auto; padding: 0 1; }
    Prompt #above { max-height: 9; display: none; }
    Prompt #below { min-height: 1; max-height: 5; }
    """

    def __init__(self, line: CommandLine) -> None:
        super().__init__()
        self.line, self.bar = line, KeyBar()
        self.above, self.below = Remark(id="above"), Remark(id="below")
        self.mark = Remark(Text("›"), id="mark")
        self.is_silent = True

    def compose(self) -> ComposeResult:
        yield self.above
        yield Horizontal(self.mark, self.line)
        yield self.below
        yield self.bar

    def say(self, message: str, style: str = "") -> None:
        self.is_silent = not message
        self.below.show(styled(message or " ", style))

    def offer(self, message: str, ways_out: Sequence[str]) -> None:
        """A refusal, and the numbered lines that could be played instead."""
        self.is_silent = False
        ways = (styled(f"{number} ", "key") + styled(way) for number, way in enumerate(ways_out, 1))
        self.below.show(styled(message + "\n", "bad") + Text("  ").join(ways))

    def show_suggestion(self, suggestion: Suggestion, with_keys: bool) -> None:
        """Say what Enter would do, unless a message is being shown."""
        if with_keys:
            self.line.suggested, self.line.placeholder = suggestion.to_change, suggestion.keys
        if self.is_silent:
            warning = f"⚠ {suggestion.warning} " if suggestion.warning else ""
            self.below.show(styled(warning, "bad") + styled(suggestion.text or " ", "key"))

    def show_choice(self, lines: Sequence[str], odds: str) -> None:
        """The plain lines that Enter would play, in one row."""
        self.below.show(
            fitted(
                styled(f"{odds} · " if odds else "", "key") + styled("; ".join(lines), "dim"),
                self.below.size.width,
            )
        )

    def show_hint(self, hint: Hint, odds: str = "", patient: bool = False) -> None:
        """A patient hint does not complain of a word that can still be completed."""
        if hint.warning:
            self.below.show(
                styled(f"⚠ {hint.warning}", "bad")
                + styled(f" {hint.problem or hint.text}{hint.catches}", "dim")
            )
            return
        text = styled(hint.text or " ", "good" if hint.complete else "dim")
        if hint.missing:
            text += styled(f" ‹{hint.missing}›", "warning")
        elif hint.problem and not patient:
            text = styled(hint.problem, "warning")
        chances = styled(hint.catches, "warning") + styled(f" · {odds}" if odds else "", "key")
        if not hint.state:  # Moves that the console has added are shown whole.
            text.truncate(max(1, self.below.size.width - chances.cell_len), overflow="ellipsis")
        self.below.show(text + chances)

    def show_above(self, text: Text | None) -> None:
        self.above.display = text is not None
        self.above.show(text or Text())

    def ask(self, so_far: Sequence[Line], question: str, then: Sequence[str] = ()) -> None:
        """`then` are the rolls that are due together with it."""
        told = [paragraphs(so_far[-3:])] if so_far else []
        later = (styled("  " + _("after that, {roll}").format(roll=each), "dim") for each in then)
        self.show_above(Text("\n").join([*told, styled(f"✎ {question}", "typed"), *later]))
        self.line.placeholder = self.line.suggested = ""
