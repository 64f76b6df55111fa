import pytest

from content.files import load_text
from engine.core.events import replay
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.creatures.load import carried
from tests.support import Game


def sheet(game, name):
    return game.sheet(name)


def weight(game, name):
    return carried(game.state, game.creature(name))


def loaded(keys):
    state = Game("basic").state
    return replay(state, load_text(f'[[monster]]\nname = "Pedlar"\n{keys}', state)).book.loaded["monster"][
        "Pedlar"
    ]


@pytest.mark.parametrize(
    ("written", "coppers"),
    [
        ('"3 zl 5 st 2 md"', 352),
        ('"3 gp, 5 sp and 2 cp"', 352),
        ('"1,5 zlatých"', 150),
        ('"1 200 zl."', 120_000),
        ('"12 Měďáků"', 12),
        ("12", 1200),
        ("2.5", 250),
        ("{ zl = 3, st = 5 }", 350),
        ('["3 zl", "5 st"]', 350),
        ('""', 0),
    ],
)
def test_a_file_takes_money_as_people_write_it(written, coppers):
    assert loaded(f"coins = {written}").coins == coppers


@pytest.mark.parametrize(
    "written",
    [
        '["provaz", "3 pochodně", "old map"]',
        '["Rope", "torch x3", "old map"]',
        '["rope", "torch", "torch", "torch", "old map"]',
        '["rope", { torch = 3 }, "old map"]',
        '{ provaz = 1, "POCHODEŇ" = 3, "old map" = 1, mirror = 0 }',
        '"rope, torch: 3; old map"',
        '"rope, torch 3, old map"',
        '"1x rope, torch (3), old map"',
    ],
)
def test_a_file_takes_items_as_a_list_a_table_or_a_line(written):
    assert loaded(f"items = {written}").items == {"rope": 1, "torch": 3, "old map": 1}


@pytest.mark.parametrize(
    "keys",
    [
        'coins = "lots"',
        "coins = -3",
        "coins = true",
        'coins = "0,5 md"',
        "items = 3",
        "items = [[1]]",
        'items = { rope = "two" }',
        "items = { rope = -1 }",
        'items = [""]',
    ],
)
def test_nonsense_in_a_file_names_its_key(keys):
    with pytest.raises(Refusal) as refused:
        loaded(keys)
    assert refused.value.details["key"] == keys.split()[0]


def test_money_reads_back_as_it_is_written():
    assert all(Coins.parse(str(Coins(coppers))) == coppers for coppers in (0, 7, 10, 100, 123_456))


def test_an_edit_leaves_the_purse_as_it_was():
    game = Game("basic", "add Vorok", "give Vorok 3 zl 2 md, 10 arrows", "edit Vorok notes tall")
    assert (sheet(game, "Vorok").coins, sheet(game, "Vorok").items) == (302, {"arrow": 10})


def test_buying_pays_the_listed_price_and_adds_the_weight():
    game = Game("basic", "add Lira", "give Lira 50 zl")
    before = weight(game, "Lira")
    game.do("kup Lira šavle, 3 pochodně, 20 šípů")
    lira = sheet(game, "Lira")
    assert lira.coins == 5000 - 3200 - 3 - 20
    assert (lira.weapons[-1], lira.items, lira.ammo) == ("sabre", {"torch": 3}, {"long bow": 20})
    assert weight(game, "Lira") == before - 50 + (17 + 7 + 7) + 40 + 30 + 40
    assert game.reloaded().state == game.state


def test_nobody_buys_on_credit_or_at_no_price():
    game = Game("basic", "add Lira", "give Lira 1 zl")
    assert "has 1 zl, and this takes 32 zl" in game.refuses("buy Lira sabre")
    assert "no listed price" in game.refuses("buy Lira a pony")
    game.do("buy Lira a pony for 8 st")
    assert (sheet(game, "Lira").coins, sheet(game, "Lira").items) == (20, {"a pony": 1})


def test_free_text_may_hold_a_keyword_and_be_given_a_weight():
    game = Game("basic", "add Vorok", "give Vorok a letter from the king", 'give Vorok "ro" x2')
    before = weight(game, "Vorok")
    game.do("give Vorok idol weight 120", "take Vorok letter")
    assert sheet(game, "Vorok").items == {"ro": 2, "idol": 1}
    assert weight(game, "Vorok") == before + 120


@pytest.mark.parametrize("thing", ["0 torches", "-5 zl", "torch x100000", "unarmed", "x" * 61, '"a" "b" "c"'])
def test_an_impossible_thing_is_refused(thing):
    assert "unexpected error" not in Game("basic", "add Vorok").refuses(f"give Vorok {thing}")


@pytest.mark.parametrize("thing", ['3 torches, 1,5 zl, "dice", arrow x1', "kožené, dopis od krále x2"])
def test_the_line_in_full_means_the_same(thing):
    session = Game("basic", "add Vorok").session
    reading = session.read(f"give Vorok {thing}")
    assert reading.order is not None
    assert session.read(reading.english).order == reading.order


