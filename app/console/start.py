"""The start screen."""

from datetime import datetime
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple

from app.session import recent
from app.text.glossary import row_name
from app.text.language import _, either
from app.widgets.base_app import BaseApp
from app.widgets.picker import Item, Picker
from app.widgets.styles import styled
from content.rulebook import RULEBOOK
from engine.core.ruleset import DEFAULT_PRESET, PRESETS, RULE_NAMES
from engine.core.spelling import printable


class Start(NamedTuple):
    what: Literal["new", "demo", "play", "review"]
    path: Path | None = None
    rules: str | None = None


def _beginnings() -> list[Item[Start]]:
    sessions = recent.recent_sessions()
    examples = sorted(Path(str(files("saves"))).glob("*.toml"))

    def each(what: Literal["play", "review"], template: str, paths: list[Path]) -> list[Item[Start]]:
        return [
            Item(printable(template.format(name=p.stem)), Start(what, p), printable(_when_and_where(p)))
            for p in paths
        ]

    resume = each("play", _("Resume {name}"), sessions)
    return [
        *resume[:1],
        Item(_("Demo"), Start("demo"), _("a ready party and fight, with hints")),
        Item(_("New session"), Start("new"), _("an empty table")),
        *resume[1:],
        *each("review", _("Review {name}"), sessions),
        *(
            Item(_("Review {name}").format(name=p.stem), Start("review", p), _("an example"))
            for p in examples
        ),
    ]


def _when_and_where(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}  {path.parent}"


def _presets() -> list[Item[Start]]:
    rows = [RULEBOOK[RULE_NAMES][name] for name in sorted(PRESETS, key=lambda name: name != DEFAULT_PRESET)]
    return [Item(row_name(row), Start("new", rules=row.name), either(row.text, row.text_cs)) for row in rows]


class StartApp(BaseApp[Start]):
    def on_mount(self) -> None:
        self._offer()

    def _offer(self) -> None:
        picker = Picker("drd · Dračí doupě", _beginnings())
        picker.remark.update(styled(_("An unofficial fan tool. Every command is saved as you play."), "dim"))
        self.push_screen(picker, self._chosen)

    def _chosen(self, choice: Start | None) -> None:
        if choice and choice.what == "new":
            self.push_screen(Picker(_("Rules"), _presets()), lambda c: self.exit(c) if c else self._offer())
        else:
            self.exit(choice)
