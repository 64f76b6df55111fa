"""Long, short and immediate actions."""

import pytest

from tests.fights import exchange, rolls, table


@pytest.mark.parametrize(
    ("line", "shorts", "told"),
    [
        ("sidestep Vorok", 0, "2 fm"),  # A tenth of 18, rounded up.
        ("crawl Vorok", 2, "2 fm"),
        ("move Vorok", 2, "18 fm"),
        ("retreat Vorok", 1, "5 fm"),
        ("disengage Vorok dice 5 1", 0, "disengages"),
        ("equip Vorok dagger", 2, "dagger"),
        ("equip Vorok dagger drop", 1, "dagger"),
        ("skill Vorok", 2, "skill"),
        ("item Vorok", 1, "item"),
        ("unpack Vorok", 2, "item"),
        ("talk Vorok", 0, "talks"),
        ("attack Vorok Terč", 2, "long sword"),
        ("attack Terč Vorok", 1, "Terč"),
    ],
)
def test_what_an_action_costs(line, shorts, told):
    game = table("house", "Vorok, Terč", "fight dice 6 1")
    assert told in game.do(line)
    assert game["Vorok"]["actions"] == 2 - shorts


def test_one_sidestep_a_round_even_after_a_long_action():
    game = table("house", "Vorok, Terč", "fight dice 6 1", "skill Vorok", "sidestep Vorok")
    assert "sidestep" in game.refuses("sidestep Vorok")


def test_an_attack_frees_a_defence_that_came_before_it():
    game = table("house", "Vorok, Terč x2", "fight dice 1 6", "attack Terč Vorok dice 1 4 1 4")
    assert rolls(game, "defence") == [9, 6]  # A second defence would cost him his attack.
    assert exchange(game, "attack Vorok t1 dice 1 1")[0] == 11


def test_two_defences_leave_no_attack():
    game = table("house", "Vorok, Terč x2", "fight dice 1 6", "attack Terč Vorok defend dice 1 4 1 4")
    assert rolls(game, "defence") == [9, 9]
    assert "no action" in game.refuses("attack Vorok t1")


def test_a_long_action_leaves_only_basic_defence():
    game = table("house", "Vorok, Terč", "fight dice 6 1", "move Vorok")
    assert exchange(game, "attack Terč Vorok dice 1 4") == (3, 6)


def test_several_attacks_free_as_many_defences():
    game = table("house", "Medvěd ally, Terč x4", "fight dice 6 1", "attack Medvěd t1")
    game.do("attack Terč Medvěd dice 1 4 1 4 1 4 1 4")
    assert rolls(game, "defence") == [7, 7, 7, 4]


def test_a_weapon_must_be_in_hand_unless_it_is_thrown():
    game = table("house", "Vorok, Lira, Terč", "fight dice 6 1")
    assert "equip" in game.refuses("attack Lira Terč with short sword")
    assert "equip" in game.refuses("attack Vorok Terč with dagger")
    assert exchange(game, "attack Vorok Terč with dagger throw dice 1 1")[0] == 3


def test_either_of_two_weapons_may_strike():
    game = table("house", "Vorok, Terč", "equip Vorok dagger offhand", "fight dice 6 1")
    assert exchange(game, "attack Vorok Terč with dagger dice 1 1")[0] == 1 + 2 + 3


@pytest.mark.parametrize(("weapon", "shots"), [("light crossbow", 2), ("medium crossbow", 1)])
def test_an_attack_frees_reloads(weapon, shots):
    game = table(
        "house", "Lira, Terč", f"equip Lira {weapon}", "set Lira hasted", "fight", "attack Lira Terč"
    )
    game.do("round", *["attack Lira Terč"] * shots)
    assert "rule: actions" in game.refuses("attack Lira Terč")


def test_reloading_alone_is_a_short_action():
    game = table("house", "Lira, Terč", "fight", "attack Lira Terč", "round", "reload Lira")
    assert game["Lira"]["actions"] == 1


def test_a_heavy_crossbow_takes_a_long_action_to_reload():
    game = table(
        "house", "Lira, Terč", "equip Lira heavy crossbow", "fight", "attack Lira Terč", "round", "round"
    )
    assert "reload" in game.refuses("attack Lira Terč")
    game.do("reload Lira")
    game.refuses("attack Lira Terč")
    game.do("round")
    assert exchange(game, "attack Lira Terč dice 1 1")[0] == 9


def test_only_those_strictly_quicker_strike_one_who_disengages():
    game = table("house", "Lira, Ork, Vlk", "fight dice 6 1")
    game.do("disengage Lira dice 3 5 5 1 5")  # 3 + 2 against 5 + 0 and 5 + 1
    assert rolls(game, "disengage") == [5, 5, 6]
    assert rolls(game, "attack") == [5]
    assert game["Vlk"]["actions"] == 2


def test_the_prone_only_crawl():
    game = table("house", "Vorok", "set Vorok prone")
    assert "prone" in game.refuses("move Vorok")
    assert "2 fm" in game.do("crawl Vorok")


def test_own_initiative_takes_dex_and_only_the_penalties():
    game = table("house,+own-initiative", "Lira, Ork", "set Lira hasted", "set Lira tired", "fight dice 3 5")
    assert (game["Lira"]["initiative"], game.json["active"]) == (3 + 2 - 1, "Ork")


def test_initiative_once_a_fight():
    game = table("house,+initiative-once", "Lira, Ork", "fight dice 3 4", "round", "wait 5 rounds")
    assert rolls(game, "initiative") == []
    assert (game["Lira"]["initiative"], game["Ork"]["initiative"]) == (5, 4)


def test_a_player_may_be_asked_whether_to_defend():
    game = table("house", "Vorok, Terč", "ask Vorok", "fight dice 1 6")
    asked = game.session.submit("attack Terč Vorok dice 1 4", asks=True)
    assert asked.question.options == ("defend", "passive")
    game.session.answer(asked, "passive")
    assert rolls(game, "defence") == [6]
