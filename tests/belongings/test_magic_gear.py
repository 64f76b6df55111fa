"""`NAME +N`. Vorok has STR +3; a long sword has strength 7 and damage −1."""

import pytest

from tests.fights import exchange, load, table
from tests.support import owned


def figures(game, name):
    return [game[name][key] for key in ("attack", "damage", "defence")]


def has(game, name):
    return owned(game.state, game.creature(name))


@pytest.mark.parametrize("rules", ["basic", "tactical"])
@pytest.mark.parametrize(
    ("typed", "more"),
    [
        ("válečná sekera +1", [1, 0, 0]),
        ("battle axe +2/+3", [2, 3, 0]),
        ('"battle axe -1"', [-1, 0, 0]),
        ("válečnou sekeru +1", [1, 0, 0]),
    ],
)
def test_a_weapons_bonus(rules, typed, more):
    plain, magic = (
        table(rules, "Vorok", f"give Vorok {name}", f"equip Vorok {name}") for name in ("battle axe", typed)
    )
    assert figures(magic, "Vorok") == [a + b for a, b in zip(figures(plain, "Vorok"), more, strict=True)]
    assert magic.reloaded().state == magic.state


def test_armour_and_a_shield_add_to_the_defence():
    game = table("basic", "Vorok", "equip Vorok chain mail +2", "equip Vorok štít +1")
    assert game["Vorok"]["defence"] == 5 + 2 + 1


def test_the_setting_adds_it_to_the_damage():
    game = table("basic,+magic-adds-damage", "Vorok", "equip Vorok long sword +2")
    assert figures(game, "Vorok")[:2] == [7 + 3 + 2, -1 + 2]


def test_it_is_a_term_and_hurts_what_only_magic_can():
    game = table(
        "basic",
        "Vorok",
        "add Duch hp 30 defence 0",
        "edit Duch vulnerability C",
        "attack Vorok Duch dice 1 1",
    )
    assert game["Duch"]["hp"] == 30
    assert "+ 1 magic" in game.do("equip Vorok long sword +1", "attack Vorok Duch dice 1 1")
    assert game["Duch"]["hp"] == 30 - ((7 + 3 + 1 + 1) - (0 + 1) - 1)


def test_the_bonus_goes_with_its_piece():
    game = table("basic", "Vorok, Lira", "give Vorok club +1, club", "give Lira club +1 from Vorok")
    assert (has(game, "Lira")["club +1"], "club +1" in has(game, "Vorok")) == (1, False)
    assert "no listed price" in game.refuses("sell Lira club")
    game.do("equip Lira club")
    assert game["Lira"]["weapon"] == "club +1"
    game.do("sell Lira club for 300 zl")
    assert "club +1" not in has(game, "Lira")


def test_after_with_a_bonus_is_the_modifier_unless_that_piece_is_carried():
    game = table("basic", "Vorok, Terč")
    assert game.session.read("attack Vorok Terč with long sword +1").values["modifier"] == 1
    game.do("give Vorok long sword +1")
    assert exchange(game, "attack Vorok Terč with long sword +1 +2 dice 1 1")[0] == 7 + 3 + 1 + 2 + 1


def test_two_magic_pieces_of_a_kind_must_be_told_apart():
    game = table("basic", "Vorok", "give Vorok club +1, club +2")
    assert "club +1, club +2" in game.refuses("equip Vorok club")


def test_a_magic_bow_shoots_the_ordinary_arrows():
    game = table("basic", "Vorok, Terč", "give Vorok krátký luk +1, 5 arrows")
    game.do("attack Vorok Terč with short bow")
    assert has(game, "Vorok")["arrow"] == 4


def test_a_file_may_name_it(tmp_path):
    game = table("basic", "")
    load(
        game,
        tmp_path,
        """[[character]]
        name = "Dorn"
        race = "human"
        class = "warrior"
        str = 11
        dex = 11
        con = 11
        int = 11
        cha = 11
        hp = 10
        weapons = ["dlouhý meč +1"]
        armour = "kožená zbroj +1"
        items = ["2 daggers +1"]""",
    )
    game.do("add Dorn")
    assert (figures(game, "Dorn"), game["Dorn"]["items"]) == ([7 + 1, -1, 3 + 1], {"dagger +1": 2})


def test_a_monster_takes_one_up():
    game = table("basic", "Ork", "equip Ork long sword")
    plain = game["Ork"]["attack"]
    game.do("equip Ork long sword +2")
    assert game["Ork"]["attack"] == plain + 2


def test_the_traits_of_armour_hold_while_it_is_worn(tmp_path):
    game = table("basic", "Vorok")
    rows = 'armours = [{ name = "scales", quality = 4 }]\n'
    rows += 'alchemy = [{ name = "scales", kind = "gear", traits = { harms = { fire = "1/2" } } }]'
    load(game, tmp_path, rows)
    game.do("give Vorok scales +1", "hurt Vorok 4 by fire", "equip Vorok scales +1", "hurt Vorok 4 by fire")
    assert game["Vorok"]["hp"] == 30 - 4 - 4 // 2
