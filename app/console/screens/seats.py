"""Each player's link, one at a time, as a QR code for their phone to scan."""

from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from app.audience.hosting import Link, Reach
from app.console.qr_code import qr_code
from app.subjects.seats.answers import MODE_WORDS
from app.text.language import _
from app.widgets.picker import Dialog
from app.widgets.styles import fitted, styled
from engine.core.spelling import printable

if TYPE_CHECKING:
    from app.console.console import Console

_FRAME_AND_LINK = 3
"""The rows that the code cannot have."""
_WORDS = 37
"""The columns of the words beside the code."""
_FRAME_AND_WORDS = _WORDS + 6


def _address_in_words(reach: Reach) -> Text:
    adapter = f" · {printable(reach.adapter)}" if reach.adapter else ""
    return styled(reach.host, "strong") + styled(adapter, "dim")


def _what_to_try(reach: Reach) -> list[Text]:
    """Advice for as long as no phone has connected."""
    if reach.was_reached:
        return []
    if reach.is_fixed:
        advice = [_("Only this address is served. “--serve 8737” serves them all.")]
    elif not reach.adapter:
        return [styled(_("This computer is on no network. Join the Wi-Fi, and press “a”."), "warning")]
    else:
        advice = [_("Press “a” for another address.")] if reach.others else []
    advice += [_("Use the same Wi-Fi, not a guest one."), _("Let drd through the firewall.")]
    return [styled(_("No phone has connected yet. Try:"), "warning"), *map(styled, advice)]


class AllLinks(Dialog[None]):
    """Every link as plain text, for a terminal that has no clipboard."""

    PHONES_MAY_ACT = True
    DEFAULT_CSS = """
    AllLinks > .frame { width: 80; height: auto; max-height: 100%; }
    AllLinks VerticalScroll { height: auto; max-height: 20; }
    """

    def __init__(self, links: list[Link]) -> None:
        super().__init__()
        self._links = links

    def compose(self) -> ComposeResult:
        how = _("Drag over a link with Shift held (Fn in macOS Terminal, Option in iTerm2), or type it.")
        rows = [styled(how, "dim")]
        for link in self._links:
            rows += [styled(link.name or _("The table"), "party"), styled(link.url, "typed")]
        with self.frame(_("All the links"), _("Esc close")), VerticalScroll():
            yield Static(Text("\n").join(rows))


class SeatsPage(Dialog[None]):
    PHONES_MAY_ACT = True
    DEFAULT_CSS = """
    SeatsPage > .frame { width: 80; height: auto; max-height: 100%; }
    SeatsPage Horizontal { height: auto; }
    SeatsPage #code { width: auto; margin-right: 2; }
    SeatsPage #about { width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, "step(1)", priority=True) for key in ("down", "right", "tab")),
        *(Binding(key, "step(-1)", priority=True) for key in ("up", "left", "shift+tab")),
        Binding("enter", "start"),
        Binding("m", "mode"),
        Binding("r", "renew"),
        Binding("c", "copy"),
        Binding("a", "next_address"),
        Binding("l", "all_links"),
    ]

    def __init__(self, console: "Console", name: str | None) -> None:
        super().__init__()
        self.gm_console, self.phones, self.chosen = console, console.phones, name
        self.box = self.frame(_("Phones"))
        self.code, self.about, self.url = Static(id="code"), Static(id="about"), Static(id="url")

    def compose(self) -> ComposeResult:
        with self.box:
            yield Horizontal(self.code, self.about)
            yield self.url

    def on_mount(self) -> None:
        if self.phones.seats.serving:
            with self.gm_console.notifying_errors("seats"):
                self.phones.seats.find_addresses()
        self._draw()

    def on_resize(self) -> None:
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
        link, (width, height) = self._link, self.app.size
        code = qr_code(link.url, width - _FRAME_AND_WORDS, height - _FRAME_AND_LINK)
        self.box.styles.width = code.split()[0].cell_len + _FRAME_AND_WORDS
        words = self._words(link)
        names = self._names(link, max(1, height - _FRAME_AND_LINK - len(words)))
        self.code.update(code)
        self.about.update(Text("\n").join([*names, *words]))
        self.url.update(styled(link.url, "typed"))
        self.box.border_subtitle = styled(
            _("↑↓ whose · a address · l links · c copy · r renew · m mode · Esc close")
        )

    def _words(self, link: Link) -> list[Text]:
        """The rows under the names, already wrapped."""
        seats = self.phones.seats
        how = (
            _("{who} scans this. Whoever has the link plays the character.").format(who=link.name)
            if link.name
            else _("Open this on a television or in a video call. It only shows what players may see.")
        )
        paragraphs = [
            Text(),
            styled(how),
            styled(_(MODE_WORDS[seats.mode]), "dim"),
            Text(),
            fitted(_address_in_words(seats.reach), _WORDS),
            *_what_to_try(seats.reach),
        ]
        return [row for paragraph in paragraphs for row in paragraph.wrap(self.app.console, _WORDS)]

    def _names(self, chosen: Link, most: int) -> list[Text]:
        links = self.phones.seats.links()
        first = max(0, links.index(chosen) - most + 1)
        return [
            styled(f" {link.name or _('The table')} ", "chosen" if link == chosen else "party")
            + styled(f" ● {_('connected')}" if link.connected else "", "good")
            for link in links[first : first + most]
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
            self.notify(_("Copied, if this terminal allows it. If not, press “l”."), markup=False)

    def action_next_address(self) -> None:
        if self.phones.seats.serving:
            with self.gm_console.notifying_errors("seats"):
                self.phones.seats.try_next_address()
            self.phones.seats_changed()

    def action_all_links(self) -> None:
        if self.phones.seats.serving:
            self.app.push_screen(AllLinks(self.phones.seats.links()))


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
