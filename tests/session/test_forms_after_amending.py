"""After a correction, a form changes only what was changed in it."""

from attrs import evolve

from engine.creatures.editing import Rewrite
from tests.support import Game


def in_the_form(game, **changes):
    game.session.perform(Rewrite({1: evolve(game.sheet("Vorok"), **changes)}), "edit Vorok")


def test_a_cancelled_edit_does_not_live_on_in_a_later_form():
    game = Game("house", "add Vorok")
    strength = game.sheet("Vorok").strength
    game.do("edit Vorok str 3")
    in_the_form(game, notes="limps")
    game.session.amend(2, "cancel", "amend 2 cancel")
    assert (game.sheet("Vorok").strength, game.sheet("Vorok").notes) == (strength, "limps")


def test_a_form_adds_its_things_to_those_that_the_correction_leaves():
    game = Game("house", "add Vorok", "give Vorok 5 torches")
    in_the_form(game, items={"torch": 5 + 2})
    game.session.amend(2, "give Vorok 1 torch", "amend 2 give Vorok 1 torch")
    assert game.sheet("Vorok").items == {"torch": 1 + 2}
