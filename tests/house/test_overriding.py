"""Rule sets, settings and loaded tables: every figure of ours can be changed."""

import pytest

from engine.core.events import Rolled
from engine.core.ruleset import PRESETS, TURN_SYSTEMS
from tests.fights import events, load, needed, rolls, table

CAST = "Vorok, Lira, Ork, Terč"
EXCHANGES = (
    "fight",
    "attack Vorok Terč dice 13 1",
    "attack Lira Terč range 12",
    "set Vorok prone",
    "attack Terč Borin",
    "attack Ork Vorok",
    "round",
    "attack Borin Terč",
    "end",
)


def seen(game, what):
    """A creature's number, the last command's dangers, or the totals of its rolls for a purpose."""
    name, _, key = what.rpartition(" ")
    return (
        game[name][key]
        if name in CAST.split(", ")
        else needed(game)
        if what == "needed"
        else rolls(game, what)
    )


@pytest.mark.parametrize("module", ["shields", "shooting", "metals"])
def test_a_combination_that_cannot_work_is_refused(module):
    assert "without “arms”" in table("house", "").refuses(f"rules +{module}")


@pytest.mark.parametrize("preset", ["house", "tactical"])
def test_with_every_module_switched_off_a_preset_is_its_turn_system(preset):
    (system,) = PRESETS[preset].intersection(TURN_SYSTEMS)
    off = ",".join(f"-{module}" for module in PRESETS[preset] - {system})
    one = table(preset, CAST + ", Borin", f"rules {off}", *EXCHANGES)
    assert one.state == table("basic", CAST + ", Borin", f"rules {system}", *EXCHANGES).state


@pytest.mark.parametrize(
    ("rules", "module", "lines", "what", "on", "off"),
    [
        ("house", "situations", "set Terč prone; attack Vorok Terč dice 1 1", "attack", [16], [11]),
        ("house", "criticals", "attack Vorok Terč dice 13 1", "Terč bleeding_dice", 1, 0),
        ("house", "movement", "fight; walk Vorok; SWITCH; attack Terč Vorok dice 1 1", "defence", [4], [6]),
        ("house", "lunge", "lunge Vorok 2; SWITCH; attack Vorok Terč dice 1 1", "attack", [13], [11]),
        ("extended,+arms", "arms", "attack Vorok Terč dice 1 1", "attack", [4], [11]),
        ("tactical", "shields", "equip Vorok kite; SWITCH; attack Ork Vorok dice 1 5", "defence", [2], [7]),
        ("tactical", "shooting", "attack Lira Terč dice 5 1", "attack", [], [12]),
        ("tactical", "metals", "equip Vorok long sword metal bronze; SWITCH", "Vorok damage", 10, 12),
    ],
)
def test_a_module_switched_off_in_play_leaves_nothing_behind(rules, module, lines, what, on, off):
    lines = lines if "SWITCH" in lines else f"SWITCH; {lines}"
    for sign, expected in (("+", on), ("-", off)):
        game = table(rules, CAST, *lines.replace("SWITCH", f"rules {sign}{module}").split("; "))
        assert seen(game, what) == expected


CHANGED_SETTINGS = [
    ("basic-half-cover=1", "basic", "attack Lira Terč cover half dice 1 1", "defence", [3]),
    ("basic-three-quarters-cover=3", "basic", "attack Lira Terč cover 3/4 dice 1 1", "defence", [5]),
    ("monster-mobility=7", "basic", "talk Terč", "Terč mobility", 7),
    ("counter-cost=1", "extended", "fight; attack Terč Vorok counter dice 1 5", "Vorok actions", 1),
    ("own-initiative=1", "house", "fight dice 1 1 1 1", "initiative", [1, 3, 1, 1]),
    ("initiative-once=1", "house", "fight; round", "initiative", []),
    ("sidesteps=2", "house", "fight; sidestep Vorok; sidestep Vorok", "Vorok actions", 2),
    ("disengage-die=20", "house", "disengage Vorok dice 20 1 1", "disengage", [20, 1, 1]),
    ("basic-defence=0", "house", "attack Terč Vorok passive dice 1 1", "defence", [6]),
    ("advantages-add-up=1", "house", "set Terč prone; attack Vorok Terč ambush dice 1 1", "attack", [21]),
    ("every-critical=1", "house", "attack Lira Terč dice 1 13", "Lira bleeding_dice", 1),
    ("first-aid-dice=3", "house", "set Vorok bleeding; aid Lira Vorok dice 30", "first aid", [36]),
    ("first-aid-die=20", "house", "set Vorok bleeding; aid Lira Vorok dice 40", "first aid", [46]),
    ("ram-counts-load=0", "house", "edit Vorok weight 2000; ram Vorok Terč dice 1 1", "Terč shadow", 1),
    ("lunge-base=3", "house", "lunge Lira 3; attack Lira Terč dice 1 1", "attack", [12]),
    ("lunge-levels=1", "house", "lunge Lira 3; attack Lira Terč dice 1 1", "attack", [12]),
    ("least-defence=-9", "tactical", "attack Terč Vorok passive dice 5 1 1", "Vorok shadow", 7 + 4 - 4),
    ("armour-protection-less=0", "tactical", "talk Lira", "Lira defence", 2 - 1),
    ("monster-protection-less=0", "tactical", "attack Vorok Terč passive dice 1 1 5", "Terč hp", 186),
    ("monster-attack-cap=1", "tactical", "talk Ork", "Ork attack", 1 + 1),
    ("monster-attack-divisor=1", "tactical", "talk Ork", "Ork attack", 4 + 1),
    ("monster-damage-factor=3", "tactical", "talk Ork", "Ork damage", 12 + 1 + 1),
    ("bash-rounds=1", "tactical", "equip Vorok kite; bash Vorok Terč; wait 1 round", "Vorok conditions", []),
    ("maximum-range=200", "tactical", "attack Lira Terč range 100", "needed", [30]),
    ("shot-die=8", "tactical", "attack Lira Terč dice 1 5 6", "damage", [12]),
    ("percent-a-point=10", "tactical", "attack Lira Terč +1", "needed", [70]),
]


