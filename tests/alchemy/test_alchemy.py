import pytest

from engine.creatures.load import carried
from tests.magic.support import SYSTEMS, effect, game, items, seconds, survives_the_save


def holding(item, *lines, rules="basic"):
    return game("add Alba", "add Ork", f"give Alba {item}", *lines, rules=rules)


def test_a_failure_costs_mana_and_ingredients():
    played = holding("20 zl", "make Alba red cross foes 2 dice 66")
    assert (played["Alba"]["mana"], played.sheet("Alba").coins) == (40, 1000)
    assert "potion of the red cross" not in items(played, "Alba")
    played.do("make Alba red cross foes 2 dice 65")
    assert "potion of the red cross" in items(played, "Alba")


@pytest.mark.parametrize("line", ["Alba red cross", "Alba sun ring free", "Ork red cross free", "Alba chest"])
def test_making_needs_gold_mana_an_alchemist_and_a_recipe(line):
    game("add Alba", "add Ork").refuses(f"make {line}")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_making_in_a_fight_takes_its_rounds_and_minds_the_foes_on_the_map(rules):
    played = holding("35 zl", "map 9x3", "place Alba a1", "place Ork c1", "fight dice 5 1", rules=rules)
    assert "too long" in played.refuses("make Alba red cross")
    played.do("make Alba giant strength", "round dice 5 1")
    assert "against 75 %" in played.do("make Alba dice 75")
    assert "potion of giant strength" in items(played, "Alba")
    assert survives_the_save(played)


def test_an_item_at_hand_is_a_short_action_and_one_in_the_pack_a_long_one():
    played = holding("2 potion of haste", "add Vorok", "fight dice 5 1", rules="house")
    played.do("use Vorok rope", "use Vorok a stick to lean on")
    played.refuses("use Vorok rope")
    played.do("round", "use Vorok rope pack")
    played.refuses("use Vorok rope")
    played.refuses("use Vorok potion of haste")


def test_potions_add_their_times_and_strength_stops_at_21():
    played = holding("2 giant strength", "edit Alba str 18", "use Alba giant", "use Alba giant")
    assert (seconds(played, "Alba", "giant strength"), played["Alba"]["attack"]) == (1200, 2 + 5)


def test_the_red_cross_stops_bleeding_cures_and_hurts_if_repeated():
    lines = ("hurt Alba 20", "set Alba bleeding", "use Alba red cross dice 1")
    played = holding("3 red cross", *lines, rules="house")
    assert (played["Alba"]["hp"], played["Alba"]["bleeding_dice"]) == (23, 0)
    played.do("wait 5 shifts", "use Alba red cross dice 2")
    assert played["Alba"]["hp"] == 19
    played.do("wait 6 shifts", "set Alba blinded", "use Alba red cross cure")
    assert (played["Alba"]["hp"], played["Alba"]["conditions"]) == (19, [])


def test_half_a_shrinking_potion_halves_hp_and_the_wounds_grow_back():
    played = holding("shrinking", "use Alba shrinking half", "hurt Alba 5")
    assert (played["Alba"]["hp"], played["Alba"]["max_hp"], played["Alba"]["mobility"]) == (15, 20, 7)
    played.do("wait 6 shifts")
    assert (played["Alba"]["hp"], played["Alba"]["max_hp"]) == (30, 40)
    played.do("use Alba shrinking")
    assert played["Alba"]["conditions"] == ["half-sized"]
    assert "potion of shrinking" not in items(played, "Alba")


def test_cold_waters_stop_burning_oil_and_halve_a_blast():
    played = holding(
        "cold waters", "give Alba bomb", "use Alba cold", "hurt Alba 7 by oil", "use Alba bomb Alba"
    )
    played.do("wait 1 round dice 17")
    assert played["Alba"]["hp"] == 30


def test_a_poisoned_blade_works_on_its_first_wound_alone():
    played = holding("curare", "use Alba curare", "attack Alba Ork dice 1 5", "attack Alba Ork dice 4 1 2 10")
    assert played["Ork"]["hp"] == 16 - 3 - 10
    assert "curare" not in played.do("attack Alba Ork dice 3 1")


