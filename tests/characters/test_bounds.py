"""Figures that must rise with the level, and limits that no sum may pass."""

import pytest

from engine.core.limits import NUMBER
from tests.support import Game


@pytest.fixture
def sixth():
    rich = ("add Vorok", "edit Vorok level 5", "xp Vorok 50000", "give Vorok 9000 zl")
    return Game("basic", *rich, "train Vorok xp 9000 costs 200")


@pytest.mark.parametrize("line", ["xp 100", "xp 9000", "xp 100 force", "xp 20000 costs 199"])
def test_a_later_level_cannot_take_less(sixth, line):
    assert "rises with the level" in sixth.refuses(f"train Vorok {line}")
    sixth.do("train Vorok xp 9001 costs 200")


def test_nor_can_an_earlier_one_take_more(sixth):
    sixth.do("train Vorok xp 20000", "edit Vorok level 5")
    assert "20000 for level 7" in sixth.refuses("train Vorok xp 30000")


def test_the_printed_table_counts_too():
    game = Game("basic", "add Vorok", "edit Vorok level 5", "xp Vorok 50000")
    assert "for level 5" in game.refuses("train Vorok xp 100 for 0 zl")


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ([f"edit Vorok xp {NUMBER}"], "xp Vorok 1"),
        ([f"edit Vorok xp {NUMBER}", "add Ork", "hurt Ork 99"], "share"),
        ([f"edit Vorok max hp {NUMBER}"], "train Vorok force"),
        ([], "hurt Vorok 1000k1000x1000000 shadow"),
        (["wait 3650 days"] * 3, "wait 3650 days"),
    ],
)
def test_no_sum_passes_a_limit(before, line):
    assert " past " in Game("basic", "add Vorok", *before).refuses(line)
