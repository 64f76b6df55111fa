"""The start screen: the campaigns, each with its party, place and date, and the ways to begin."""

import asyncio
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import ClassVar, Literal, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList, Static

from app.campaign.cards import Campaign, Card, campaigns
from app.text.language import _, either, ngettext
from app.widgets.big_letters import big
from app.widgets.guided_app import GuidedApp
from app.widgets.key_bar import Key, KeyBar, on_screen
from app.widgets.picker import Item, Picker, narrowed
from app.widgets.styles import styled
from engine.core.spelling import printable

_TITLE = "Dračí doupě"


class Start(NamedTuple):
    what: Literal["new", "demo", "dungeon", "play", "review", "other language"]
    path: Path | None = None
    rules: str | None = None
    follows: Path | None = None


class Way(NamedTuple):
    """A row of the list."""

    to: Start | Campaign
    about: str = ""


def _ways(known: list[Campaign]) -> list[Item[Way]]:
    def evenings(n: int) -> str:
        return ngettext("{n} evening", "{n} evenings", n).format(n=n)

    resume = [
        Item(_("Resume {name}").format(name=c.name), Way(c), evenings(c.ends[0].evening)) for c in known
    ]
    fight = _("A ready party in a fight, with hints of what to type. It takes ten minutes.")
    dungeon = _("A whole adventure for the same party: thirteen rooms on two levels.")
    example = _("A played session, to step through with the arrow keys.")
    return [
        *resume[:1],
        Item(_("Demo"), Way(Start("demo"), fight)),
        Item(_("Demo dungeon"), Way(Start("dungeon"), dungeon)),
        Item(_("New session"), Way(Start("new"), _("An empty table, and the first evening of a campaign."))),
        *resume[1:],
        *(
            Item(title, Way(Start("review", Path(str(files("saves") / file))), example), _("an example"))
            for file, title in (
                ("basic.toml", _("Review basic rules")),
                ("house.toml", _("Review house rules")),
            )
        ),
        Item(either("Česky", "English"), Way(Start("other language"))),
    ]


def _details() -> ModuleType:
    return import_module("app.console.start_details")


def _presets() -> list[Item[Start]]:
    return [Item(name, Start("new", rules=key), text) for key, name, text in _details().presets()]


class FrontDoor(Picker[Way]):
    DEFAULT_CSS = """
    FrontDoor { background: $background; align: center top; }
    FrontDoor > * { width: 100%; max-width: 120; }
    FrontDoor #banner { height: auto; text-align: center; }
    FrontDoor Horizontal { height: 1fr; max-height: 24; }
    FrontDoor .frame { width: 1fr; height: 100%; padding: 0 1; border: round $primary; background: $surface; }
    FrontDoor #card { width: 1fr; height: 100%; padding: 0 1; border: round $frame; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "next_evening"),
        Binding("ctrl+r", "review"),
        Binding("escape", "app.quit"),
    ]

    def __init__(self) -> None:
        self.campaigns = campaigns()
        super().__init__("", _ways(self.campaigns), " ")
        self.box.border_subtitle = ""
        self.banner, self.card, self.bar = Static(id="banner"), Static(id="card"), KeyBar()

    def compose(self) -> ComposeResult:
        yield self.banner
        with Horizontal():
            with self.box:
                yield from (self.filter, self.options)
            yield self.card
        yield self.bar

    def on_resize(self) -> None:
        rows = big(_TITLE, 2 if self.size.width >= 110 and self.size.height >= 36 else 1) or []
        motto = _("An unofficial fan tool. Every command is saved as you play.")
        self.banner.update(
            Text("\n").join([*(styled(row, "key") for row in rows), Text(), styled(motto, "dim")])
        )

    def candidates(self, typed: str) -> list[Item[Way]]:
        """Single evenings are listed only when they are looked for."""
        ways: dict[Literal["play", "review"], str] = {
            "play": _("Resume {name}"),
            "review": _("Review {name}"),
        }
        single = [
            Item(template.format(name=card.name), Way(Start(what, Path(card.path)), printable(card.path)))
            for what, template in ways.items()
            for campaign in (self.campaigns if typed else ())
            for card in campaign.cards
            if what == "review" or campaign.cards[1:]
        ]
        return narrowed([*self.items, *single], typed)

    @property
    def campaign(self) -> Campaign | None:
        return item.value.to if (item := self.highlighted) and isinstance(item.value.to, Campaign) else None

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        keys, item = [Key("Esc", _("quit"), "app.quit")], self.highlighted
        if campaign := self.campaign:
            self.card.update(styled(campaign.name, "key"))
            show_card = partial(self._show_card, campaign)
            self.call_after_refresh(self.run_worker, show_card, exclusive=True, exit_on_error=False)
            keys[:0] = [
                Key("^N", _("next evening"), on_screen("next_evening")),
                Key("^R", _("review"), on_screen("review")),
            ]
        elif item:
            self.card.update(styled(item.text, "key") + styled(f"\n\n{item.value.about}"))
        self.bar.show_keys([Key("Enter", _("choose"), ""), *keys, Key("F1", _("help"), "app.guide")])

    async def _show_card(self, campaign: Campaign) -> None:
        lines = await asyncio.to_thread(lambda: _details().card_lines(campaign))
        if campaign is self.campaign:
            self.card.update(Text("\n").join(lines))

    def _start(self, title: str, starts: list[Item[Start]]) -> None:
        if starts[1:]:
            self.app.push_screen(Picker(title, starts), lambda start: self.app.exit(start) if start else None)
        else:
            self.app.exit(starts[0].value)

    def _start_from(self, cards: list[Card], start: Callable[[Card], Start]) -> None:
        items = [
            Item(c.name, start(c), f"{_('Evening {n}').format(n=c.evening)} · {c.played}") for c in cards
        ]
        self._start(_("Which evening"), items)

    def choose(self, item: Item[Way]) -> None:
        if isinstance(to := item.value.to, Campaign):
            self._start_from(to.ends, lambda card: Start("play", Path(card.path)))
        else:
            self._start(_("Rules"), _presets() if to.what == "new" else [Item("", to)])

    def action_next_evening(self) -> None:
        if campaign := self.campaign:
            self._start_from(
                campaign.ends, lambda c: Start("play", campaign.next_path(c), follows=Path(c.path))
            )

    def action_review(self) -> None:
        if campaign := self.campaign:
            latest_first = sorted(campaign.cards, key=lambda card: -card.evening)
            self._start_from(latest_first, lambda card: Start("review", Path(card.path)))


class StartApp(GuidedApp[Start]):
    def on_mount(self) -> None:
        self.push_screen(FrontDoor())
