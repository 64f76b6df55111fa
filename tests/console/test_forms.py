from tests.console.driving import console
from tests.support import Game


async def test_a_character_is_made_in_a_form_which_names_what_is_wrong():
    async with console(Game("basic").session) as gm:
        await gm.enter("new character", "Běta", "trpaslik", "warrior", "2", "16", "10", "17", "9", "8", "21")
        await gm.type("válečná sekyra, dyka")
        await gm.press("down")
        await gm.type("kozne")
        await gm.press("ctrl+s")
        assert "Did you mean “kožené”?" in gm.text
        await gm.press("ctrl+u")
        await gm.type("kožené")
        await gm.press("ctrl+s")
        assert (gm["Běta"]["attack"], gm["Běta"]["defence"], gm["Běta"]["hp"]) == (7, 3, 21)  # 4+2+1 racial


async def test_a_monster_is_made_and_edited_in_a_form():
    game = Game("basic")
    async with console(game.session) as gm:
        await gm.enter("new monster", "Drak", "6", "40", "dráp 7/+1, tlama 9/+3", "dráp, dráp, tlama", "8")
        await gm.press("ctrl+s")
        assert (gm["Drak"]["attack"], gm["Drak"]["damage"], gm["Drak"]["defence"]) == (7, 1, 8)
        await gm.press("f7", "down", "down", "end", "ctrl+u", "5", "5", "ctrl+s")
        assert gm["Drak"]["max_hp"] == 55
        assert game.creature("Drak").sheet.routine == ("dráp", "dráp", "tlama")


async def test_armour_is_assembled_in_a_form():
    async with console(Game("tactical", "add Borin").session, (100, 30)) as gm:
        await gm.enter("armour Borin")
        for piece in ("hauberk", "cuirass", "scale shirt"):
            await gm.press("ctrl+u")
            await gm.enter(piece)
        assert "cannot be worn over each other" in gm.text
        await gm.press("ctrl+s")
        assert "torso 6" in gm.text  # 3 of mail and 3 of plate


async def test_settings_switch_modules_and_refuse_what_cannot_work():
    game = Game("house")
    async with console(game.session) as gm:
        await gm.press("f8")
        await gm.enter("criticals")
        assert "criticals" not in game.state.rules
        await gm.press("ctrl+u")
        await gm.enter("shields")
        assert "does not work without “arms”" in gm.text
        await gm.press("ctrl+u")
        await gm.enter("basic-defence", "-2")
        assert gm.lines[-1] == "rules basic-defence=-2"
