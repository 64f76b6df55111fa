"""The bestiary's picker and the paste screen."""

from pathlib import Path

import pytest
from textual.events import Paste

from content.folder import own_folder
from engine.core.sheets import MONSTERS
from tests.console.driving import console
from tests.support import Game

SAMPLES = Path(__file__).parent.parent / "content" / "samples"


async def paste(gm, text):
    gm.app.post_message(Paste(text))
    await gm.pilot.pause()
    await gm.pilot.pause()


async def test_the_picker_shows_the_stat_block_and_adds_the_choice():
    async with console(Game("house").session) as gm:
        await gm.press("f2")
        await gm.type("válečný")
        assert "attack 5/+0 jaws" in gm.text
        await gm.press("right", "right", "left", "tab", "f2")
        await gm.type("goblin x3")
        assert "These figures are ours" in gm.text
        await gm.press("enter")
        await gm.enter("encounter")
        await gm.click("toll bridge")
        assert "3× Ork" in gm.text
        await gm.click("Add")
        assert gm.lines == ['add "war dog" x2 hidden', "add goblin x3", 'encounter "toll bridge"']


async def test_a_pasted_block_is_shown_as_read_and_added_in_one_step():
    game = Game("house")
    async with console(game.session) as gm:
        await paste(gm, "Bubák [/]\rŽvt: 2\rÚČ: (+1+4)=5 (hůl)\rOČ: 3\rDech: mrazivý\r")
        assert "attack 5/+0 hůl" in gm.text and "Line 5: “Dech: mrazivý”" in gm.text
        await gm.enter("x2")
        assert (gm["Bubák [/] 2"]["attack"], len(gm.lines)) == (5, 1)
        await paste(gm, "Nikdo\nŽvt: -\nÚČ: -")
        await gm.press("enter")
        assert "Refused: the block has no number" in gm.text and len(gm.lines) == 1


async def test_an_imported_file_is_kept_and_written_over_only_when_asked_twice():
    game = Game("house")
    async with console(game.session) as gm:
        for _again in range(2):
            await gm.enter(f"import {SAMPLES / 'stado.csv'}")
            assert "Read: 3" in gm.text
            await gm.press("f4")
        assert "F4" in gm.text and len(gm.lines) == 1
        await gm.press("f4")
        assert (len(list(own_folder().glob("*.toml"))), len(gm.lines)) == (3, 2)
        assert game.state.book[MONSTERS]["Říční rak"].defence == 7 and not game.state.creatures


@pytest.mark.parametrize(("key", "added"), [("enter", 2), ("escape", 0)])
async def test_a_command_typed_at_the_preview_goes_to_the_command_line(key, added):
    game = Game("house")
    async with console(game.session) as gm:
        await paste(gm, "Bubák\rŽvt: 2\rÚČ: 5\rOČ: 3\r\rHejkal\rŽvt: 3\rÚČ: 4\rOČ: 2\r")
        await gm.press(*"add Ork x3", key)
        assert (gm.line, len(game.state.creatures)) == ("add Ork x3", added)


async def test_a_count_in_dice_is_rolled():
    game = Game("house")
    async with console(game.session) as gm:
        await paste(gm, "3–4 močálníci\rŽvt: 2\rÚČ: 5\rOČ: 3\r")
        await gm.press("enter")
        assert len(game.state.creatures) in (3, 4)
