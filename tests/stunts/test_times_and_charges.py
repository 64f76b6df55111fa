"""How long a changed figure lasts, and how many uses a new thing has."""

import pytest

from engine.core.state import ROUND
from engine.magic.powers import ALCHEMY
from tests.support import Game


@pytest.mark.parametrize(("second", "bonus", "rounds"), [("+1 1 round", 1, 1), ("+2 1 round", 2, 10)])
def test_other_figures_have_their_own_time_and_the_same_keep_the_longer(second, bonus, rounds):
    game = Game("house", "add Vorok")
    game.do(*(f"check Vorok dex 1 then attack {change} dice 9" for change in ("+2 10 rounds", second)))
    (effect,) = game.creature("Vorok").conditions
    assert (effect.mods, effect.left) == ({"attack": bonus}, rounds * ROUND)


@pytest.mark.parametrize(("line", "uses"), [("modré blesky", 10), ("k6, 3 charges", 3), ("k6, 0 charges", 0)])
def test_a_wand_has_ten_charges_unless_it_is_given_others(line, uses):
    game = Game("house", f'effect "hůlka blesků" {line}')
    assert game.state.book[ALCHEMY]["hůlka blesků"].charges == uses
