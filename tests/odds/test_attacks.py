"""The odds of attacks and rams, against icepool.

Vorok has attack 10, damage -1, defence 5 and parry 0; at 30 hp he is out at 4 and hampered below 10.
An orc has attack 5, damage +1, defence 3 and parry -1; at 16 hp it is out at 2.
"""

import json
from fractions import Fraction
from functools import cache

import icepool
import pytest
from click.testing import CliRunner
from pytest import approx

from app.cli import drd
from app.subjects.odds.wording import percent
from engine.odds import ways
from tests.odds.oracle import FILES, NOTHING, OPEN, blow, expected, half_up, in_turn, odds
from tests.support import CAST, Game

cached_blow = cache(blow)


def game(rules, *lines):
    return Game(rules, *lines, files=FILES)


@pytest.mark.parametrize(
    ("rules", "words", "attack", "defence", "factor"),
    [
        ("basic", "", 10, 2, 1),
        ("basic", "passive -2", 8, 0, 1),
        ("house", "", 10, 2, 1),
        ("house", "cover half", 10, 5, 1),
        ("house", "ambush", 15, 0, 1),
        ("house", "run", 7, 2, Fraction(3, 2)),
    ],
)
def test_one_blow(rules, words, attack, defence, factor):
    found = odds(game(rules, "add Vorok", "add Ork"), f"attack Vorok Ork {words}")
    assert found == expected(blow(attack, defence, -1, factor), 14, criticals=rules == "house")


def test_a_critical_that_kills_is_still_a_critical():
    found = odds(game("house", "add Vorok", "add Ork", "hurt Ork 12"), "attack Vorok Ork")
    assert found["critical"] == approx(1 / 42, abs=0.001)  # Σ (5/6)(1/6)^n · (1/6)^(n + 2)


@pytest.mark.parametrize("defence", [24, 60])
def test_damage_times_forty_keeps_its_accuracy(defence):
    """Asleep, it defends at -5 and -3 and takes damage times its 40 viability dice."""
    giant = game("basic", "add Vorok", "add Obr", f"edit Obr defence {defence}", "set Obr asleep")
    assert odds(giant, "attack Vorok Obr") == expected(blow(10, defence - 8, -1, 40), 900)


def test_a_flat_blow_is_not_capped_by_the_hp_that_it_spares():
    found = odds(game("house", "add Vorok", "add Panák"), "attack Vorok Panák flat")
    assert found == expected(blow(10, 3), 11)