@pytest.mark.parametrize(("change", "rules", "lines", "what", "expected"), CHANGED_SETTINGS)
def test_a_setting_of_ours(change, rules, lines, what, expected):
    assert seen(table(f"{rules},{change}", CAST, *lines.split("; ")), what) == expected


CHANGED_ROWS = [
    (
        "weapons",
        'name = "střední kuše", strength = 7',
        "attack Lira Terč with medium crossbow dice 1 5 1",
        "damage",
        [9],
    ),
    ("arms", 'name = "dlouhý meč", attack = 4', "talk Vorok", "Vorok attack", 4),
    ("hindrances", 'name = "5-6", combat = -1', "talk Vorok", "Vorok defence", -1),
    ("pieces", 'name = "cuirass", torso = 30', "equip Vorok cuirass", "Vorok defence", -2),
    ("locations", 'name = "head", up_to = 5', "attack Ork Vorok passive dice 1 1 5", "Vorok hp", 30 - 9),
    ("parts", 'name = "hlava", blow = -6', "attack Vorok Terč at head dice 5 1", "attack", [2]),
    ("shields", 'name = "štít", block = 9', "equip Vorok shield; attack Ork Vorok dice 5 1", "needed", [9]),
    ("launchers", 'name = "dlouhý luk", accuracy = 7', "attack Lira Terč", "needed", [67]),
    ("metals", 'name = "mithril", quality = 100', "equip Vorok long sword metal mithril", "Vorok damage", 21),
    ("sizes", 'name = "B", weight = 6000', "ram Ork Terč dice 1 60", "Terč shadow", 60),
    (
        "natures",
        'name = "nemrtvý", letters = "E"',
        "edit Terč vulnerability undead; hurt Terč 5 by B",
        "Terč hp",
        200,
    ),
    ("settings", 'name = "percent-a-point", value = 1', "attack Lira Terč +1", "needed", [61]),
]


@pytest.mark.parametrize(("chart", "row", "lines", "what", "expected"), CHANGED_ROWS)
def test_a_row_from_a_file_holds_and_resumes_without_it(chart, row, lines, what, expected, tmp_path):
    game = table("tactical", CAST)
    load(game, tmp_path, f"{chart} = [{{ {row} }}]")
    game.do(*lines.split("; "))
    assert seen(game, what) == expected
    assert game.reloaded().state == game.state


def test_a_whole_table_from_a_file_holds_resumes_and_can_be_undone(tmp_path):
    game = table("tactical", CAST)
    text = 'replace = ["locations", "arms"]\nlocations = [{ name = "all", up_to = 20, part = "head" }]\n'
    load(game, tmp_path, text + 'arms = [{ name = "dýka", attack = 1, damage = 5 }]')
    assert game["Vorok"]["damage"] == 10 + 3  # The table lacks his sword, which weighs 100.
    assert "head" in game.do("attack Vorok Terč with dagger dice 5 1 20")
    assert [rolled.total for rolled in events(game, Rolled)] == [6, 2, 20]
    assert game.reloaded().state == game.state
    game.do("undo", "undo")
    assert game["Vorok"]["damage"] == 12
