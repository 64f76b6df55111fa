from tests.support import Game


def test_a_foe_that_comes_round_as_the_fight_ends_still_counts_as_beaten():
    game = Game(
        "basic", "add Vorok", "add Ork", "fight dice 6 1", "attack Ork flat dice 11 1", "end", "share"
    )
    assert (game["Ork"]["status"], game["Vorok"]["xp"]) == ("up", 30)  # 21 against 3: 17 shadow, past 16 hp


def test_a_foe_that_comes_round_as_the_fight_ends_leaves_its_loot():
    game = Game("basic", "add Vorok", "add Ork", "give Ork 5 zl", "fight dice 6 1")
    assert "Loot: 5 zl" in game.do("attack Ork flat dice 11 1", "end")
