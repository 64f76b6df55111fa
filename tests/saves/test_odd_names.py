"""No name that a file may give, and no other fault, makes a save that cannot be opened."""

import pytest

from engine.core.dice import Dice
from engine.core.events import Rolled
from engine.core.refusal import Refusal
from engine.core.ruleset import Record
from tests.fights import exchange, load, table

NAMES = ["cursed; badly", "a +1; b", "x -3; ", "1/2; 3", r"back\slash;", "; ;"]


@pytest.mark.parametrize("name", NAMES)
def test_a_term_keeps_any_name(tmp_path, name):
    game = table("basic", "Vorok, Ork")
    load(game, tmp_path, f"[[conditions]]\nname = '{name}'\ncs = 'kletba'\nmods = {{ attack = -1 }}")
    game.do("set Vorok kletba")
    assert exchange(game, "attack Vorok Ork dice 3 1")[0] == 3 + 10 - 1
    assert game.reloaded().entries == game.session.history.entries


@pytest.mark.parametrize("name", NAMES)
def test_a_factor_keeps_any_name(tmp_path, name):
    game = table("basic", "Mira, Ork")
    ward = f"{{ do = 'condition', condition = '{name}', traits = {{ harms = {{ G = '1/2' }} }} }}"
    load(game, tmp_path, f"[[spells]]\nname = 'warmth'\nmana = 1\neffects = [{ward}]")
    game.do("cast Mira warmth Ork force dice 1", "hurt Ork 2 by G")
    assert game["Ork"]["hp"] == game["Ork"]["max_hp"] - 1
    assert game.reloaded().entries == game.session.history.entries


def test_an_entry_that_would_not_be_read_back_is_never_written():
    game = table("basic", "")
    with pytest.raises(Refusal, match=r"save\.bad_value"):
        game.session.perform(Record((Rolled("roll", Dice(5_000, 6), 5_000),)), "too many dice")
    assert (game.session.journal.entries, len(game.session.history)) == ([], 0)
