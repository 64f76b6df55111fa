"""Ramming. Vorok has STR +3 and DEX 0, and with his gear weighs 2574 mn, which is 2k20."""

import pytest

from app.log.story import tell_events
from tests.fights import needed, rolls, table


@pytest.mark.parametrize(
    ("line", "danger"),
    [
        ("Terč run brace", 7),
        ("Terč walk brace", 5),
        ("Terč run passive", 11),
        ("Terč run behind", 11),
        ("Terč run behind brace force", 11),
        ("Zlobr run dodge", 5),
        ("Bodo run dodge", 9),
    ],
)
def test_the_danger(line, danger):
    assert needed(table("house", "Vorok, Terč, Zlobr, Bodo", f"ram Vorok {line}")) == [danger]


def test_the_unready_take_a_quarter_more_even_if_they_hold():
    game = table("house", "Vorok, Zlobr", "ram Vorok Zlobr run passive dice 8 16")  # 8 + 4 − 3 against 9
    assert (game["Zlobr"]["shadow"], game["Vorok"]["shadow"], game["Zlobr"]["conditions"]) == (5, 5, [])


def test_a_failed_dodge_takes_it_all():
    game = table("house", "Vorok, Terč", "ram Vorok Terč run dodge dice 6 14")
    assert (game["Terč"]["shadow"], game["Terč"]["conditions"]) == (14, ["prone"])


def test_a_sprinter_who_is_held_takes_one_quarter():
    game = table("house", "Vorok, Terč", "ram Vorok Terč sprint brace dice 10 16 8")  # 16 × 1.5 ÷ 4
    assert (game["Terč"]["shadow"], game["Vorok"]["shadow"], game["Vorok"]["conditions"]) == (6, 6, [])


def test_a_sprinter_who_is_dodged_risks_nothing():
    assert needed(table("house", "Vorok, Terč", "ram Vorok Terč sprint dodge dice 7")) == [7]


def test_an_option_gives_every_rammer_the_sprinters_risk():
    game = table("house,+every-rammer-risks", "Vorok, Terč", "ram Vorok Terč run brace dice 1 16 7")
    assert (game["Vorok"]["shadow"], game["Vorok"]["conditions"]) == (4, ["prone"])


@pytest.mark.parametrize(("weight", "dice"), [(1626, 1), (1627, 2), (3627, 3)])
def test_a_die_for_each_started_hundred_kilograms(weight, dice):
    game = table("house", "Vorok, Terč", f"edit Vorok weight {weight}")
    game.refuses(f"ram Vorok Terč dice 1 {20 * dice + 1}")
    assert game.do(f"ram Vorok Terč dice 1 {20 * dice}")


def test_it_is_an_attack_and_meeting_it_is_a_defence():
    game = table("tactical", "Vorok, Terč", "fight dice 6 3")
    assert "before a run" in game.refuses("ram Vorok Terč run")
    game.do("ram Vorok Terč")
    assert needed(game) == [5]
    assert (game["Vorok"]["actions"], game["Terč"]["actions"]) == (1, 1)
    game.do("clear Terč prone" if game["Terč"]["conditions"] else "talk Terč", "ram Vorok Terč")
    assert needed(game) == [11]  # At a run, and the target keeps its last action for its attack.


def test_armour_hampers_a_dodge():
    game = table("tactical", "Vorok, Terč", "ram Terč Vorok dodge dice 9")
    assert rolls(game, "dodge") == [7]


def test_without_gaits_the_prone_still_cannot_ram():
    game = table("house,-movement", "Vorok, Terč", "fight", "set Vorok prone")
    assert "prone" in game.refuses("ram Vorok Terč")
    assert "rules +movement" in game.refuses("ram Terč Vorok to c3")


def test_the_brief_line_has_the_roll_and_the_damage():
    step = table("house", "Vorok, Terč", "ram Vorok Terč run passive dice 8 29").session.history.steps()[-1]
    told = tell_events(step.before, step.events, in_brief=True)
    headline = next(line.text for line in told if "ram (" in line.text)
    assert "braces unready" in headline and "k10 [8]" in headline and "against 11" in headline
    assert "29 = 2k20" in headline and "unready" in headline.partition("2k20")[2]
