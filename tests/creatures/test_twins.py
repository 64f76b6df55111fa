"""Twins are numbered, hidden or not, and the players' count has no gaps."""

from tests.support import Game, players_log


def labels(game):
    return [(creature.label, creature.hidden) for creature in game.state.creatures.values()]


def test_hidden_twins_go_on_with_the_count_and_keep_their_numbers_when_revealed_in_order():
    game = Game("basic", "add Ork x2", "add Ork x2 hidden")
    assert labels(game) == [("Ork 1", False), ("Ork 2", False), ("Ork 3", True), ("Ork 4", True)]
    assert game.do("reveal hidden").splitlines() == ["Ork 3 appears", "Ork 4 appears"]


def test_one_that_is_revealed_out_of_order_swaps_numbers():
    game = Game("basic", "add Ork x3 hidden", "reveal Ork 3")
    assert labels(game) == [("Ork 3", True), ("Ork 2", True), ("Ork 1", False)]
    assert [line.text for line in players_log(game.session.history)] == ["Ork 1 appears"]


def test_a_hidden_one_gives_its_number_to_a_newcomer():
    game = Game("basic", "add Ork x2", "add Ork hidden", "add Ork")
    assert labels(game)[2:] == [("Ork 4", True), ("Ork 3", False)]


def test_one_that_comes_back_unseen_does_not_bear_a_number_that_the_players_know():
    game = Game("basic", "add Ork x2 hidden", "dismiss Ork 1", "add Ork x2", "remove Ork 1", 'add "Ork 1"')
    game.do("reveal hidden")
    assert sorted(label for label, _hidden in labels(game)) == ["Ork 2", "Ork 3", "Ork 4"]
