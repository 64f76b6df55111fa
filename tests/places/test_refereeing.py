"""Rulings that a GM expects, on the GM's own adventure."""

import pytest

from app.console.ways_out import ways_out
from app.log.entries import tell_entry
from engine.core.state import DAY, HOUR
from engine.tactics.situation import Situation
from engine.tactics.thrift import mana_kept
from tests.material import HERE, own_game
from tests.support import Game, owned

HROMDAL, PIPIN = "Hromdal Železná pěst", "Pipin Šťouravý"
RADOVAN, YLVAEL = "Radovan Jestřáb", "Ylvael z Jitřního hvozdu"


def barrow(*lines, seed=1):
    return own_game("house", f"import {HERE / 'barrow.md'}", *lines, seed=seed)


def guardroom(*lines, seed=1):
    return barrow("rules noise-percent=0", "enter Mohyla", "light Radovan", "go 2", *lines, seed=seed)


def others(game):
    return [c.label for c in game.state.creatures.values() if c.side != "party"]


def test_noise_passes_two_closed_doors_at_half_the_chance_and_never_three():
    game = guardroom("place Hromdal m4", "place Pipin i3", "fight", "rules noise-percent=100")
    log = game.do("round dice 3 4 50")
    assert "against 50 %" in log and "Kostnice" in log
    for _ in range(3):
        game.do("round")
    assert not any("Morven" in label for label in others(game))


def test_those_who_hear_set_out_in_the_next_round_and_open_one_door_a_round():
    game = guardroom("fight", "rules noise-percent=100", "round dice 3 4 1")
    seen = [[game.json["dungeon"]["doors"][at] for at in ("d8", "d5")]]
    for _ in range(2):
        log = game.do("round")
        seen.append([game.json["dungeon"]["doors"][at] for at in ("d8", "d5")])
    assert seen == [["shut", "shut"], ["open", "shut"], ["open", "open"]]
    assert "knows of the trap at d7" in log


def test_a_fight_is_played_on_until_those_whom_the_gm_has_called_arrive():
    game = guardroom("fight", "hurt enemies 99")
    assert "Kostnice" in game.do("discover 4")
    assert "on its way" in game.do("plan Ghoul")
    game.do("auto all")
    assert not game["Ghoul"]["hidden"]


