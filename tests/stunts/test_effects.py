"""Lines at the table: traps, checks, contests, and what a spell or a thing does."""

import pytest

from tests.support import Game, Talk, players_log


@pytest.fixture
def game():
    return Game("basic", "add Vorok, Mira", "add Ork x3", "edit Mira mana 40")


def lost(game, *names):
    return [game[name]["max_hp"] - game[name]["hp"] for name in names]


def test_a_trap_with_any_outcome(game):
    game.do("trap Vorok, Mira con 9 -/asleep 2 shifts dice 10 1")
    assert (game["Vorok"]["conditions"], game["Mira"]["conditions"]) == ([], ["asleep"])
    game.do("wait 2 shifts")
    assert game["Mira"]["conditions"] == []


def test_half_is_of_the_same_dice_and_rounded(game):
    game.do("past Vorok Obr ~ 2 ~ ½/2k6 dice 10 7")
    assert lost(game, "Vorok") == [4]


def test_a_signed_number_after_dice_is_still_the_modifier(game):
    assert "lucky" in game.do("trap Ork 1 dex 7 -/2k6 +9 dice 1")
    game.do("trap Ork 1 dex 20 -/2k6 + 2 dice 1 3")
    assert lost(game, "Ork 1") == [5]


def test_a_trap_needs_no_roll(game):
    game.do("trap Vorok 3 and attack -2 2 rounds")
    assert (lost(game, "Vorok"), game.creature("Vorok").effect("hampered").mods) == ([3], {"attack": -2})


def test_changes_to_other_figures_add_up_and_to_the_same_do_not(game):
    game.do("trap Vorok attack -2", "trap Vorok defence -1", "trap Vorok attack -3")
    assert sorted(tuple(e.mods.items()) for e in game.creature("Vorok").conditions) == [
        (("attack", -3),),
        (("defence", -1),),
    ]


def test_a_check_falls_on_who_rolled(game):
    game.do("check Vorok, Mira dex 7 then attack +1 1 round else k6 and prone dice 10 1 4")
    assert (game["Vorok"]["conditions"], game["Mira"]["conditions"], lost(game, "Mira")) == (
        ["boosted"],
        ["prone"],
        [4],
    )
    assert "danger" in game.refuses("check Vorok dex else k6")


def test_a_contest_falls_on_the_loser(game):
    game.do("contest Vorok Ork 1 str then prone dice 1 10")
    assert (game["Vorok"]["conditions"], game["Ork 1"]["conditions"]) == (["prone"], [])


def fireball(game):
    game.do('learn Mira "fireball"', "effect fireball dex ~ 7 ~ half/k6+2 fire per 5 mana, radius 2")


def test_an_area_grows_with_mana_and_is_rolled_once(game):
    fireball(game)
    game.do("cast Mira fireball Ork 1, Ork 2 mana 10 dice 1 10 1 5")
    assert (lost(game, "Ork 1", "Ork 2", "Ork 3"), game["Mira"]["mana"]) == ([5, 5 + 4, 0], 30)
    assert game.reloaded().state == game.state


def test_real_dice_are_asked_for_its_damage_once(game):
    fireball(game)
    game.do("dice Mira real", "map", "place Mira a1", "place Ork 1 f5", "place Ork 2 g5", "place Ork 3 k5")
    talk = Talk(game.session, "cast Mira fireball to f5 mana 15")
    talk.answer("1")
    assert "3k6+6" in talk.prompt
    talk.answer("4")
    assert {*lost(game, "Ork 1", "Ork 2")} <= {5, 10} and lost(game, "Ork 3") == [0]


def test_it_has_odds(game):
    fireball(game)
    odds = game.session.submit("odds cast Mira fireball Ork 1, Ork 2 dice 1 1 10").data["odds"]
    assert odds["mean_damage"] == pytest.approx(5.5 + (2 + 2 + 3 + 3 + 4 + 4) / 6)
    assert game.session.submit("odds trap Mira 2k6").data["odds"]["mean_damage"] == pytest.approx(7)


def test_effect_shows_the_line_and_so_does_look(game):
    fireball(game)
    line = "dex ~ 7 ~ half/k6+2 fire per 5 mana, radius 2"
    assert line in game.do("effect fireball") and line in game.do("look fireball")


def test_a_line_that_is_not_understood_changes_nothing(game):
    assert "“fier”" in game.refuses("effect blue bolts 2k6 fier")


def test_a_roll_alone_keeps_the_outcomes(game):
    assert "dex ~ 7 ~ half/k6 lightning per 2 mana" in game.do("effect blue bolts Obr ~ 7 ~ ½")


def test_a_wand(game):
    game.do("give Vorok hůlka blesků")
    assert "“effect”" in game.do("use Vorok hůlka Ork 1")
    game.do(
        "effect hůlka 2k6 blesk, 2 použití", "použij Vorok hůlka Ork 1 dice 7", "use Vorok hůlka Ork 2 dice 5"
    )
    assert (lost(game, "Ork 1", "Ork 2"), game["Vorok"]["items"]) == ([7, 5], {})


def test_a_scroll_does_what_a_spell_does_once(game):
    game.do("give Vorok svitek blesků", "effect svitek modré blesky", "use Vorok svitek Ork 1 dice 4")
    assert (lost(game, "Ork 1"), game["Vorok"]["items"]) == ([4], {})


def test_a_belt_works_while_it_is_worn(game):
    game.do("edit Mira str 11", "give Mira opasek síly", "effect opasek síla +4")
    assert game.do("check Mira str dice 5").endswith(": 5")
    game.do("use Mira opasek")
    assert game.do("check Mira str dice 5").endswith(": 7")
    game.do("use Mira opasek off")
    assert game.do("check Mira str dice 5").endswith(": 5")


def test_the_players_are_not_told_a_new_effect(game):
    game.do("give Vorok amulet", "effect amulet con 9 -/death")
    assert "death" not in str(players_log(game.session.history))


def test_in_a_content_file(game, tmp_path):
    (tmp_path / "own.toml").write_text(
        '[[spells]]\nname = "frost"\nmana = 3\nrange = 10\nradius = 1\n"účinek" = "2k6 mráz"\n'
        '[[monster]]\nname = "Saň"\nhp = 30\n'
        'abilities = [{ name = "dech", range = 6, effect = "dex 7 half/3k6 and prone, cone" }]',
        encoding="utf-8",
    )
    game.do(f"load {tmp_path / 'own.toml'}", "add Saň", "cast Mira frost Ork 1, Ork 2 force dice 1 6")
    game.do("use Saň dech Vorok, Ork 3 dice 10 1 9")
    assert lost(game, "Ork 1", "Ork 2", "Vorok", "Ork 3") == [6, 6, 5, 9]
    assert (game["Vorok"]["conditions"], game["Ork 3"]["conditions"]) == ([], ["prone"])


def test_a_monster_casts_the_gms_spell(game):
    fireball(game)
    game.do("remove Ork", "add Šaman hp 20 attack 1 int 18 mana 20", "learn Šaman fireball", "fight dice 1 6")
    assert "fireball" in game.do("auto")
