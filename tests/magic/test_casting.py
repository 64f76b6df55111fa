import pytest

from tests.magic.support import SYSTEMS, effect, game, seconds, survives_the_save

under_each_system = pytest.mark.parametrize("rules", SYSTEMS)


def fight(rules, *lines):
    """Under points, Zora has two actions a round."""
    return game("add Zora", "add Ork", *lines, "fight dice 5 1", rules=rules)


@under_each_system
def test_a_spell_takes_the_round(rules):
    played = fight(rules)
    played.do("cast blue bolts Ork dice 85 4")
    assert played["Ork"]["hp"] == 12
    played.refuses("cast Zora blue bolts Ork")


@under_each_system
@pytest.mark.parametrize("again", ["cast", "cast Zora protoplasm Ork"])
def test_a_long_spell_is_paid_at_once_and_rolled_in_its_last_round(rules, again):
    played = fight(rules)
    played.do("cast Zora protoplasm Ork")
    assert (played["Zora"]["mana"], played["Zora"]["conditions"]) == (197, ["casting"])
    played.refuses("cast Zora")
    played.do("round dice 5 1", f"{again} dice 1 1 1")
    assert (played["Zora"]["mana"], played["Zora"]["conditions"]) == (197, [])
    assert played["Ork"]["conditions"] == ["slowed"]
    played.refuses("attack Zora Ork")
    assert survives_the_save(played)


@under_each_system
def test_a_spell_that_nobody_finishes_goes_off_when_its_last_round_ends(rules):
    played = fight(rules)
    played.do("cast Zora levitation", "round")
    assert "Rounds to go: 1" in played.do("cast Zora force")
    played.do("round")
    assert played["Zora"]["conditions"] == ["casting"]
    played.do("round dice 1")
    assert played["Zora"]["conditions"] == ["levitating"]


def test_spare_actions_finish_a_spell_sooner():
    played = fight("extended")
    played.do("edit Zora initiative 7", "cast Zora protoplasm Ork", "cast Zora dice 1 1 1")
    assert played["Ork"]["conditions"] == ["slowed"]


@under_each_system
@pytest.mark.parametrize(
    "upset", ["hurt Zora 1", "set Zora asleep", "clear Zora casting", "attack Zora Ork force"]
)
def test_a_spell_is_spoiled(rules, upset):
    played = fight(rules)
    played.do("cast Zora protoplasm Ork", "round")
    assert "interrupted" in played.do(upset)
    played.do("round", "round")
    assert played["Zora"]["mana"] == 197
    assert not effect(played, "Ork", "slowed")


@pytest.mark.parametrize(("rules", "term"), [("basic", "5 immobile"), ("house", "3 Basic Defence")])
def test_a_caster_hardly_defends(rules, term):
    played = fight(rules)
    played.do("cast Zora protoplasm Ork")
    assert term.lower() in played.do("attack Ork Zora").lower()


def test_a_target_that_leaves_takes_the_spell_with_it():
    played = fight("basic")
    played.do(
        "cast Zora metamorphosis Ork", "round", "cast Zora protoplasm Ork", "remove Ork", "round", "round"
    )
    assert not effect(played, "Zora", "casting")


def test_fifty_mana_bring_the_rain_of_fire_down_at_once_on_all_within_five_fathoms():
    lines = (
        "add Drak",
        "add Vorok",
        "map 26x5",
        "place Zora a1",
        "place Ork k1",
        "place Drak p1",
        "place Vorok q1",
    )
    played = fight("basic", *lines)
    played.do("cast Zora rain of fire Ork mana 50 dice 1 6 300")
    assert [played[name]["hp"] for name in ("Ork", "Drak", "Vorok")] == [10, 100, 30]


@pytest.mark.parametrize(("roll", "outcome"), [(86, "FAILS"), (90, "FATAL FAILURE"), (100, "FATAL FAILURE")])
def test_a_failure_costs_the_mana(roll, outcome):
    played = game("add Zora", "add Ork")
    assert outcome in played.do(f"cast Zora blue bolts Ork dice {roll}").splitlines()[0]
    assert (played["Zora"]["mana"], played["Ork"]["hp"]) == (197, 16)


