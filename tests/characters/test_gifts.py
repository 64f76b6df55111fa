import pytest

from tests.support import Game

TURN_SYSTEMS = ("basic", "extended", "house")


@pytest.mark.parametrize(("roll", "flees"), [(22, True), (23, False)])
def test_intimidation_is_the_table_and_the_level_over_the_foes(roll, flees):
    game = Game("basic", "add Vorok", "edit Vorok cha 2", "add Ork x2", f"intimidate Vorok dice {roll}")
    assert ("fled" in game["Ork 2"]["conditions"]) == flees  # (35 + 9) // 2


def test_the_clever_are_not_intimidated_and_the_comely_frighten_nobody():
    game = Game("basic", "add Vorok, Lira", "add Ork")
    assert "ability" in game.refuses("intimidate Lira")
    game.do("edit Vorok cha 11")
    assert "CHA above 10" in game.refuses("intimidate Vorok")
    game.do("edit Vorok cha 10", "edit Ork int 9")
    assert "INT above 8" in game.refuses("intimidate Vorok")


@pytest.mark.parametrize("rules", TURN_SYSTEMS)
@pytest.mark.parametrize(
    "line", ["intimidate Vorok", "try Bodo hide", "track Lira room", "door Vorok 8", "light Lira"]
)
def test_in_a_fight_a_deed_takes_the_round(rules, line):
    game = Game(rules, "add Vorok, Lira, Bodo", "add Ork", "fight dice 4 4" + " 4 4" * (rules == "extended"))
    clock = game.state.clock
    game.do(line)
    assert game.state.clock == clock
    assert "rule:" in game.refuses(line)


def test_self_healing_is_two_a_level_after_the_first_each_day():
    game = Game("basic", "add Vorok", "hurt Vorok 12", "mend Vorok 1", "mend Vorok")
    assert (game["Vorok"]["hp"], game.state.clock) == (22, 8 * 3600 + 1200)
    assert "only 0 more" in game.refuses("mend Vorok")
    game.do("wait 1 day", "mend Vorok")
    assert game["Vorok"]["hp"] == 26


def test_accuracy_comes_from_the_worth_of_those_wounded_with_one_weapon():
    game = Game("basic", "add Vorok", "add Zlobr", "edit Vorok practice long sword 900")
    game.do("attack Vorok Zlobr for 16")
    assert game.sheet("Vorok").practice == {"long sword": 975}
    assert "+1 to attack" in game.do("attack Vorok Zlobr for 99")
    assert game.sheet("Vorok").practice == {"long sword": 1050}
    assert "1 accuracy" in game.do("add Ork x3", "attack Vorok Ork 1")
    assert "accuracy" not in game.do("attack Vorok Ork 2 with dagger")
    assert "2 accuracy" in game.do("edit Vorok practice long sword 4000", "attack Vorok Ork 3")


def test_tracking_adds_up():
    game = Game("basic", "add Lira")
    assert "against 70 %" in game.do("track Lira meadow age 60 h x3")  # 80 + 4 - 20 + 6
    assert "No trail" in game.refuses("track Lira river")
    game.do('add "lovecký pes" ally')
    assert "against 62 %" in game.do("stopuj Lira schody dál")  # 40 + 4 + 8 + 10
    assert game.state.clock == 8 * 3600 + 1800


@pytest.mark.parametrize(
    ("roll", "dog"), [(20, "Guard dog"), (21, "Hunting dog"), (40, "War dog"), (41, None)]
)
def test_a_dog_is_rolled_for(roll, dog):
    game = Game("basic", "add Lira", f"dog Lira dice {roll}")
    assert [(c.label, c.side) for c in game.state.creatures.values()][1:] == ([(dog, "party")] if dog else [])


