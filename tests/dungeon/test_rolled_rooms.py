"""A room's line of creatures: counts in dice, options, and names with remarks."""

from collections import Counter

import pytest

from tests.support import Game


def met(tmp_path, key, *lines):
    path = tmp_path / "cave.md"
    path.write_text(f"# Cave\n\n## 1. Hall\n\n> Damp.\n\n{key}\n", encoding="utf-8")
    game = Game("house", "add Vorok", f"import {path}", *lines)
    assert game.reloaded().moments[-1].state == game.state
    return Counter(c.sheet.name for c in game.state.creatures.values() if c.side != "party")


@pytest.mark.parametrize(
    ("key", "dice", "expected"),
    [
        ("Creatures: 2 goblins or 1 wolf", "1", {"Goblin": 2}),
        ("Creatures: 2 goblins or 1 wolf", "2", {"Vlk": 1}),
        ("Nestvůry: 2 skřeti, vlk nebo 1k6 kostlivců", "2 5", {"Skeleton": 5}),
        ("Creatures: goblin or wolf\nCreatures: skeleton or zombie", "2 1", {"Vlk": 1, "Skeleton": 1}),
        ("Nestvůry: 2 nebo 3 vlci", "2", {"Vlk": 3}),
        ("- 1k6 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)", "4", {"Močálník": 4}),
        ("- 2–5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)", "4", {"Močálník": 5}),
    ],
)
def test_who_is_there_is_rolled_on_entering(tmp_path, key, dice, expected):
    assert met(tmp_path, key, f"enter Cave 1 dice {dice}") == expected


def test_prose_offers_one_or_the_other(tmp_path):
    assert met(tmp_path, "Here sleep 2 goblins or 1 wolf.", "enter Cave 1", "accept dice 2") == {"Vlk": 1}


def test_wanderers_roll_their_count(tmp_path):
    key = "Wandering monsters: 1k6 wolves, every 1 shift 50 %"
    assert met(tmp_path, key, "enter Cave 1", "wait 1 shift dice 1 3") == {"Vlk": 3}


@pytest.mark.parametrize("remarks", ["neutrální, 5 životů", "5 životů, neutrální", "hidden, neutral, 5 hp"])
def test_a_name_of_two_words_stays_whole(tmp_path, remarks):
    assert met(tmp_path, f"- Učeň Vít ({remarks})", "enter Cave 1") == {"Učeň Vít": 1}


def test_a_thief_rolls_for_no_trap_that_has_not_been_found(tmp_path):
    path = tmp_path / "cave.md"
    path.write_text("# Cave\n\n## 1. Hall\n\nTrap: dex 1 -/k6\n", encoding="utf-8")
    game = Game("house", "add Bodo", f"import {path}", "enter Cave 1", "spring Bodo dice 9")
    assert "No armed trap" in game.refuses("try Bodo disarm")