@pytest.mark.parametrize(
    ("before", "word"), [("set Zora gagged", ""), ("set Zora immobile", ""), ("", "bound")]
)
def test_bound_or_gagged_doubles_the_cost_and_halves_the_chance(before, word):
    played = game("add Zora", "add Ork", *filter(None, [before]))
    played.do(
        f"cast Zora blue bolts Ork mana 10 {word} dice 43 12", f"cast Zora blue bolts Ork {word} dice 44"
    )
    assert (played["Zora"]["mana"], played["Ork"]["hp"]) == (200 - 10 - 6, 4)


def test_mana_that_buys_nothing_is_kept_and_too_little_is_refused():
    played = game("add Zora", "add Ork", "cast Zora blue bolts Ork mana 6 dice 1 2")
    assert played["Zora"]["mana"] == 195
    assert "at least 3" in played.refuses("cast Zora blue bolts Ork mana 2")


def test_range_is_typed_or_read_off_the_map():
    played = game("add Zora", "add Ork")
    assert "reaches 10" in played.refuses("cast Zora blue bolts Ork range 11")
    assert "at least 4" in played.refuses("cast Zora fire Ork range 3")
    played.do("map 20x3", "place Zora a1", "place Ork l1")
    assert "not 11" in played.refuses("cast Zora blue bolts Ork")
    assert "reaches 1" in played.refuses("cast Zora haste Ork")
    played.do("cast Zora hyperspace to b1 dice 1", "cast Zora blue bolts Ork dice 1 1")
    played.do("cast Zora hyperspace to l1 dice 1 3")
    assert (played["Zora"]["hex"], played["Zora"]["hp"], played["Ork"]["hp"]) == ("b1", 17, 15)


def test_vulnerability_letters_stop_or_scale_a_spell():
    played = game("add Zora", "add Kostlivec", "add Vlk", 'edit Vlk vulnerability "zvíře, ale J 1/2"')
    assert "not vulnerable to M" in played.do("cast Zora suggestion Kostlivec dice 1")
    played.do("cast Zora blue bolts Vlk dice 1 5")
    assert played["Vlk"]["hp"] == 9
    played.refuses("cast Zora hypnosis Vlk")


def test_the_great_mix_rebounds():
    played = game("add Zora", "add Drak", "cast Zora mix Drak dice 1 3")
    assert (played["Zora"]["status"], played["Drak"]["hp"], played["Zora"]["mana"]) == ("dead", 400, 179)


def test_green_bolts_can_miss():
    assert game("add Zora", "add Ork", "cast Zora green bolts Ork dice 1 81")["Ork"]["hp"] == 16


def test_a_spell_that_the_book_lacks_is_paid_for_rolled_and_logged():
    played = game("add Mira", "add Ork")
    assert "mana N" in played.refuses('cast Mira "ledová [b]koule" Ork')
    log = played.do('cast Mira "ledová [b]koule" Ork mana 4 dice 85')
    assert "ledová [b]koule" in log
    assert "against 85 %" in log
    assert played["Mira"]["mana"] == 14
    assert "Did you mean" in played.refuses("cast Mira protoplasna Ork")


def test_a_monster_casts_from_its_sheet_by_its_int():
    played = game("add Drak", "add Vorok", "cast Drak modré Vorok dice 74 6", "cast Drak dračí řev mana 2")
    assert (played["Drak"]["mana"], played["Vorok"]["hp"]) == (5, 24)
    played.refuses("cast Vorok blue bolts Drak")


def test_the_magic_shield_guards_the_front_alone():
    played = game("add Zora", "add Mira", "add Lira", "add Drak", "cast Zora magic shield mana 9 dice 1")
    assert "+ 5 magic shield" in played.do("attack Mira Zora dice 1 5")
    assert "+ 7 magic shield" in played.do("attack Lira Zora dice 1 5")
    assert "+ 9 magic shield" in played.do("use Drak frost Zora dice 1 5")
    assert "magic shield" not in played.do("attack Mira Zora behind dice 1 5")
    assert "a miss" in played.do("cast Mira blue bolts Zora dice 1 51")
    assert "loses 1 hp" in played.do("cast Mira blue bolts Zora behind dice 1 1")


