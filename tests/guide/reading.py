"""The guide's pages as their examples, and a reader who types them into the console."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from markdown_it import MarkdownIt
from textual.events import Paste

from app.cli import drd
from app.commands.requests import Refused

GUIDE = Path(__file__).parents[2] / "content/guide"
PAGES = sorted(page.stem for page in (GUIDE / "en").glob("*.md"))
ACCEPTED_WITH_ENTER = ("Paste", "Amendment")


def tokens(page, name):
    return MarkdownIt("commonmark").enable("table").parse((GUIDE / name / f"{page}.md").read_text("utf-8"))


def examples(page, name):
    """Each as its kind and its text: a typed `line`, pasted `text`, a `markdown` file or an `sh` call."""
    found = []
    for block in (token for token in tokens(page, name) if token.type == "fence"):
        if block.info in ("text", "markdown"):
            found.append((block.info, block.content))
        elif block.info == "sh":
            found += [("sh", call) for call in block.content.splitlines()]
        else:
            found += [("line", re.fullmatch(r"› (.+?)(  .*)?", row)[1]) for row in block.content.splitlines()]
    return found


class Reader:
    def __init__(self, gm, monkeypatch):
        self.gm, self.document, self.refusals = gm, "", []
        show = gm.app.dispatcher._show

        def noting_refusals(outcome):
            self.refusals += [outcome.message] if isinstance(outcome, Refused) else []
            show(outcome)

        monkeypatch.setattr(gm.app.dispatcher, "_show", noting_refusals)

    @property
    def dialog(self):
        return "" if self.gm.app.screen is self.gm.app.main_screen else type(self.gm.app.screen).__name__

    async def follow(self, kind, text):
        """Do as the example says, and return the dialog that it has opened."""
        if kind == "markdown":
            self.document = text
        elif kind == "sh":
            words = shlex.split(text.partition(" > ")[0])
            assert CliRunner().invoke(drd, [*words[1:], "--help"]).exit_code == 0, text
        elif kind == "text":
            self.gm.app.post_message(Paste(text))
            await self.gm.press()
            await self.gm.press()
        else:
            if text.endswith(".md"):
                Path(text.split()[-1]).write_text(self.document, encoding="utf-8")
            await self.gm.enter(text)
        while self.gm.app.main_screen.guide.gm_question:
            await self.gm.press("enter")
        if opened := self.dialog:
            await self.gm.press("enter" if opened in ACCEPTED_WITH_ENTER else "escape")
        return opened