def test_a_day_that_was_begun_is_the_first_of_those_asked_for():
    game = barrow("go Cesta", "travel 1 day dice 4")
    assert game.state.clock == (8 + 14 // 2) * HOUR
    game.do("travel 1 day")
    assert game.state.clock == (8 + 14) * HOUR


def test_a_march_begun_in_the_evening_stops_for_the_night():
    game = barrow("go Cesta", "wait 12 h", "travel 1 day dice 6 6 6")
    assert game.state.clock == DAY + (8 + 14 - 2) * HOUR


def test_a_march_of_so_many_hours_goes_on_by_night():
    assert barrow("go Cesta", "wait 12 h", "travel 5 h dice 6").state.clock == (20 + 5) * HOUR


def at_bay(*lines):
    """The dwarf stands in the sanctum's only door."""
    game = barrow("rules noise-percent=0", "enter Mohyla 6", "remove Morven, Zombie", "door m12 open")
    game.do("place Hromdal m12", "place Zlobr m13", "fight", *lines)
    return game


def test_a_cornered_runaway_says_why_it_fights():
    assert "cornered" in at_bay("order Zlobr flee").do("plan Zlobr")


@pytest.mark.parametrize("order", ["none", "flee"])
def test_a_cornered_ogre_whose_morale_breaks_surrenders(order):
    assert "surrenders" in at_bay(f"order Zlobr {order}", "morale Zlobr dice 12").do("plan Zlobr")


def with_oil(*lines):
    places = "map 20 8", "place Pipin c2", "place Hromdal c4", "place Radovan b6", "place Ork g4"
    return own_game("house", "add Ork", *places, "use Pipin oil to f4", *lines)


def test_oil_is_lit_from_afar_by_a_thrown_torch_which_is_an_attack():
    game = with_oil("fight dice 6 1")
    assert "On fire" in game.do("Radovan zapálí f4")
    assert owned(game.state, game.creature(RADOVAN))["torch"] == 2 - 1
    game.refuses("attack Radovan Ork")


def test_oil_is_lit_without_a_torch_only_from_the_next_hex():
    game = with_oil("fight dice 6 1")
    assert "no torch" in game.refuses("Pipin zapálí f4")
    assert "On fire" in game.do("place Pipin f3", "Pipin zapálí f4")


@pytest.mark.parametrize("line", ["attack Hromdal Ork walk", "move Hromdal h4"])
def test_a_way_that_the_console_chooses_goes_round_a_fire(line):
    game = with_oil("place Hromdal e4 northeast", "ignite f4", "fight dice 6 1", line)
    assert (game[HROMDAL]["hp"], game[HROMDAL]["hex"] in ("e4", "f4")) == (58, False)


def test_a_ram_whose_only_way_is_through_a_fire_takes_the_gms_word():
    game = with_oil("place Hromdal d4", "ignite f4", "fight dice 6 1")
    assert "through the fire at f4" in game.refuses("ram Hromdal Ork")


def test_a_needle_that_was_not_disarmed_springs_on_whoever_takes_the_treasure():
    game = barrow("enter Mohyla 7", "discover trap")
    assert "A trap guards" in game.do("discover treasure")
    assert "rubíny" in game.do("loot Pipin dice 1 9")
    assert game[PIPIN]["hp"] == 18 - 9


def test_loot_takes_the_treasure_of_a_room_once_it_is_cleared():
    game = guardroom()
    game.refuses("loot Pipin")
    log = game.do("hurt enemies 99", "loot Pipin")
    assert "8 zl 7 st 5 md" in log and "železný klíč" in log  # A quarter of 35 zl.


@pytest.mark.parametrize("going", ["go Cesta", "enter Mohyla force", "travel forest 2 h"])
def test_villagers_stay_in_their_village_and_are_remembered(going):
    game = barrow("go Olšinky", "add starosta", "add Lejb", "hurt Lejb 1", "side starosta follower")
    left = game["Kupec Lejb"]["hp"]
    game.do(going)
    assert (others(game), game["Starosta Vojtěch Kubát"]["side"]) == ([], "party")
    game.do("add Lejb")
    assert game["Kupec Lejb"]["hp"] == left


def test_the_girl_joins_as_neutral_by_her_name():
    assert barrow("add Anežka")["Anežka"]["side"] == "neutral"


def test_a_captain_who_was_knocked_out_comes_round_beaten():
    game = guardroom("fight", "hurt Lapka 99", "round", "hurt Kroupa 1", "edit Hejtman max hp 40")
    game.do("heal Kroupa 40", "hurt Kroupa 41 shadow", "finish", "wait 10 min")
    assert (game["Hejtman Kroupa"]["hp"], game["Hejtman Kroupa"]["conditions"]) == (40 - 11, ["surrendered"])
    game.do("tie Hromdal Kroupa")


def test_finish_clears_away_the_beasts_that_are_down_but_not_one_that_is_tied():
    game = barrow("add Vlk x2 hp 10", "fight", "hurt Vlk 11 shadow", "tie Pipin Vlk 2", "finish")
    assert game[PIPIN]["xp"] == 4100 + 2 * 25 // 4
    assert others(game) == ["Vlk 2"]


def undead_fight(*lines, seed=1):
    things = "give Pipin 2 holy water", "add Kostlivec x4"
    return own_game("house", *things, *lines, "fight", seed=seed)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_console_keeps_a_sound_partys_things_and_half_its_mana(seed):
    healthy = [
        f"{verb} {who} {n}"
        for who in ("Pipin", "Ylvael", "Radovan")
        for verb, n in (("edit", "max hp 200"), ("heal", 200))
    ]
    game = undead_fight(*healthy, "rules -criticals", seed=seed)
    game.do("auto all")
    assert owned(game.state, game.creature(PIPIN))["holy water"] == 2
    assert game[YLVAEL]["mana"] >= 31 // 2


def test_a_potion_is_drunk_at_a_third_of_the_hp_and_not_at_half():
    game = own_game(
        "house", "add Zlobr hp 90", "give Pipin healing potion", "hurt Pipin 10", "fight dice 6 1"
    )
    assert "potion" not in game.do("plan Pipin")
    assert "potion" in game.do("hurt Pipin 2", "plan Pipin")


def test_a_wizard_who_keeps_her_mana_does_not_walk_into_the_melee():
    game = own_game("house", "add Ork", "edit Ylvael mana 15")
    game.do("equip Radovan široký meč", "take Radovan dlouhý luk")
    game.do("map 20 8", "place party c4 east", "place Ylvael e2", "place Ork h2", "fight dice 6 1")
    assert game[YLVAEL]["mana"] == 31 // 2
    assert "Ork" not in game.do("plan Ylvael")
    assert "Ork" in game.do("plan Radovan")


@pytest.mark.parametrize(("foe", "kept"), [("goblin", 18 // 2), ("young dragon", 0)])
def test_nothing_is_kept_back_against_a_foe_who_could_fell_a_character_in_two_rounds(foe, kept):
    game = Game("house", "add Mira, Vorok", f"add {foe}", "fight")
    assert mana_kept(Situation(game.state, game.creature("Mira").id)) == kept


def test_those_on_their_way_are_told_in_one_line():
    game = guardroom("fight", "hurt enemies 99", "discover 4", "auto all")
    history = game.session.history
    lines = [line.text for line in tell_entry(history, history.steps()[-1].number)]
    assert next(line for line in lines if "Ghoul" in line) == "On the way: Skeleton ×4, Ghoul"


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (["go Olšinky"], "enter Mohyla"),
        (["enter Mohyla"], "go Olšinky"),
        (["enter Mohyla", "leave"], "go Olšinky"),
    ],
)
def test_a_road_on_the_way_is_offered_and_not_skipped(before, line):
    game = barrow(*before)
    march, forced = ways_out(game.state, line, game.session.submit(line))
    assert forced == (f"{line} force",)
    start = game.state.clock
    game.do(march[0], f"{march[1]} dice 6 6 6", line)
    assert game.state.clock - start > DAY


def test_a_dog_that_has_gone_for_a_foe_does_not_step_back_and_forth():
    party = ("Hromdal h3", "Ylvael b2", "Pipin i3", "Radovan g4", "Brok f4")
    game = guardroom()
    foes = [f'"{name}" {at}' for name, at in zip(others(game), ("j3", "k3", "i2", "i4"), strict=True)]
    game.do(*(f"place {each} force" for each in (*foes, *party)), "fight dice 6 1")
    plan = game.session.submit("plan Brok").data["plan"]["Brok"]
    hexes = [line.split()[-1] for line in plan if " to " in line]
    assert hexes and len(set(hexes)) == len(hexes)