@pytest.mark.parametrize("deed", ["attack Zora Ork", "cast Zora light", "repel Zora sleeping"])
def test_invisibility_ends_with_a_deed(deed):
    played = game(
        "add Zora", "add Ork", "cast Zora invisibility dice 1", "wait 1 day", "attack Ork Zora dice 1 5"
    )
    assert effect(played, "Zora", "invisible")
    played.do(deed)
    assert not effect(played, "Zora", "invisible")


def test_a_creature_that_is_invisible_by_nature_stays_so_unless_it_is_found():
    played = game("add Zora", "add Ork", "set Ork invisible", "attack Ork Zora dice 1 11")
    assert effect(played, "Ork", "invisible")
    played.do("cast Zora find the unseen Ork dice 1")
    assert not effect(played, "Ork", "invisible")
    played.do("wait 1 round")
    assert played["Ork"]["conditions"] == ["invisible"]


@under_each_system
def test_dancers_tire_and_cannot_attack(rules):
    played = fight(rules)
    played.do("cast Zora czardas Ork mana 6 dice 1 1")
    played.refuses("attack Ork Zora")
    played.do("round", "round", "round")
    assert (played["Ork"]["shadow"], played["Ork"]["conditions"]) == (2, [])


def test_zeners_card_holds_only_so_much_viability():
    played = game("add Zora", "add Ork x2", "cast Zora zener Ork dice 1 2 1 1")
    assert [bool(effect(played, name, "entranced")) for name in ("Ork 1", "Ork 2")] == [True, False]


def test_a_charm_needs_enough_mana_and_is_checked_again():
    played = game("add Hron", "add Ork", "edit Hron mana 30", "cast Hron charm Ork mana 9")
    assert (played["Hron"]["mana"], played["Ork"]["conditions"]) == (21, [])
    played.do("cast Hron charm Ork dice 1", "wait 12 h dice 60")
    assert seconds(played, "Ork", "charmed") == 12 * 3600
    played.do("wait 12 h dice 61")
    assert played.creature("Ork").effects == ()


@pytest.mark.parametrize(("danger", "wait", "hp"), [(9, 1, 27), (10, 1, 18), (9, 2, 18)])
def test_a_poison_is_neutralised_only_if_fresh_and_within_six(danger, wait, hp):
    played = game("add Hron", "add Vorok", f"trap Vorok con {danger} 3/2-12 dice 1 12", f"wait {wait} rounds")
    played.do("cast Hron neutralise poison Vorok")
    assert played["Vorok"]["hp"] == hp


@pytest.mark.parametrize(
    ("who", "deed"),
    [
        ("Vorok", "intimidate Vorok"),
        ("Lira", "track Lira meadow"),
        ("Bodo", "try Bodo pockets"),
        ("Alba", "assay Alba Zora"),
        ("Alba", "make Alba red cross free"),
        ("Zora", "summon Zora raven"),
    ],
)
def test_invisibility_ends_with_an_ability_of_a_class(who, deed):
    played = game("add Zora, Vorok, Lira, Bodo, Alba", "add Ork", f"cast Zora invisibility {who} dice 1")
    played.do(f"listen {who}")
    assert effect(played, who, "invisible")
    played.do(deed)
    assert not effect(played, who, "invisible")


@pytest.mark.parametrize(
    ("words", "holds"), [("dice 1", False), ("dice 99", True), ("ordinary dice 1", True)]
)
def test_knock_opens_the_magic_lock(words, holds):
    played = game("add Zora", "cast Zora lock dice 1 7", f"cast Zora knock {words}")
    assert bool(effect(played, None, "magic lock")) == holds


@pytest.mark.parametrize(
    "words",
    ["blue bolts on Ork 2 for 5 mana", "blue bolts at o2 mana 5", "modré blesky za 5 magů na Ork 2"],
)
def test_a_spell_is_aimed_and_paid_for_as_people_say_it(words):
    played = game("add Zora", "add Ork x2", f"cast Zora {words} dice 1 7")
    assert (played["Ork 2"]["hp"], played["Zora"]["mana"]) == (16 - 7, 200 - 5)


def test_on_a_map_a_letter_and_a_number_are_a_hex():
    played = game("add Zora", "add Ork x2", "map 16x3", "place Zora a1", "cast Zora hyperspace na o2 dice 1")
    assert played["Zora"]["hex"] == "o2"
    played.refuses("cast Zora blue bolts Ork 1 on Ork 2")
