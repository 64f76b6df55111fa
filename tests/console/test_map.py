from tests.console.driving import console
from tests.support import Game


async def test_tokens_are_placed_turned_and_moved_by_keys():
    game = Game("house", "add Vorok", "add Ork")
    async with console(game.session) as gm:
        await gm.press("f6", "right", "down", "enter", "tab", *["right"] * 3, "enter", "up", "w")
        assert (gm["Vorok"]["hex"], gm["Ork"]["hex"]) == ("b2", "e2")
        assert "Vo→" in gm.text
        assert "▒▒▒" in gm.text
        await gm.press("comma")
        assert "Or↙" in gm.text
        await gm.press("escape")
        await gm.enter("fight dice 6 1")
        await gm.press("f6")
        while gm.app.main_screen.table.way != "walk":
            await gm.press("g")
        assert {str(at) for at in gm.app.main_screen.panes.map.reach} >= {"c2", "d2"}
        assert "a2" not in map(str, gm.app.main_screen.panes.map.reach)  # behind him
        await gm.press("right", "right", "enter")
        assert (gm["Vorok"]["hex"], gm["Vorok"]["gait"]) == ("d2", "walk")


async def test_the_mouse_selects_moves_and_attacks():
    game = Game(
        "basic", "add Vorok", "add Ork", "map 8 6", "place Vorok b2", "place Ork e2", "fight dice 6 1"
    )
    async with console(game.session, (160, 45)) as gm:
        await gm.click("Vo→", shift=8)
        assert gm["Vorok"]["hex"] == "d2"
        await gm.click("Or←", button=3)
        assert gm.lines[-1] == "attack Vorok Ork"