def test_an_alchemist_counts_con_twice_against_a_poisoned_drink():
    played = holding("Melen's revenge", "use Alba melen Alba", "wait 59 rounds")
    assert played["Alba"]["hp"] == 40
    played.do("wait 1 round dice 3 1")
    assert played["Alba"]["hp"] == 39


def test_a_bomb_spares_whoever_gets_away():
    played = holding(
        "bomb", "add Vlk", "use Alba bomb Ork, Vlk fuse 2", "wait 1 round", "clear Vlk near a bomb"
    )
    played.do("wait 1 round dice 3")
    assert (played["Ork"]["hp"], played["Vlk"]["hp"], played["Ork"]["conditions"]) == (10, 12, [])


def test_on_a_map_a_bomb_catches_whoever_is_near_when_it_bursts():
    played = holding("bomb", "map 12x3", "place Alba a1", "place Ork f1")
    played.refuses("use Alba bomb Ork fuse 4")
    played.do("use Alba bomb Ork fuse 3", "place Ork i1", "place Alba d1", "wait 3 rounds dice 18")
    assert (played["Ork"]["hp"], played["Alba"]["hp"]) == (16, 40 - 21)
    assert survives_the_save(played)


def test_fire_clay_bursts_by_itself_in_whoevers_hands_unless_it_was_thrown():
    played = game("add Alba", "add Vorok", "add Ork", "make Alba fire clay free dice 1 1")
    played.do("attack Alba Ork with fire clay", "make Alba fire clay free dice 1 6", "wait 8 days")
    played.do("give Vorok fire clay from Alba", "wait 4 days dice 1")
    assert (played["Alba"]["hp"], played["Vorok"]["hp"]) == (40, 24)


def test_enchanted_gear_turns_plain_when_its_time_is_up():
    played = game("add Alba", "edit Alba mana 80", "make Alba flaming sword free dice 1", "wait 365 days")
    assert played.sheet("Alba").weapons == ("dagger", "long sword")


def test_charges_run_out_and_go_with_the_item():
    played = holding("lock whistle", "add Bodo", *["use Alba lock whistle"] * 7)
    played.do("give Bodo lock whistle from Alba", "use Bodo lock whistle")
    assert "lock whistle" not in items(played, "Bodo")


def test_a_ring_casts_from_its_own_mana_while_worn_and_is_full_again_next_day():
    played = holding("sun ring")
    played.refuses("cast Alba blue bolts Ork")
    played.do("use Alba sun ring", "cast Alba blue bolts Ork mana 9 dice 4")
    assert "has 1 mana" in played.refuses("cast Alba blue bolts Ork")
    played.do("wait 16 h", "cast Alba blue bolts Ork dice 1", "use Alba sun ring off")
    assert (played["Alba"]["mana"], played["Ork"]["hp"]) == (45, 11)
    played.refuses("cast Alba blue bolts Ork with sun ring")


def test_dragulas_ring_takes_what_the_foes_did_not_give():
    played = holding("ring of Prince D'Ragula", "use Alba ring", "attack Alba Ork for 4", "wait 1 day")
    assert played["Alba"]["hp"] == 40 - (3 * 3 - 4)


def test_an_overfilled_ebony_wand_bursts_and_the_spell_works():
    played = holding("ebony wand", "add Zora", "use Alba ebony", "cast Zora blue bolts Alba mana 11 dice 1 1")
    played.do("cast Alba blue bolts Ork dice 1", "cast Zora blue bolts Alba mana 13 dice 1 1 6")
    assert played["Alba"]["hp"] == 40 - 2 * 8 - 6
    assert "ebony wand" not in items(played, "Alba")


@pytest.mark.parametrize(("dice", "hp"), [("1 60", 40), ("1 61 2", 38)])
def test_a_scroll_stops_a_spell_by_the_ratio_of_their_mana(dice, hp):
    played = holding("protection from spells", "add Zora", "use Alba protection from spells mana 3")
    played.do(f"cast Zora blue bolts Alba mana 5 dice {dice}")
    assert played["Alba"]["hp"] == hp


def test_a_ward_covers_three_fathoms_on_a_map_and_lets_shots_through():
    lines = ("add Lira", "add Kostlivec", "map 12x3", "place Alba a1", "place Lira d1", "place Kostlivec e1")
    played = holding("protection from the undead", *lines, "use Alba protection")
    played.refuses("attack Kostlivec Lira")
    played.refuses("attack Lira Kostlivec with short sword")
    played.do("place Kostlivec h1")
    assert "Lira → Kostlivec" in played.do("attack Lira Kostlivec")


