import pytest

from app.console.screens.form_hints import hint_for
from app.console.screens.form_layouts import LAYOUTS, UNASKED
from app.console.screens.row_form import RowForm
from app.text import language
from content.values import fields_of
from engine.core.abilities import Ability
from engine.core.effects import CONDITIONS, Condition
from engine.core.sheets import CHARACTERS, MONSTERS
from engine.magic.powers import ALCHEMY, SPELLS, Item, Spell
from engine.stunts.rows import Stunt
from tests.console.driving import console
from tests.encounters.later import later_game
from tests.support import Game

TALL = (80, 50)
DWARF = {"name": "Běta", "race": "trp", "class": "vál", "level": "4", "str": "16", "dex": "10", "con": "17"}
DWARF |= {"int": "9", "cha": "8", "hp": "31"}


async def go_to(gm, key):
    gm.app.screen.fields[key].take_focus()
    await gm.pilot.pause()


async def fill(gm, **texts):
    for key, text in texts.items():
        await go_to(gm, key)
        gm.app.focused.value = text
    await gm.pilot.pause()


async def add_part(gm, key, **texts):
    """Leaves its form open."""
    gm.app.screen.fields[key].query("PartLine").last().focus()
    await gm.press("enter")
    await fill(gm, **texts)


def under(gm, label):
    rows = gm.text.splitlines()
    return next(rows[at + 1] for at, row in enumerate(rows) if f"│ {label} " in row)


async def test_a_paper_sheet_is_typed_from_the_top_in_ordinary_czech():
    game = Game("basic")
    async with console(game.session) as gm:
        await gm.enter("nová postava", *DWARF.values(), "", "1900", "vál sek +1/+2, 2 dýky, lehkou kuši +1")
        await gm.enter("kožená +1", "", "20 šipek", "5 dní jídla, 3 poch, 4 šipky, klíč od sklepa", "12")
        await gm.press("ctrl+s")
    beta = game["Běta"]
    assert (beta["attack"], beta["damage"], beta["defence"]) == (4 + 2 + 1 + 1, 3 + 2, 3 + 1)
    assert (beta["hp"], beta["xp"], beta["coins"]) == (31, 1900, 1200)
    assert beta["items"] == {"ration": 5, "torch": 3, "klíč od sklepa": 1}
    sheet = game.sheet("Běta")
    assert sheet.weapons == ("battle axe +1/+2", "dagger", "dagger", "light crossbow +1")
    assert sheet.ammo == {"light crossbow": 24}


async def test_every_mistake_of_a_sheet_shows_under_its_field_and_nothing_is_lost():
    game = Game("basic", "add Vorok")
    async with console(game.session, TALL) as gm:
        await gm.enter("new character")
        wrong = {
            "name": "Vorok",
            "race": "dwraf",
            "dex": "[b]x",
            "cha": "",
            "weapons": "vál",
            "coins": "3 zz",
        }
        await fill(gm, **DWARF | wrong)
        assert "Fill this in" not in gm.text
        await gm.press("ctrl+s")
        assert "Vorok" in under(gm, "name") and "Did you mean “dwarf”?" in under(gm, "race")
        assert "“[b]x” is not a whole number" in under(gm, "dex") and "Fill this in" in under(gm, "cha")
        assert "war hammer" in under(gm, "weapons") and "3 zz" in under(gm, "coins")
        await gm.press("escape")
        assert "Esc again" in gm.text
        await fill(gm, **DWARF, weapons="", coins="")
        await gm.press("ctrl+s")
    assert game["Běta"]["hp"] == 31


async def test_things_of_the_gms_are_not_taken_for_beginnings_when_quoted_or_already_there():
    game = Game("basic", "add Vorok", 'give Vorok "luc"')
    async with console(game.session) as gm:
        await gm.enter("edit Vorok")
        await fill(gm, items='luc, "poch", křes')
        await gm.press("ctrl+s")
    assert game["Vorok"]["items"] == {"luc": 1, "poch": 1, "tinderbox": 1}


async def test_creating_shows_every_mistake():
    game = Game("basic")
    async with console(game.session) as gm:
        await gm.enter("create", "dwarf", "warrior")
        await fill(gm, str="x", level="0", alignment="zákonné d")
        await gm.press("ctrl+s")
        assert (
            "Fill this in" in under(gm, "name") and "“x”" in under(gm, "str") and "99" in under(gm, "level")
        )
        await fill(gm, name="Běta", str="16", level="", hp="9")
        await gm.press("ctrl+s")
    sheet = game.sheet("Běta")
    assert (sheet.strength, sheet.hp, sheet.alignment) == (16, 9, "lawful good")


async def test_a_spell_is_made_in_czech_cast_and_kept():
    language.use("cs")
    game = Game("basic", "add Mira", "add Ork")
    async with console(game.session, TALL) as gm:
        await gm.enter("nové kouzlo Ledová koule")
        await fill(gm, mana="4", range="10", lasts="2 kla", effect="obr 9 nic/2k6 mráz a zpomlený")
        assert "„zpomlený“" in under(gm, "účinek")
        await fill(gm, effect="obr 9 nic/2k6 mráz a zpomalený a útok -2")
        assert "proti 9" in under(gm, "účinek")
        await gm.press("ctrl+s")
        assert "2 kla" in under(gm, "trvání")
        await fill(gm, lasts="2 kola")
        await gm.press("ctrl+s")
    game.do("cast Mira ledová koule Ork force dice 1 1 5", "hurt Ork 4 by fire")
    assert (game["Ork"]["hp"], game["Ork"]["conditions"]) == (16 - 5 - 4, ["slowed", "hampered"])
    assert game.creature("Ork").effect("hampered").mods["attack"] == -2
    spell = game.state.book[SPELLS]["Ledová koule"]
    assert game.reloaded().state == game.state
    game.do("undo", "undo", "undo")
    assert "Ledová koule" not in game.state.book[SPELLS]
    game.do("redo", "uschovej led")
    assert later_game().state.book[SPELLS]["Ledová koule"] == spell


