"""Every thing is one thing: it keeps its state wherever it goes, and is never copied or lost."""

import pytest

from app.audience.own_sheet import own_sheet
from app.views.sections import sheet_lines
from content.rows import read_row
from engine.core.sheets import Character
from tests.support import Game, owned


def piece(game, who, name):
    holder = game.json["purse"] if who == "purse" else game[who]
    (found,) = (thing for thing in holder["things"] if thing["name"] == name)
    return found


def has(game, who):
    return owned(game.state, game.creature(who))


def test_charges_go_with_their_own_wand():
    game = Game("basic", "add Vorok, Mira, Lira", "give Vorok, Mira detecting wand")
    game.do(*["use Vorok detecting wand"] * 3)
    his = piece(game, "Vorok", "detecting wand")["id"]
    game.do("give purse detecting wand from Vorok", "give Lira detecting wand from purse")
    hers = piece(game, "Lira", "detecting wand")
    assert (hers["id"], hers["charges"], piece(game, "Mira", "detecting wand")["charges"]) == (his, 9, 12)


def test_a_wand_that_is_bought_is_new():
    game = Game("basic", "add Vorok", "give Vorok detecting wand", "use Vorok detecting wand")
    game.do("sell Vorok detecting wand for 9 zl", "buy Vorok detecting wand for 9 zl")
    assert piece(game, "Vorok", "detecting wand")["charges"] == 12


def test_what_is_taken_off_is_packed():
    game = Game("basic", "add Borin", "unequip Borin shield")
    assert (piece(game, "Borin", "shield")["place"], game["Borin"]["items"]["shield"]) == ("pack", 1)


def test_arms_that_were_laid_aside_come_back_with_their_owner():
    game = Game("basic", "add Borin")
    before = game["Borin"]["things"]
    game.do("camp for 3 h", "dismiss Borin", "add Borin", "camp")
    assert sorted(map(str, game["Borin"]["things"])) == sorted(map(str, before))


def test_a_suit_that_is_handed_over_in_camp_stays_one():
    game = Game("basic", "add Vorok, Lira", "give Vorok chain mail +2", "equip Vorok chain mail +2")
    game.do("camp for 3 h", "give Lira chain mail +2 from Vorok", "camp")
    assert [has(game, who).get("chain mail +2", 0) for who in ("Vorok", "Lira")] == [0, 1]


@pytest.mark.parametrize(
    ("written", "coppers"),
    [("1,000 zl", 100_000), ("1.500 zl", 150_000), ("1 000 zl", 100_000), ("2 x 50 zl", 10_000)],
)
def test_a_sum_of_money_is_never_a_thing(written, coppers):
    game = Game("basic", "add Vorok, Lira", "add Ork", f"give Vorok {written}")
    game.do(f'edit Ork treasure "{written}"', "hurt Ork 99", "loot purse")
    assert (game["Vorok"]["coins"], game.json["purse"]["coins"], game["Vorok"]["items"]) == (
        coppers,
        coppers,
        {},
    )


@pytest.mark.parametrize(
    "written", ["3 rubíny po 50 zl", "3 rubíny (50 zl)", "3 rubíny worth 50", "3 rubíny celkem za 150 zl"]
)
@pytest.mark.parametrize("way", ["give Vorok {}", 'edit Ork treasure "{}"; hurt Ork 99; loot Vorok'])
def test_worth_stays_with_the_pieces(written, way):
    game = Game("basic", "add Vorok, Lira", "add Ork", *way.format(written).split("; "))
    game.do("give Lira 2 rubíny from Vorok", "sell Lira 2 rubíny")
    assert game["Lira"]["coins"] == 10_000


def test_coins_and_a_thing_with_a_worth_in_one_line():
    game = Game("basic", "add Vorok", "add Ork", "give Ork 20 zl, rope, ruby worth 50 zl", "hurt Ork 99")
    game.do("loot Vorok", "sell Vorok ruby, rope")
    assert game["Vorok"]["coins"] == 2000 + 5000 + 50 // 2


def test_no_limit_is_passed_by_adding_up():
    game = Game("basic", "add Vorok", "give Vorok 9999999 zl", "give Vorok 99999 torches")
    assert "more than" in game.refuses("give Vorok 2 zl")
    assert "more than" in game.refuses("give Vorok 2 torches")


