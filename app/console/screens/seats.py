"""Each player's link, one at a time, as a QR code for their phone to scan."""

from typing import TYPE_CHECKING, ClassVar

import segno
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from app.audience.hosting import Link
from app.subjects.seats.answers import MODE_WORDS
from app.text.language import _
from app.widgets.picker import Dialog
from app.widgets.styles import styled

if TYPE_CHECKING:
    from app.console.console import Console

_INK = Style(color="#000000", bgcolor="#ffffff")
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_NAMES_SHOWN = 9


def qr_code(url: str) -> Text:
    """Two of its rows to a row of text. Dark on light in any theme, since not every camera inverts."""
    rows = [list(row) for row in segno.make_qr(url, error="L").matrix_iter(border=3)]
    pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
    lines = ("".join(_HALVES[halves] for halves in zip(upper, lower, strict=True)) for upper, lower in pairs)
    return Text("\n".join(lines), _INK, no_wrap=True)


class SeatsPage(Dialog[None]):
    PHONES_MAY_ACT = True
    DEFAULT_CSS = """
    SeatsPage > .frame { width: 80; height: auto; max-height: 100%; }
    SeatsPage Horizontal { height: auto; }
    SeatsPage #code { width: auto; margin-right: 2; }
    SeatsPage #about { width: 1fr; }
    SeatsPage #url { margin-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, "step(1)", priority=True) for key in ("down", "right", "tab")),
        *(Binding(key, "step(-1)", priority=True) for key in ("up", "left", "shift+tab")),
        Binding("enter", "start"),
        Binding("m", "mode"),
        Binding("r", "renew"),
        Binding("c", "copy"),
    ]

    def __init__(self, console: "Console", name: str | None) -> None:
        super().__init__()
        self.phones, self.chosen = console.phones, name
        self.box = self.frame(_("Phones"))
        self.code, self.about, self.url = Static(id="code"), Static(id="about"), Static(id="url")

    def compose(self) -> ComposeResult:
        with self.box:
            yield Horizontal(self.code, self.about)
            yield self.url

    def on_mount(self) -> None:
        self._draw()

    def on_phones_changed(self) -> None:
        self._draw()

    @property
    def _link(self) -> Link:
        links = self.phones.seats.links()
        return next((link for link in links if link.name == self.chosen), links[0])

    def _draw(self) -> None:
        seats = self.phones.seats
        self.code.display = self.url.display = seats.serving
        if not seats.serving:
            offer = _(
                "Each player can have their character on their own phone, and a television can show the "
                "table. They need only a browser, on the same network as this computer.\n\n"
                "It is plain HTTP, fit for a home network. Nothing listens until you press Enter."
            )
            self.about.update(Text(f"\n{offer}\n"))
            self.box.border_subtitle = styled(_("Enter starts serving · Esc close"))
            return
        link = self._link
        how = (
            _("{who} scans this. Whoever has the link plays the character.").format(who=link.name)
            if link.name
            else _("Open this on a television or in a video call. It only shows what players may see.")
        )
        rows = [
            Text(),
            *self._names(link),
            Text(),
            styled(how),
            Text(),
            styled(_(MODE_WORDS[seats.mode]), "dim"),
        ]
        self.code.update(qr_code(link.url))
        self.about.update(Text("\n").join(rows))
        self.url.update(styled(link.url, "typed"))
        self.box.border_subtitle = styled(_("↑↓ whose · c copy · r renew · m mode · Esc close"))

    def _names(self, chosen: Link) -> list[Text]:
        links = self.phones.seats.links()
        first = max(0, links.index(chosen) - _NAMES_SHOWN + 1)
        return [
            styled(f" {link.name or _('The table')} ", "chosen" if link == chosen else "party")
            + styled(f" ● {_('connected')}" if link.connected else "", "good")
            for link in links[first : first + _NAMES_SHOWN]
        ]

    def action_step(self, step: int) -> None:
        if self.phones.seats.serving:
            links = self.phones.seats.links()
            self.chosen = links[(links.index(self._link) + step) % len(links)].name
            self._draw()

    async def _manage(self, what: str, name: str = "") -> None:
        if not await self.phones.manage(what, name):
            self.dismiss()

    async def action_start(self) -> None:
        if self.phones.seats.serving:
            self.action_step(1)
        else:
            await self._manage("on")

    async def action_mode(self) -> None:
        if self.phones.seats.serving:
            modes = list(MODE_WORDS)
            await self._manage(modes[(modes.index(self.phones.seats.mode) + 1) % len(modes)])

    async def action_renew(self) -> None:
        if self.phones.seats.serving:
            await self._manage("renew", self._link.name)

    def action_copy(self) -> None:
        if self.phones.seats.serving:
            self.app.copy_to_clipboard(self._link.url)


def show(console: "Console", what: str = "", name: str | None = None) -> None:
    """`name` is whose link is shown first."""
    phones = console.phones
    serving = phones.seats.serving

    async def manage() -> None:
        if await phones.manage(what, name or "") and what in ("on", "renew") and phones.seats.serving:
            console.push_screen(SeatsPage(console, name))

    if not what or (what == "on" and serving):
        console.push_screen(SeatsPage(console, name))
    else:
        console.main_screen.call_later(manage)
