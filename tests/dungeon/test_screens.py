"""The console, the players' screen and the export in a dungeon."""

import pytest

from app.export.document import gm_document
from app.export.html import as_html
from app.review.timeline import Timeline
from app.review.viewer import ReviewApp
from tests.console.driving import console, screen_text
from tests.dungeon.support import TOMB, delve, plan, state
from tests.support import Game


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_the_arrows_and_a_click_walk_and_one_key_reads(size):
    game = delve(TOMB.replace("Cold ashes.", "Cold [/] ashes."))
    async with console(game.session, size) as gm:
        await gm.press("f6", *["right"] * 4)
        assert (gm["Vorok"]["hex"], state(game)["room"]) == ("g3", 2)
        assert "2. Guardroom" in gm.text and "Cold [/] ashes." in gm.text and "Round" not in gm.text
        await gm.press("escape", "ctrl+r")
        assert gm.lines[-1] == "read"
        await gm.click("1 ·" if size[0] == 80 else "1   ·")
        assert gm["Vorok"]["hex"] == "b2"
        await gm.enter("fight")
        assert "Round 1" in gm.text


async def test_a_scout_keeps_the_arrows_while_it_is_selected():
    game = delve()
    async with console(game.session) as gm:
        await gm.press("tab", "f6", "shift+right", "o", "down")
        assert gm.lines[-1] == "go south only Bodo"
        assert gm["Vorok"]["hex"] == "c3"


async def test_the_map_follows_the_party_and_zooms_out_to_the_whole_level():
    game = delve(plan("@" + "." * 298 + ">", *["." * 300] * 299), "place party km300")
    async with console(game.session) as gm:
        assert "Vo" in gm.text.split("Party")[1] and "300" in gm.text
        await gm.press("f6", "z", "z", "z")
        window = gm.app.main_screen.panes.map.window
        assert (window.corner, window.columns, window.rows) == ((0, 0), 300, 300)
        assert "@" in gm.text


async def test_a_small_map_leaves_the_log_its_room():
    async with console(Game("house", "add Vorok", "encounter goblin ambush").session, (160, 45)) as gm:
        panes = gm.app.main_screen.panes
        assert panes.dice_log.size.width > 80 and panes.map.size.height >= 11 and panes.sheet.display


def test_the_export_draws_the_map_and_the_way_as_text_that_stays_text():
    game = delve(TOMB.replace('"Tomb"', '"Tomb"\ncs = "x"').replace("Guardroom", "<b>"), "go 2", "leave")
    page = as_html(gm_document("x", game.session.history))
    assert 'class="way" d="M28 24 42 24 56 24 70 24 84 24"' in page  # From c3 to g3, 14 to a hex
    assert ">S</text>" in page and "<b>" not in page


async def test_a_review_shows_the_map_and_the_key_as_they_were():
    session = delve(TOMB, "go 2", "leave").session
    app = ReviewApp(session.path, session.header, Timeline(session.history))
    async with app.run_test(size=(120, 36)) as pilot:
        await pilot.press("end")
        assert "Treasure" not in screen_text(app)
        await pilot.press("left")
        await pilot.pause()
        assert "Treasure 12 zl" in screen_text(app) and "G1" in screen_text(app)