def test_either_name_names_a_named_piece():
    game = Game("basic", "add Vorok, Borin", "add Ork", 'give Vorok long sword +2 "Skřetobijka"')
    game.do("equip Vorok skretobijka")
    assert (game["Vorok"]["weapon"], piece(game, "Vorok", "Skřetobijka")["place"]) == (
        "long sword +2",
        "hand",
    )
    assert "Skřetobijka" in game.do("attack Vorok Ork with Skřetobijka")
    game.do("give Borin long sword +2 from Vorok", "give Vorok Skřetobijka")
    assert ("long sword +2" in has(game, "Vorok"), "long sword +2" in has(game, "Borin")) == (True, False)
    assert game.reloaded().state == game.state


def test_a_sheet_names_its_pieces():
    written = {
        "name": "A",
        "race": "dwarf",
        "class": "warrior",
        "hp": 9,
        "weapons": "válečná sekera +2 „Sek, Sek“, dýka",
    }
    written |= dict.fromkeys(("str", "dex", "con", "int", "cha"), 10) | {"armour": 'kožená "Stará"'}
    sheet = read_row(Character, written, Game("basic").state.book)
    assert sheet.weapons == ("battle axe +2", "dagger")
    assert {(each.kind, each.name) for each in sheet.particulars} == {
        ("battle axe +2", "Sek, Sek"),
        ("leather", "Stará"),
    }


def test_an_edit_keeps_names_and_charges():
    game = Game("basic", "add Vorok", 'give Vorok detecting wand "Čmuchal"', "use Vorok Čmuchal")
    before = piece(game, "Vorok", "Čmuchal")
    game.do("edit Vorok weapons dagger", "edit Vorok str 9")
    assert piece(game, "Vorok", "Čmuchal") == before and before["charges"] == 11


def test_the_arms_of_the_beaten_are_listed_apart_and_taken_only_by_name():
    game = Game("basic", "add Vorok", "add orc chief", "add Ork", "fight", "hurt enemies 999", "finish")
    assert "battle axe" not in has(game, "Vorok")
    assert game.do("loot").endswith("by name: battle axe, chain mail, sabre")
    game.do("give Vorok chain mail")
    assert game.do("loot").endswith("by name: battle axe, sabre")


def test_a_weapon_is_taken_from_the_dead():
    game = Game("basic", "add Vorok", "add Ork", "hurt Ork 99", "give Vorok šavle from Ork")
    assert (has(game, "Vorok")["sabre"], game["Ork"]["things"]) == (1, [])
    assert "does not have" in game.refuses("give Vorok šavle from Ork")


def test_what_is_dropped_lies_there():
    game = Game("basic", "add Vorok, Lira", "give Vorok 2 ropes, 5 zl", "drop Vorok rope, 2 zl")
    assert game.do("loot") == "Loot: 2 zl, rope"
    game.do("give Lira rope")
    assert (has(game, "Vorok")["rope"], has(game, "Lira")["rope"], game.do("loot")) == (1, 1, "Loot: 2 zl")


def test_a_weapon_that_is_dropped_in_a_fight_comes_back_to_its_owner():
    game = Game("basic", "add Vorok, Lira", "add Ork", "fight dice 6 1")
    held = game["Vorok"]["things"][0]
    game.do("equip Vorok dagger drop", "hurt Ork 99", "finish Lira")
    assert piece(game, "Vorok", held["name"])["id"] == held["id"]


def test_silver_arrows_are_shot_by_name_and_hurt_as_silver():
    game = Game(
        "basic", "add Lira", "add Ork", "give Lira 20 arrows, 5 silver arrows", 'edit Ork vulnerability "D"'
    )
    plain = has(game, "Lira")["arrow"]
    game.do("attack Lira Ork range 10 dice 5 1")
    assert game["Ork"]["hp"] == 16
    assert "4 left" in game.do("attack Lira Ork with silver arrow range 10 dice 5 1")
    assert (game["Ork"]["hp"] < 16, has(game, "Lira")["silver arrow"], has(game, "Lira")["arrow"]) == (
        True,
        4,
        plain - 1,
    )


def test_every_sheet_shows_each_wand_with_what_is_left_of_it():
    game = Game("basic", "add Vorok", "give Vorok 2 detecting wands", "use Vorok detecting wand")
    vorok = game.creature("Vorok")
    for shown in (str(list(map(str, sheet_lines(game.state, vorok)))), str(own_sheet(game.state, vorok.id))):
        assert "11/12" in shown and "12/12" in shown


def test_item_drinks_a_potion():
    game = Game("basic", "add Vorok", "hurt Vorok 20", "give Vorok red cross")
    before = game["Vorok"]["hp"]
    game.do("item Vorok red cross")
    assert game["Vorok"]["hp"] > before and game["Vorok"]["items"] == {}