def test_handing_over_moves_a_thing_and_leaves_the_hand_empty():
    game = Game("basic", "add Vorok, Borin", "give Borin long sword from Vorok")
    assert sheet(game, "Vorok").weapons == ("unarmed", "dagger")
    assert sheet(game, "Borin").weapons == ("broadsword", "long sword")
    assert "does not have" in game.refuses("give Borin long sword from Vorok")


def test_a_second_armour_is_carried_and_a_change_loses_neither():
    game = Game("basic", "add Borin")
    before = weight(game, "Borin")
    game.do("give Borin chain mail")
    assert (sheet(game, "Borin").armour, weight(game, "Borin")) == ("leather", before + 270)
    game.do("equip Borin chain mail")
    assert weight(game, "Borin") == before + 270
    game.do("sell Borin leather", "take Borin chain mail")
    assert (sheet(game, "Borin").armour, sheet(game, "Borin").coins) == ("", 1000)
    assert weight(game, "Borin") == before - 145 + 10


def test_load_and_overfilled_bags_are_remarked_on():
    game = Game("basic", "add Mira", "give Mira small sack")
    assert "tear above 150" in game.do("give Mira 4 ropes")
    assert "light load" in game.do("give Mira 200 zl")


@pytest.mark.parametrize(
    ("who", "thing", "barred"),
    [
        ("Mira", "short bow", True),
        ("Mira", "padded", True),
        ("Mira", "staff", False),
        ("Mira", "javelin", False),
        ("Lira", "long sword", True),
        ("Lira", "heavy crossbow", True),
        ("Lira", "chain mail", False),
        ("Lira", "plate", True),
        ("Bodo", "shield", True),
        ("Bodo", "sabre", False),
        ("Vorok", "knight's armour", False),
    ],
)
def test_class_limits_warn(who, thing, barred):
    game = Game("basic", f"add {who}")
    assert ("may not use" in game.do(f"give {who} {thing}")) == barred
    assert ("may not use" in game.do(f"equip {who} {thing}")) == barred


def test_a_thrown_flask_is_gone():
    game = Game("basic", "add Vorok", "add Ork", "give Vorok 2 holy water")
    game.do("attack Vorok Ork with holy water range 4")
    assert sheet(game, "Vorok").items == {"holy water": 1}


def test_loot_is_listed_when_the_fight_ends_and_shared_in_a_line():
    game = Game("house", "add Vorok, Lira, Bodo", "add Ork x3", "edit Ork 1 treasure 2k6 zl, silver ring")
    game.do(
        "edit Ork 2 treasure 3/0", "give Ork 2 dagger", "give Ork 3 9 zl", "fight", "hurt Ork 1, Ork 2 99"
    )
    assert "Loot: 10 zl, dagger, silver ring" in game.do("end dice 7")
    game.do("loot Lira")
    assert [sheet(game, name).coins for name in ("Vorok", "Lira", "Bodo")] == [334, 333, 333]
    assert (sheet(game, "Lira").items, sheet(game, "Lira").weapons[-1]) == ({"silver ring": 1}, "dagger")
    assert "Loot" not in game.do("fight", "end")
    assert game.do("loot") == "Arms of the beaten, to be given by name: sabre ×2"
    assert game.reloaded().state == game.state


def test_what_is_given_comes_out_of_the_loot():
    game = Game(
        "basic", "add Vorok", "add Ork", "edit Ork treasure 10 zl, 2 rope", "fight", "hurt Ork 99", "end"
    )
    assert game.do("give Vorok rope", "split 4 zl", "loot").splitlines()[0] == "Loot: 6 zl, rope"


def test_one_who_is_away_takes_no_share():
    game = Game("basic", "add Vorok, Lira, Bodo", "away Bodo", "split 3 zl")
    assert [sheet(game, name).coins for name in ("Vorok", "Lira", "Bodo")] == [150, 150, 0]


def test_weapons_beyond_a_pair_are_packed_and_go_first():
    game = Game("basic", "add Bodo", "give Bodo 9 dagger", "take Bodo dagger x7")
    assert (sheet(game, "Bodo").weapons, sheet(game, "Bodo").items) == (("dagger", "dagger"), {"dagger": 1})


def test_the_mana_of_a_treasure_is_listed_with_its_amount():
    game = Game("basic", "add Vorok", "add Ork", "edit Ork treasure 10/1", "fight", "hurt Ork 99")
    assert "10 zl, 1 mana in magic things" in game.do("end")
    assert "1 mana in magic things" in game.do("loot Vorok")


def test_the_json_gives_level_coins_and_items():
    game = Game("basic", "add Vorok", "add Ork", 'give Vorok 3 zl 5 st, 2 pochodně, "starý klíč"')
    assert (game["Vorok"]["level"], game["Ork"]["level"], game["Vorok"]["coins"]) == (3, 2, 350)
    assert game["Vorok"]["items"] == {"torch": 2, "starý klíč": 1}