def test_a_feint_adds_a_die_and_its_sixes():
    def outcome(first, second, theirs):
        margin = first + second + 10 - theirs - 2
        return (
            (True, max(1, margin - 1), first // 6 + second // 6 - theirs // 6 >= 2) if margin > 0 else NOTHING
        )

    die = icepool.d6.explode(depth=6)
    found = odds(game("house", "add Vorok", "add Ork", "feint Vorok Ork"), "attack Vorok Ork")
    assert found == expected(icepool.map(outcome, die, die, die), 14, criticals=True)


def test_a_routine_stops_when_the_target_falls_and_profits_from_its_wounds():
    """In a basic fight Vorok parries once, and is at -3 after that."""
    blows = [
        lambda lost, a=attack, d=defence, n=damage: cached_blow(a, d - (lost > 20), n)
        for attack, defence, damage in ((4, 5, 1), (4, 2, 1), (7, 2, 2))
    ]
    found = odds(game("basic", "add Vorok", "add Medvěd", "fight dice 1 6"), "attack Medvěd Vorok")
    assert found == expected(in_turn(blows, 26), 26)


def test_nine_attackers():
    found = odds(game("house", "add Panák", "add Ork x9"), "attack Ork Panák -3")
    assert found == expected(in_turn([lambda lost: cached_blow(2, 3, 1)] * 9, 12), 12, criticals=True)


def test_of_several_targets_one_is_enough():
    two = game("basic", "add Ork x2", "add Panák x2")
    one = expected(blow(5, 3, 1), 12)
    found = odds(two, "attack Ork Panák 1, Panák 2")
    assert found["mean_damage"] == approx(2 * one["mean_damage"].expected, abs=0.05)
    assert found["takedown"] == approx(1 - (1 - one["takedown"].expected) ** 2, abs=0.001)


def test_a_counter_attack_is_not_the_attackers_damage():
    found = odds(game("extended", "add Panák", "add Ork"), "attack Ork Panák counter")
    assert found == expected(blow(5, 3, 1), 12)


def test_typed_dice_are_taken_as_given():
    pair = game("basic", "add Vorok", "add Ork")
    die = OPEN.map(lambda theirs: (True, max(1, 10 - theirs), False) if theirs < 11 else NOTHING)
    assert odds(pair, "attack Vorok Ork dice 3") == expected(die, 14)
    assert odds(pair, "attack Vorok Ork dice 3 2") == {
        "hit": 1,
        "mean_damage": 8,
        "takedown": 0,
        "critical": 0,
    }
    assert odds(pair, "attack Vorok Ork for 14")["takedown"] == 1


def test_arms_roll_for_the_location():
    """The orc's sabre becomes 2/9, and +1 for STR on each; protection over 4 turns it into shadow damage.

    Vorok parries with 3, less 2 for his armour, and his defence is at least 1.
    """

    def outcome(mine, theirs, location):
        margin = mine + 3 - max(1, theirs + 1)
        protection = 4 if location <= 2 else 6 if location <= 10 else 5
        critical = mine // 6 - theirs // 6 >= 2 and protection <= 4
        return (
            (True, max(1, margin + 10 - protection), critical, protection <= 4)
            if margin > 0
            else (*NOTHING, 0)
        )

    die = icepool.map(outcome, OPEN, OPEN, icepool.d20)
    down = die.map(lambda hit, damage, critical, real: damage >= (26 if real else 31), star=True)
    wanted = expected(die.marginals[:3], 0, criticals=True)
    wanted["takedown"] = approx(float(down.probability(True)), abs=0.001)
    assert odds(game("tactical", "add Vorok", "add Ork"), "attack Ork Vorok") == wanted


def test_a_shield_blocks_half_the_blows():
    """Borin's shield blocks on 6 of k12, absorbs 6 and lets a quarter by. A dwarf is hit at +1."""

    def outcome(mine, theirs, block):
        force = mine + 4 - theirs
        if force <= 0:
            return 0
        return half_up(Fraction(max(0, force + 10 - 6), 4)) if block <= 6 else force + 10 - 2

    found = odds(game("tactical", "add Borin", "add Ork"), "attack Ork Borin")
    assert found["mean_damage"] == approx(
        float(icepool.map(outcome, OPEN, OPEN, icepool.d12).mean()), abs=0.05
    )


def test_a_bash_only_bruises():
    found = odds(game("tactical", "add Borin", "add Ork"), "bash Borin Ork")
    assert found["critical"] == 0 < found["takedown"] < found["hit"] < 1


def test_shooting_is_by_percent():
    """4 × DEX 15, then k6+ + 5 + 1 for the long bow, less the orc's protection of 2."""
    die = icepool.map(lambda roll, k6: (True, k6 + 4, False) if roll <= 60 else NOTHING, icepool.d100, OPEN)
    assert odds(game("tactical", "add Lira", "add Ork"), "attack Lira Ork") == expected(die, 14)


@pytest.mark.parametrize(("response", "needs"), [("brace", 9), ("dodge", 7), ("passive", 13)])
def test_a_ram(response, needs):
    """Vorok weighs two k20. Against 7, the orc's STR is 2 lower and its DEX the same; unready is 4 more."""

    def outcome(roll, impact):
        damage = impact * (Fraction(5, 4) if response == "passive" else 1)
        held = roll >= needs
        return (
            not held,
            0 if held and response == "dodge" else half_up(Fraction(damage, 4 if held else 1)),
            False,
        )

    found = odds(game("house", "add Vorok", "add Ork"), f"ram Vorok Ork run {response}")
    assert found == expected(icepool.map(outcome, icepool.d10, 2 @ icepool.d20), 17)


def test_what_the_rules_refuse_has_no_odds_unless_forced():
    fight = game("basic", "add Vorok", "add Ork", "fight dice 6 1", "attack Vorok Ork dice 1 11")
    assert fight.refuses("odds attack Vorok Ork") == fight.refuses("attack Vorok Ork")
    assert odds(fight, "attack Vorok Ork force") == expected(blow(10, 0, -1), 14)
    assert "There are odds for an attack" in fight.refuses("odds hurt Ork 3")


def test_too_many_rolls_are_refused(monkeypatch):
    monkeypatch.setattr(ways, "MOST_TRIALS", 1_000)
    assert "too many rolls" in game("tactical", "add Vorok", "add Ork x9").refuses("odds attack Ork Vorok")


def test_odds_use_up_no_dice_and_are_not_saved():
    asked, unasked = (game("house", "add Vorok", "add Ork") for _ in range(2))
    assert "hit 94.8 %\n    mean damage 7.21 hp\n    critical 2.4 %" in asked.do("šance a vor ork")
    assert asked.do("a vor ork") == unasked.do("a vor ork")
    assert asked.json == unasked.json


def test_run_gives_the_odds_as_json(tmp_path):
    call = ["run", str(tmp_path / "s.toml"), "--json", "--load", str(CAST)]
    replies = CliRunner().invoke(drd, call, input="add Vorok\nadd Ork\nodds attack Vorok Ork\n").stdout
    assert json.loads(replies.splitlines()[-1])["odds"] == expected(blow(10, 2, -1), 14, criticals=True)


def test_only_the_certain_is_shown_as_certain():
    shown = [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0 %", "<1 %", "50 %", ">99 %", "100 %"]
