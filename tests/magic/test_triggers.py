from tests.support import Game


def test_speaking_ends_the_spell_of_invisibility():
    game = Game("basic", "add Mira, Vorok", "cast Mira invisibility Vorok force dice 1")
    assert "invisible" in game["Vorok"]["conditions"]
    game.do("talk Vorok Here I am")
    assert "invisible" not in game["Vorok"]["conditions"]


def test_a_vipers_poison_follows_its_bite_for_no_action():
    game = Game("house", "add Vorok", "add viper hp 4", "fight dice 1 6")
    game.do("attack Viper Vorok for 1 dice 1 4")
    assert game["Vorok"]["hp"] == 25  # the bite, then 1+2 misses 5, for 4
