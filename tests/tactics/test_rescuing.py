"""Characters who are bleeding or burning to death while the console plays."""

import pytest

from tests.support import Talk
from tests.tactics.tables import fight, plan


@pytest.mark.parametrize("harm", ["edit Bodo bleeding 9", "set Bodo burning"])
def test_it_asks_before_a_character_dies_as_a_round_begins(harm):
    game = fight(
        "house", "add Bodo, Vorok, Ork", "map 20x9", "place Vorok a1", "place Bodo t9", "place Ork a9"
    )
    game.do("order Ork, Vorok hold", f"hurt Bodo {game['Bodo']['hp'] - 1}", harm)
    talk = Talk(game.session, "auto all")
    assert talk.prompt == "Bodo is about to DIE: 1 let it fall, 2 stop before it"
    talk.answer("2")
    assert game["Bodo"]["hp"] == 1


def beside_a_foe(*lines):
    places = ("map 12x12", "place Vorok e5", "place Ork f5")
    game = fight("house", "add Vorok, Bodo, Ork", *places, first="party")
    game.do(f"hurt Bodo {game['Bodo']['hp'] - 2}", "edit Bodo bleeding 1", *lines)
    return game


def test_first_aid_comes_before_a_blow():
    assert plan(beside_a_foe("place Bodo d5"), "Vorok")[0] == "aid Vorok Bodo"


def test_a_potion_is_brought_in_the_same_turn():
    game = beside_a_foe("place Ork l12", "place Bodo a5", "give Vorok healing potion")
    *moves, deed = plan(game, "Vorok")
    assert moves and deed.startswith("use Vorok") and deed.endswith("Bodo")


def test_a_burning_friend_is_put_out():
    game = beside_a_foe("place Bodo d5", "edit Bodo bleeding 0", "set Bodo burning")
    assert plan(game, "Vorok")[0] == "smother Vorok Bodo"
