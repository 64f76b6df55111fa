"""Fights played out many times."""

import json
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import closing

import pytest
from click.testing import CliRunner
from pytest import approx

from app.cli import drd
from app.subjects.odds.forecasting import played
from app.subjects.odds.histogram import histogram
from app.subjects.odds.report import report, report_json
from engine.core.refusal import Refusal
from engine.odds.advice import advise, grade
from engine.odds.fights import Matchup, play_out
from engine.odds.figures import Figures, chance, mean
from engine.tactics.turns import MOST_ROUNDS
from tests.console.driving import console
from tests.odds.processes import children, is_running
from tests.support import CAST, Game
from tests.terminal import DRD

PARTY = ("add Vorok", "add Lira", "add Borin")
KILLER = "add Kat hp 999 attack 900 defence 900"


def figures_of(game, fights, **plan):
    figures = Figures()
    figures.add(play_out(Matchup(game.state, 1, **plan), number) for number in range(fights))
    return figures


def test_a_duel_comes_out_as_the_dice_say():
    """Any hit kills, and each hits when its k6+ beats the other's: 3 in 7. On a tie both strike.

    Having the initiative (5 in 12) wins the round with 3/7; lacking it, or tied, with 4/7 × 3/7.
    Both miss with 16/49, so the ally wins 5/12 × 21/33 + 7/12 × 12/33 = 21/44, in 49/33 rounds.
    """
    game = Game("basic", "add Jan hp 1 attack 0 defence 0 ally", "add Petr hp 1 attack 0 defence 0")
    figures = figures_of(game, 500)
    won, rounds = figures.chance_of("won"), mean(figures.rounds)
    assert won.value == approx(21 / 44, abs=0.06)
    assert rounds.value == approx(49 / 33, abs=0.1)
    assert figures.fates[0].dead == figures.death == figures.chance_of("lost")
    assert figures.hp_lost == {0: figures.endings["won"], 1: figures.endings["lost"]}


@pytest.mark.parametrize("rules", ["basic", "extended", "house", "tactical"])
def test_lopsided_fights_under_every_rule_set(rules):
    doomed = figures_of(Game(rules, "add Vorok", "add Bodo", KILLER, "edit Kat attack_bonus 900"), 5)
    assert (doomed.endings, doomed.hp_lost, doomed.deadly) == ({"lost": 5}, {30 + 9: 5}, 5)
    assert figures_of(Game(rules, *PARTY, "add Krysa hp 1 attack 0 defence 0"), 5).endings == {"won": 5}


def test_a_fight_that_nobody_can_win_ends_undecided():
    game = Game("basic", "add Zeď hp 9 attack 0 defence 900 ally", "add Skála hp 9 attack 0 defence 900")
    figures = figures_of(game, 2)
    assert (figures.endings, figures.rounds) == ({"undecided": 2}, {MOST_ROUNDS: 2})


def test_it_goes_on_from_the_middle_of_a_round():
    game = Game("basic", "add Vorok", KILLER, "hurt Vorok 10", "fight dice 1 6", "round dice 1 6")
    figures = figures_of(game, 5)
    assert (figures.rounds, figures.hp_lost) == ({1: 5}, {20: 5})


def test_the_absent_and_the_neutral_take_no_part():
    game = Game("house", *PARTY, KILLER, "side Kat neutral", "away Lira", "add Krysa hp 1 attack 0 defence 0")
    figures = figures_of(game, 5)
    assert figures.endings == {"won": 5}
    assert [each["name"] for each in report_json(Matchup(game.state, 1), figures)["party"]] == [
        "Vorok",
        "Borin",
    ]


@pytest.mark.parametrize(
    "trouble", [("edit Lira ammo dlouhý luk 0",), ("set Lira prone",), ("equip Lira heavy crossbow",)]
)
def test_the_tactic_rearms_stands_up_and_reloads(trouble):
    game = Game("house", "add Lira", "add Pytel hp 60 attack 0 defence 0", "set Pytel immobile", *trouble)
    assert figures_of(game, 3).endings == {"won": 3}


def test_a_prepared_encounter_takes_the_place_of_the_enemies():
    game = Game("house", *PARTY, KILLER, "fight")
    assert figures_of(game, 10).endings == {"lost": 10}
    assert figures_of(game, 10, encounter="goblin ambush", ambush=True).endings["won"] >= 7


def test_foes_who_flee_or_surrender_are_beaten():
    game = Game("house", "add Jan hp 99 attack 0 defence 900 ally", KILLER)
    game.do("fight", "order Kat flee")
    assert figures_of(game, 3).endings == {"won": 3}
    game.do("add Ork", "order Ork flee", "set Kat surrendered")
    assert figures_of(game, 3).endings == {"won": 3}


def test_the_map_counts():
    """Walled in, the killer reaches nobody."""
    game = Game("basic", "add Vorok", KILLER, "map 9 3", "wall e1-e3", "place Vorok a2", "place Kat i2")
    assert figures_of(game, 1).endings == {"undecided": 1}


