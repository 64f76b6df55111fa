"""Corrections as entries of the history, with no rule involved."""

import pytest

from app.log.entries import tell_entry
from engine.core.history import Entry, Revision
from engine.core.refusal import Refusal
from engine.creatures.health import Hurt
from tests.support import Game


@pytest.fixture
def game():
    return Game(
        "basic", "add Opilec hp 20 attack 3 defence 2", "hurt Opilec 1", "hurt Opilec 2", "hurt Opilec 4"
    )


def correct(game, *revisions):
    game.session.commit(Entry(line="amend", kind="amend", revisions=revisions))


def hurting(number, amount):
    return Revision(number=number, line=f"hurt Opilec {amount}", events=(Hurt(1, amount, cause="gm"),))


def hp_by_step(history, at=None):
    return {step.number: step.after[1].hp for step in history.steps(at)}


def test_steps_are_the_commands_in_effect(game):
    game.do("undo", "undo", "redo", "hurt Opilec 8")
    history = game.session.history
    assert hp_by_step(history) == {1: 20, 2: 19, 3: 17, 8: 9}
    assert hp_by_step(history, 6) == {1: 20, 2: 19}
    assert history.steps(0) == []


def test_a_correction_revises_some_commands_and_moves_the_rest(game):
    correct(game, hurting(2, 5))
    history = game.session.history
    assert hp_by_step(history) == {1: 20, 2: 15, 3: 13, 4: 9}
    assert hp_by_step(history, 4) == {1: 20, 2: 19, 3: 17, 4: 13}
    assert history.steps()[1].line == "hurt Opilec 5"
    assert history.standing() == [1, 3, 4, 5]
    assert "Opilec loses 5 hp (20 → 15)" in [line.text for line in tell_entry(history, 5)]


def test_corrections_pile_up_and_are_undone_and_redone_whole(game):
    correct(game, hurting(2, 5), Revision(number=4, fate="cancelled"))
    correct(game, hurting(2, 10))
    assert game["Opilec"]["hp"] == 20 - 10 - 2
    game.do("undo")
    assert game["Opilec"]["hp"] == 20 - 5 - 2
    game.do("undo")
    assert game["Opilec"]["hp"] == 20 - 1 - 2 - 4
    assert game.session.history.standing() == [1, 2, 3, 4]
    game.do("redo", "redo")
    assert hp_by_step(game.reloaded()) == {1: 20, 2: 10, 3: 8}
    assert game.reloaded().state == game.state


def test_only_a_command_in_effect_can_be_revised(game):
    game.do("undo")
    with pytest.raises(Refusal, match="not_in_effect"):
        correct(game, hurting(4, 5))
