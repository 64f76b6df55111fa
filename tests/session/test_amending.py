"""`amend`. Vorok attacks with 10 and damage −1; an orc has 16 hp and defends with 3 − 1 for its parry."""

from random import Random

import pytest

from app.commands.requests import Done, Refused
from app.session.amending import propose
from engine.core.dice import Dice
from engine.core.events import Rolled
from engine.creatures.health import Harm
from tests.support import Game


def serve(game, line):
    shown = game.session.submit(line)
    return shown if isinstance(shown, Refused) else game.session.serve(shown.otherwise, line)


def amend(game, line):
    outcome = serve(game, line)
    assert isinstance(outcome, Done), outcome
    assert game.reloaded().state == game.state
    return "\n".join(map(str, outcome.lines))


def naturals(game, number):
    step = next(step for step in game.session.history.steps() if step.number == number)
    return [event.natural for event in step.events if isinstance(event, Rolled)]


@pytest.fixture
def game():
    return Game(
        "basic",
        "add Vorok",
        "add Ork x2",
        "fight dice 6 1",
        'attack Vorok "Ork 1" dice 1 5',  # 4: 11 against 7, less 1: 3
        "round dice 5 2",
        'attack Vorok "Ork 1" dice 2 4',  # 6: 12 against 6, less 1: 5
    )


def test_the_changed_command_keeps_its_dice(game):
    text = amend(game, 'amend 4 attack Vorok "Ork 1" +2')
    assert game["Ork 1"]["hp"] == 16 - (3 + 2) - 5
    assert naturals(game, 4) == [1, 5]
    assert "Ork 1: 8/16 hp → 6/16 hp" in text
    assert "− Vorok → Ork 1, long sword: HIT for 5 hp (13 → 8)" in text
    assert "+ Vorok → Ork 1, long sword: HIT for 5 hp (11 → 6)" in text


def test_typed_dice_win_and_a_dash_keeps_the_old_one(game):
    amend(game, 'oprav 4 útok Vorok "Ork 1" kostky - 3')
    assert naturals(game, 4) == [1, 3]
    assert game["Ork 1"]["hp"] == 16 - 5 - 5


def test_another_roller_rolls_anew_and_the_gm_is_told(game):
    assert "(1 new roll)" in amend(game, 'amend 6 attack Vorok "Ork 2"')
    assert naturals(game, 6)[0] == 2
    assert game["Ork 1"]["hp"] == 16 - 3


def test_it_is_one_entry_to_undo_and_redo(game):
    before = game.state
    amend(game, "amend 4 cancel")
    assert (len(game.session.history), game["Ork 1"]["hp"]) == (7, 16 - 5)
    game.do("undo")
    assert game.state is before
    game.do("redo")
    assert game["Ork 1"]["hp"] == 16 - 5


def test_an_entry_can_be_amended_twice_and_play_goes_on(game):
    amend(game, 'amend 4 attack Vorok "Ork 1" +2')
    game.do('hurt "Ork 1" 1')
    amend(game, 'amend 4 attack Vorok "Ork 1" -1')
    assert game["Ork 1"]["hp"] == 16 - 2 - 5 - 1


def test_a_later_command_that_cannot_be_decided_is_named(game):
    text = amend(game, 'amend 4 hurt "Ork 1" 16')
    assert "1 later command is lost" in text
    assert 'Entry 6 (attack Vorok "Ork 1" dice 2 4) can no longer be done' in text
    assert "already dead" in text
    assert [step.number for step in game.session.history.steps()] == [1, 2, 3, 4, 5]


def test_force_keeps_what_a_rule_objects_to(game):
    history = game.session.history
    assert propose(history, 5, "cancel", "", Random(1)).forceable  # A second attack in round 1.
    forced = propose(history, 5, "cancel", "", Random(1), force=True)
    assert [revision.fate for revision in forced.entry.revisions] == ["cancelled", "decided"]


def test_later_commands_follow_a_creature_that_is_renumbered():
    game = Game(
        "basic", "add Ork x2", "add Ork x2", 'hurt "Ork 1" 1', 'hurt "Ork 3" 2k6 dice 7', "note Ork 1"
    )
    text = amend(game, "amend 1 cancel")
    assert [(c["name"], c["hp"]) for c in game.json["creatures"]] == [("Ork 1", 16 - 7), ("Ork 2", 16)]
    assert "Ork 1 is not there any more" in text
    assert [step.number for step in game.session.history.steps()] == [2, 4, 5]


def test_later_commands_follow_a_creature_that_is_exchanged():
    game = Game("basic", "add Ork", "hurt Ork 2", "add Ork", "note Ork")
    amend(game, "amend 1 add Vlk")
    assert [(c["name"], c["hp"]) for c in game.json["creatures"]] == [("Vlk", 12 - 2), ("Ork", 16)]
    assert game.session.history.steps()[-1].line == "note Ork"


def test_a_fixed_entry_keeps_its_events_and_its_creature():
    game = Game("basic", "add Vlk", "add Ork", "add Zlobr")
    game.session.perform(Harm((2,), Dice(bonus=5)), "from a form")
    amend(game, "amend 1 cancel")
    assert (game["Ork"]["hp"], game["Zlobr"]["hp"]) == (16 - 5, 32)
    assert "Ork is not there any more" in amend(game, "amend 2 cancel")
    assert game["Zlobr"]["hp"] == 32


def test_next_still_begins_the_round_that_it_began():
    game = Game("basic", "add Vorok", "add Ork", "fight dice 6 1", "attack Vorok Ork dice 1 5", "next")
    game.do("next dice 5 2", "attack Vorok Ork dice 2 4")
    assert "lost" not in amend(game, "amend 4 cancel")
    assert (game.json["round"], naturals(game, 6), game["Ork"]["hp"]) == (2, [5, 2], 16 - 5)


def test_what_a_correction_does_not_reach_is_left_alone(game):
    game.do("note a", 'hurt "Ork 2" 1')
    amend(game, "amend 7 note b")
    assert [revision.number for revision in game.session.history[9].revisions] == [7]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("amend", "Name the entry"),
        ("amend 4", "Name the entry"),
        ("amend 0 cancel", "There is no entry 0"),
        ("amend 99 cancel", "the latest is 7"),
        ("amend 6 cancel", "not in effect"),
        ("amend 7 cancel", "is an undo"),
        ("amend 4 undo", "not a move"),
        ("amend 4 amend 3 cancel", "not a move"),
        ("amend 4 attack Vorok Nobody", "Nobody"),
        ('amend 4 attack Vorok "Ork 1"', "already"),
        ('amend 4 attack Vorok "Ork 1" dice 6', "6"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(game, line, cause):
    game.do("undo")
    outcome = serve(game, line)
    assert isinstance(outcome, Refused)
    assert cause in outcome.message
    assert len(game.session.history) == 7


@pytest.mark.parametrize("rules", ["basic", "house", "tactical"])
def test_a_correction_that_changes_no_number_leaves_every_roll_as_it_was(rules):
    random = Random(rules)
    game = Game(rules, "add Vorok", "add Lira", "add Ork x3", "fight")
    for _ in range(40):
        who, target = random.sample(["Vorok", "Lira", "o1", "o2", "o3"], 2)
        game.session.submit(random.choice([f"attack {who} {target}"] * 3 + ["next", "round"]))
    played = game.session.history.steps()
    amend(game, "amend 1 add Vorok hidden")
    amend(game, "amend 1 add Vorok")
    assert [step.events for step in game.session.history.steps()] == [step.events for step in played]