def test_the_advice_counts_the_monsters_that_the_party_can_take():
    """Jan strikes first and fells one a round. Any that is left kills him."""
    game = Game("basic", "add Jan hp 9 attack 900 defence 0 ally", "add Kat hp 9 attack 900 defence 0")
    game.do("edit Jan first_strike true", "set Kat surprised")
    advice = advise(Matchup(game.state, 1), 10)
    assert (advice.enemies, advice.easy, advice.fair, advice.deadly) == (1, 1, 1, 2)
    doomed = advise(Matchup(Game("basic", "add Vorok", KILLER).state, 1), 10)
    assert (doomed.easy, doomed.fair, doomed.deadly) == (0, 0, 1)


def test_the_grades():
    assert [grade(0.05, 0.1), grade(0.06, 0), grade(0, 0.4), grade(0.26, 0), grade(0, 0.41)] == [
        *("easy", "fair", "fair", "deadly", "deadly")
    ]


def test_a_fight_needs_two_sides():
    assert "somebody in the party" in Game("house").refuses("forecast")
    assert "somebody in the party" in Game("house", "add Vorok", "hurt Vorok 28").refuses(
        "forecast wolf pack"
    )
    assert "needs an enemy" in Game("house", "add Vorok", "add Ork", "hurt Ork 16").refuses("forecast")
    assert "from 1 to" in Game("house", "add Vorok", "add Ork").refuses("forecast 0")


def test_the_number_of_cores_changes_nothing_and_the_seed_does():
    game = Game("house", *PARTY, "add Ork x2")
    before, shared = children(), Figures()
    for results in played(Matchup(game.state, 1), 9, cores=2):
        shared.add(results)
    assert children() == before
    assert shared == figures_of(game, 9)
    assert [play_out(Matchup(game.state, 1), n) for n in range(5)] != [
        play_out(Matchup(game.state, 2), n) for n in range(5)
    ]


def test_a_process_that_is_killed_breaks_it_off():
    before = children()
    with closing(played(Matchup(Game("house", *PARTY, "add Ork").state, 1), 1_000_000, cores=2)) as batches:
        next(batches)
        os.kill(min(children() - before), signal.SIGKILL)
        with pytest.raises(Refusal, match="broken_off"):
            list(batches)
    assert children() == before


def test_intervals():
    assert chance(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert chance(0, 10) == approx((0, 0, 1.96**2 / (10 + 1.96**2)), abs=1e-4)
    assert mean(Counter({2: 50, 4: 50})) == approx((3, 3 - 1.96 / 99**0.5, 3 + 1.96 / 99**0.5), abs=1e-4)


def test_a_histogram_keeps_a_rare_long_fight_in_its_last_bar():
    rows = [row.rstrip() for row in histogram(Counter({2: 400, 3: 200, 5: 100, 60: 1}))]
    assert rows == [
        "██",
        "██",
        "██ ██",
        "██ ██    ██                      ▁▁",
        "2  3  4  5  6  7  8  9  10 11 12 13+",
    ]


def test_the_report_fits_the_smallest_screen():
    game = Game("house", 'add "Velmi dlouhé jméno [b]ojovníka" x2 hp 900 attack 9 defence 0 ally', KILLER)
    *lines, _tactic = (line.text for line in report(Matchup(game.state, 1), figures_of(game, 3), 75))
    assert max(map(len, lines)) <= 75
    assert "Velmi dlouhé jm… 2" in "\n".join(lines)


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "s.toml"
    call = ["run", str(path), "--load", str(CAST), "--seed", "7"]
    assert CliRunner().invoke(drd, call, input=f"add Vorok\n{KILLER}\n").exit_code == 0
    return path


def test_the_program_and_the_verb_agree_and_leave_the_save_alone(save):
    before = save.read_bytes()
    found = json.loads(
        CliRunner().invoke(drd, ["forecast", str(save), "--fights", "4", "--cores", "1", "--json"]).stdout
    )
    reply = json.loads(CliRunner().invoke(drd, ["run", str(save), "--json"], input="předpověď 4\n").stdout)
    assert (found["fights"], found["seed"], found["win"]["chance"]) == (4, 7, 0)
    assert found["party"][0]["hp_lost"] == {"mean": 30, "low": 30, "high": 30, "histogram": {"30": 4}}
    assert reply["forecast"] == found
    assert "The party wins: 0.0 % (0.0–49.0)" in reply["message"]
    assert save.read_bytes() == before


def test_ctrl_c_stops_the_program_and_its_processes(save):
    call = [*DRD, "forecast", str(save), "--fights", "1000000", "--cores", "2"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as program:
        while len(workers := children(program.pid)) < 2:
            assert program.poll() is None
            time.sleep(0.05)
        time.sleep(0.1)
        program.send_signal(signal.SIGINT)
        assert (program.stderr.read(), program.wait()) == ("Cancelled.\n", 130)
    assert not any(map(is_running, workers))


async def test_the_screen_shows_progress_and_escape_stops_it():
    game, before = Game("house", "add Vorok", KILLER), children()
    async with console(game.session) as screen:
        await screen.enter("forecast 1000000")
        for _ in range(600):
            if "The party wins: 0 %" not in screen.text:
                await screen.pilot.pause(0.1)
        assert "seed" not in screen.text
        await screen.press("d")
        assert "The party wins: 0.0 %" in screen.text
        assert "/1000000" in screen.text
        await screen.press("escape")
        for _ in range(600):
            if children() != before:
                await screen.pilot.pause(0.1)
        assert children() == before
        assert screen.lines == ["add Vorok", KILLER]