def test_a_power_wakes_at_level_four_and_waits_seven_hours():
    game = Game("basic", "add Lira", "edit Lira level 3", "xp Lira 2075")
    assert "ability" in game.refuses("pyrokinesis Lira 15")
    game.do("train Lira for 0 dice 3 41")
    assert "5 rounds" in game.do("pyrokinesis Lira 15")
    assert "another 420 min" in game.refuses("pyrokinesis Lira 15")
    assert "ability" in game.do("wait 7 h") + game.refuses("telekinesis Lira 30")
    assert "10 rounds" in game.do("edit Lira level 5", "pyrokinesis Lira 15")
    assert game.reloaded().state == game.state


def test_telekinesis_and_telepathy_have_their_reach():
    game = Game("basic", "add Lira", "edit Lira level 4")
    assert "up to 5 fm" in game.do("telekinesis Lira 30")
    game.do("wait 7 h", "edit Lira power telepathy")
    assert "up to 86 fm away: too far" in game.do("telepathy Lira range 90 stone 50 metal 2")
    game.do("wait 7 h", "create Iva elf ranger", "edit Iva power telepatie", "edit Iva power_degree 2")
    assert "up to 250 fm" in game.do("telepathy Lira Iva")
    game.do("wait 7 h", "add Ork", "edit Ork vulnerability undead")
    assert "magical" in game.refuses("telepathy Lira Ork")


@pytest.mark.parametrize(
    ("skill", "chance"),
    [
        ("převleky", 10 + 9),
        ("získání důvěry", 11 + 9),
        ("objevení mechanismu", 15 + 8),
        ("objevení objektu", 20 + 12),
        ("zneškodnění", 20 + 8),
        ("otevření", 30 + 12),
        ("šplhání", 72 + 4),
        ("tichý pohyb", 18 + 4),
        ("schovávání", 35 + 8),
        ("vybírání kapes", 13 + 4 + 3),
    ],
)
def test_a_thiefs_chance_is_by_level_and_bonus(skill, chance):
    game = Game("basic", "add Bodo")
    assert game.do(f"zkus Bodo {skill} dice {chance}").splitlines()[0].endswith("success")
    assert "success" not in game.do(f"try Bodo {skill} dice {chance + 1}")


def test_above_level_five_a_skill_is_the_sheets_or_named_as_the_tables_last():
    game = Game("basic", "add Bodo, Vorok", "edit Bodo level 7")
    assert "50 by the table's last level" in game.do("try Bodo hide")
    assert "against 66 %" in game.do("edit Bodo skills hide in shadows 66", "try Bodo hide")
    assert "ability" in game.refuses("try Vorok hide")


def test_a_failed_climb_is_a_fall_times_the_level():
    game = Game("basic", "add Bodo")
    assert "FATAL" in game.do("try Bodo climb 25 dice 76 80 2")
    assert game["Bodo"]["hp"] == 9 - (1 + 2) * 2


def test_a_short_fall_rolls_nothing():
    game = Game("basic", "add Vorok", "fall Vorok 10", "fall Vorok 30 dice 5")
    assert game["Vorok"]["hp"] == 30 - 3 - 18


def test_senses_have_their_ranges_and_blind_spots():
    game = Game("basic", "add Bodo, Borin, Vorok", "create Grum kroll warrior", "add Ork hidden", "add Vlk")
    game.do("edit Vlk vulnerability undead", "set Ork invisible")
    smell = game.do("sense Bodo wood 60 stone 10 metal 2")
    assert "7 fm" in smell and "Ork: found" in smell and "Vlk: escapes" in smell
    assert "20 fm" in game.do("sense Borin") and "Ork: escapes" in game.do("sense Borin")
    assert ": 0 fm" in game.do("sense Borin wood 1")
    assert "50 fm" in game.do("sense Grum") and "Vlk: found" in game.do("sense Grum")
    assert "10 fm" in game.do("add guard dog ally", "set Guard dog asleep", "sense Guard dog")
    assert "no special sense" in game.refuses("sense Vorok")
