"""A condition of the GM's does what its row says, as a built-in one does."""

import pytest

from app.audience.view import players_view
from tests.fights import exchange, load, table

ROWS = """
conditions = [
  { name = "petrified", does = ["senseless"], obvious = true },
  { name = "v síti", "působí" = "znehybněn, na zemi" },
  { name = "banished", does = ["gone"] },
  { name = "blurred", does = ["unseen"] },
]
"""


@pytest.fixture
def game(tmp_path):
    game = table("basic", "Vorok, Ork")
    load(game, tmp_path, ROWS)
    return game


def test_the_senseless_do_not_act_and_defend_as_sleepers(game):
    asleep = table("basic", "Vorok, Ork", "set Ork asleep")
    game.do("set Ork petrified")
    assert "petrified" in game.refuses("attack Ork Vorok")
    line = "attack Vorok Ork dice 1 4"
    assert (exchange(game, line), game["Ork"]["hp"]) == (exchange(asleep, line), asleep["Ork"]["hp"])


def test_it_may_do_several_things(game):
    game.do('set Ork "v síti"')
    assert "cannot move" in game.refuses("attack Ork Vorok")
    assert "prone" in game.refuses("move Ork")


def test_the_gone_are_no_target_and_the_unseen_a_hard_one(game):
    game.do("set Ork blurred")
    assert exchange(game, "attack Vorok Ork dice 1 5")[0] == 10 + 1 - 5
    game.do("set Ork banished")
    assert "not here" in game.refuses("attack Vorok Ork")


def test_players_see_only_the_obvious(game):
    game.do("set Ork petrified", "set Ork blurred")
    assert players_view(game.state).others[0].conditions == ("petrified",)


def test_a_label_gains_the_row_that_is_loaded_later_and_keeps_it_in_the_save(tmp_path):
    game = table("basic", "Vorok, Ork", "set Ork petrified")
    load(game, tmp_path, ROWS)
    assert not game.creature("Ork").fighting
    assert not game.reloaded().state[2].fighting
    assert "senseless" not in str(game.session.journal.entries[2])
