"""Lunge and guard."""

import pytest

from tests.fights import exchange, load, table


@pytest.mark.parametrize(
    ("who", "level", "limit"),
    [("Vorok", 1, 1), ("Vorok", 2, 2), ("Vorok", 5, 3), ("Lira", 3, 1), ("Lira", 4, 2)],
)
def test_the_limit(who, level, limit):
    game = table("house", who, f"edit {who} level {level}", f"lunge {who} {limit}")
    assert f"at most {limit}" in game.refuses(f"guard {who} {limit + 1}")


def test_a_groups_own_table_of_limits(tmp_path):
    game = table("house", "Vorok")
    load(game, tmp_path, 'classes = [{ name = "válečník", lunge = [1, 3, 5, 6] }]')
    assert "at most 5" in game.refuses("lunge Vorok 9")
    game.do("edit Vorok level 9")
    assert "at most 6" in game.refuses("lunge Vorok 9")


def test_it_is_declared_before_the_initiative_and_holds_for_the_first_of_each():
    game = table("house", "Vorok, Terč x2", "set Vorok hasted", "fight", "guard Vorok 2")
    assert exchange(game, "attack Vorok t1 dice 1 1")[0] == 11
    game.do("round")
    assert [exchange(game, "attack Vorok t1 dice 1 1")[0] for _ in range(2)] == [9, 11]
    assert [exchange(game, f"attack t{n} Vorok dice 1 1")[1] for n in (1, 2)] == [8, 6]


def test_an_unused_lunge_lapses_with_its_round():
    game = table("house", "Vorok, Terč", "lunge Vorok 2", "fight", "round")
    assert exchange(game, "attack Vorok Terč dice 1 1")[0] == 11


def test_an_archer_pays_for_a_guard_too():
    game = table("house", "Lira, Terč", "guard Lira 1", "fight")
    assert exchange(game, "attack Lira Terč dice 1 1")[0] == 8