async def test_a_known_spell_is_changed_or_copied_but_never_written_over_by_chance():
    game = Game("basic")
    async with console(game.session) as gm:
        await gm.enter("new spell", "modré blesky")
        await gm.press("ctrl+s")
        assert "already" in gm.text
        await gm.press("escape", "escape")
        await gm.enter("new spell modré blesky")
        await fill(gm, name="red bolts", mana="5")
        await gm.press("ctrl+s")
        await gm.enter("new spell red bolts")
        await fill(gm, effect="")
        await gm.press("ctrl+s")
    blue, red = (game.state.book.find(SPELLS, name) for name in ("modré blesky", "red bolts"))
    assert (blue.mana, len(blue.effects), red.mana, red.more, red.effects) == (3, 1, 5, 2, ())


async def test_a_magic_sword_is_made_from_an_ordinary_one():
    game = Game("basic", "add Vorok", "add Ork")
    async with console(game.session, TALL) as gm:
        await gm.enter("new item Žihadlo")
        await fill(gm, price="15", kind="gear", effect="attack +3")
        await gm.press("ctrl+s")
        assert "Name the weapon" in under(gm, "base")
        await fill(gm, base="šav")
        await gm.press("ctrl+s")
    game.do("keep Žihadlo")
    later = later_game("add Vorok", "add Ork", "give Vorok Žihadlo", "use Vorok Žihadlo")
    log = later.do("attack Vorok Ork dice 1 1")
    assert "4 weapon" in log and "3 Žihadlo" in log
    assert later.state.book[ALCHEMY]["Žihadlo"].price == 1500


async def test_a_condition_is_made():
    game = Game("basic", "add Vorok", "add Ork")
    async with console(game.session) as gm:
        await gm.enter("new condition", "webbed", "defence -1", "2", "hel", "", "", "y")
        await gm.press("ctrl+s")
    row = game.state.book[CONDITIONS]["webbed"]
    assert (row.mods, row.rounds, row.does, row.obvious) == ({"defence": -1}, 2, ("held",), True)


async def test_a_monster_gets_abilities_and_they_are_edited():
    game = Game("basic", "add Vorok")
    full = game["Vorok"]["hp"]
    async with console(game.session, TALL) as gm:
        await gm.enter("new monster", "Saň", "6", "40", "tlama 9")
        await add_part(gm, "abilities", name="dech", effect="obr 20 4", follows="tlma")
        await gm.press("ctrl+s", "ctrl+s")
        assert "“tlama”?" in gm.text
        await go_to(gm, "abilities")
        await gm.press("enter")
        await fill(gm, follows="")
        await gm.press("ctrl+s", "ctrl+s")
        await gm.enter("edit Saň")
        await go_to(gm, "abilities")
        await gm.press("enter")
        await fill(gm, effect="obr 20 6")
        await gm.press("ctrl+s", "ctrl+s")
    game.do("use Saň dech Vorok dice 1")
    assert game["Vorok"]["hp"] == full - 6


@pytest.mark.parametrize("kind", [Spell, Item, Condition, Stunt, Ability])
def test_every_field_has_a_hint(kind):
    keys = LAYOUTS[kind].first.split() if LAYOUTS[kind].only else fields_of(kind)
    assert [key for key in keys if key not in (*UNASKED, "name") and not hint_for(kind, key)] == []
    assert len(LAYOUTS[kind].first.split()) <= 10


async def test_a_monster_is_made_and_edited_in_a_form():
    game = Game("basic")
    async with console(game.session) as gm:
        await gm.enter("new monster", "Drak", "6", "40", "dráp 7/+1, tlama 9/+3", "dráp, dráp, tlama", "8")
        await gm.press("ctrl+s")
        assert (gm["Drak"]["attack"], gm["Drak"]["damage"], gm["Drak"]["defence"]) == (7, 1, 8)
        await gm.press("f7", "down", "down", "end", "ctrl+u", "5", "5", "ctrl+s")
        assert gm["Drak"]["max_hp"] == 55
        assert game.sheet("Drak").routine == ("dráp", "dráp", "tlama")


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


@pytest.mark.parametrize("lang", ["en", "cs"])
async def test_what_a_form_shows_of_any_row_reads_back_the_same(lang):
    language.use(lang)
    state = Game("basic").state
    rows = [row for chart in (SPELLS, ALCHEMY, CONDITIONS) for row in state.book[chart].values()]
    rows += [state.book[CHARACTERS][name] for name in ("Vorok", "Lira", "Bodo", "Borin")]
    abilities = [ability for monster in state.book[MONSTERS].values() for ability in monster.abilities]
    async with console(Game("basic").session):
        for row in (*rows, *abilities):
            form = RowForm(state, type(row), row)
            form.edits = lambda form=form: {
                key: text for key, text in form.before.items() if text and key != "effect"
            }
            read, faults = form.read()
            assert (read, faults) == (row, {})
