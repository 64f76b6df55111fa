"""A picture of the seats screen can be scanned, also where the rows of text do not touch."""

from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image, ImageDraw, ImageFilter

from app.seats import service
from tests.seats.serving import FIGHT, serving_console
from tests.support import Game

WIDTH, HEIGHT = 14, 28
"""The pixels of a glyph."""
INK = {"▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT), "█": (0, HEIGHT)}
GAPS = [(0, 0), (4, 0), (8, 0), (0, 6), (5, 1), (3, 3)]
"""The pixels above and below a row's glyphs, which have only the background's colour."""
LONGEST = "http://192.168.100.200:8737/Zk3vQ0b_XyT7-aLm9PqRsw"


@pytest.fixture(autouse=True)
def one_link(monkeypatch):
    """The longest link that a home network gives, and the same code on every run."""
    origin, _slash, token = LONGEST.rpartition("/")
    monkeypatch.setattr(service, "origin", lambda host, port: origin)
    monkeypatch.setattr("app.seats.links.secrets", SimpleNamespace(token_urlsafe=lambda size: token))


def photograph(app, above=0, below=0):
    """Draw the screen's backgrounds and block glyphs, a little out of focus."""
    strips, row = app.screen._compositor.render_strips(), above + HEIGHT + below
    picture = Image.new("RGB", (WIDTH * app.size.width, row * len(strips)))
    draw = ImageDraw.Draw(picture)
    for y, strip in enumerate(strips):
        cells = [(glyph, segment.style) for segment in strip for glyph in segment.text]
        for x, (glyph, style) in enumerate(cells):
            left, right, top = x * WIDTH, (x + 1) * WIDTH - 1, y * row
            draw.rectangle((left, top, right, top + row - 1), style.bgcolor.get_truecolor())
            if glyph in INK:
                start, end = (top + above + edge for edge in INK[glyph])
                draw.rectangle((left, start, right, end - 1), style.color.get_truecolor())
    return picture.convert("L").filter(ImageFilter.GaussianBlur(1))


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (120, 42)])
async def test_the_code_scans_whatever_the_gaps_and_has_its_quiet_zone(size):
    async with serving_console(Game("basic", *FIGHT).session, size) as (gm, _phones):
        await gm.enter("seats")
        assert LONGEST in gm.text
        for gaps in GAPS:
            assert [code.text for code in zxingcpp.read_barcodes(photograph(gm.app, *gaps))] == [LONGEST], (
                gaps
            )
        picture = photograph(gm.app)
    (code,) = zxingcpp.read_barcodes(picture)
    first, last = code.position.top_left, code.position.bottom_right
    module = round((last.x - first.x) / 29)
    assert module == (2 * WIDTH if size[1] > 40 else WIDTH)
    zone = 4 * module - 4  # Less the blur.
    ImageDraw.Draw(picture).rectangle((first.x - 4, first.y - 4, last.x + 4, last.y + 4), 255)
    darkest, _lightest = picture.crop(
        (first.x - zone, first.y - zone, last.x + zone, last.y + zone)
    ).getextrema()
    assert darkest > 240