def test_the_die_of_fortune_turns_an_alignment_and_vanishes():
    played = game("add Zora", "give Zora die of fortune", "use Zora die dice 3 3")
    assert played.sheet("Zora").alignment == "lawful evil"
    played.do("use Zora die dice 3", "use Zora die dice 6")
    assert (played.sheet("Zora").alignment, items(played, "Zora")) == ("lawful good", set())


def test_load_decides_slipping_and_flying():
    played = holding("spider potion", "give Alba broom", "edit Alba load 250", "edit Alba weight 1700")
    played.do("use Alba spider", "use Alba broom")
    assert effect(played, "Alba", "walks on walls").mods == {"slip": 1 + 2 + 1}
    assert effect(played, "Alba", "flying").mods == {"flight": 25}


def test_the_chest_weighs_more_for_its_mana():
    played = game("add Alba")
    assert carried(played.state, played.creature("Alba")) == 4 + 15 + 45 // 15


def test_mana_that_was_missed_stays_unseen_until_the_next_level():
    played = game("add Alba", "add Mira")
    assert "sees about 20" in played.do("assay Alba Mira dice 3")
    assert "sees no mana" in played.do("assay Alba old door mana 95 dice 9")
    played.refuses("assay Alba old door mana 95")
    played.do("edit Alba level 4")
    assert "sees about 95" in played.do("assay Alba old door mana 95 dice 9")


def with_scrolls(*manas):
    made = (f"make Alba protection from spells mana {mana} dice 1" for mana in manas)
    return holding("200 zl", "add Bodo", *made)


def ward_of(played, reader, words=""):
    played.do(f"use {reader} protection from spells {words}")
    return effect(played, reader, "warded from spells").mods["mana"]


def test_each_scroll_keeps_its_own_mana():
    played = with_scrolls(5, 20, 9)
    assert [ward_of(played, "Alba", words) for words in ("mana 20", "", "")] == [20, 5, 9]
    assert survives_the_save(played)


def test_a_scroll_that_is_handed_over_takes_its_mana_along():
    played = with_scrolls(5, 20)
    played.do("give Bodo protection from spells from Alba", "make Alba protection from spells mana 7 dice 1")
    assert [ward_of(played, reader) for reader in ("Alba", "Alba", "Bodo")] == [5, 7, 20]


def test_a_new_scroll_does_not_inherit_the_mana_of_a_sold_one():
    played = with_scrolls(5)
    played.do("sell Alba protection from spells", "make Alba protection from spells mana 7 dice 1")
    assert ward_of(played, "Alba") == 7


def test_a_found_scroll_leaves_the_mana_of_a_made_one_alone():
    played = with_scrolls(5)
    played.do("give Alba protection from spells")
    assert [ward_of(played, "Alba", words) for words in ("mana 30", "")] == [30, 5]


@pytest.mark.parametrize("words", ["holy water Kostlivec", "svěcenou vodu na Kostlivec"])
def test_holy_water_that_is_used_on_a_foe_is_an_attack(words):
    played = holding("holy water", "add Kostlivec")
    played.do(f"use Alba {words} range 4 dice 11 1 4")
    assert played["Kostlivec"]["hp"] == 40 - (4 + 1)
    assert "does not have" in played.refuses(f"use Alba {words}")


def test_a_torch_that_is_used_is_lit_unless_more_is_said():
    played = holding("2 torches, tinderbox", "use Alba torch on the web")
    assert not effect(played, "Alba", "torch")
    played.do("use Alba torch")
    assert seconds(played, "Alba", "torch") == 3 * 600
    assert played["Alba"]["items"]["torch"] == 1


def test_czech_names_are_read_in_the_accusative():
    played = holding("kostku štěstí", "add Zora", "použij Alba kostku štěstí kostky 1 4")
    assert played["Alba"]["hp"] == 40 - 4
    played.do("sešli Zora protoplazmu na Ork kostky 1 1 1")
    assert played["Ork"]["conditions"] == ["slowed"]
    assert "Raven" in played.do("vyvolej Zora havrana")
    assert "creeping horror" in played.do("odvrať Zora plíživou hrůzu")
