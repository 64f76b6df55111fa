"""The turn pointer, the empty table, twins and undo."""

import pytest

from app.commands.requests import Refused
from app.commands.verb_table import TOPICS
from engine.core.sheets import MONSTERS
from tests.fights import table
from tests.support import Game

SYSTEMS = ("basic", "extended", "house")


def three(rules):
    return table(rules, "Vorok, Rytíř, Ork", "fight dice " + ("6 4 2" if rules == "extended" else "6 2"))


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("how", ["remove", "away"])
@pytest.mark.parametrize(
    ("passes", "leaver", "heir"), [(0, "Vorok", "Rytíř"), (1, "Rytíř", "Ork"), (2, "Ork", None)]
)
def test_the_turn_of_one_who_leaves_passes_forward(rules, how, passes, leaver, heir):
    game = three(rules)
    game.do(*["next"] * passes, f"{how} {leaver}")
    assert game.json["active"] == heir
    assert game.json["round"] == 1


@pytest.mark.parametrize("rules", SYSTEMS)
def test_removing_the_only_creature(rules):
    game = table(rules, "Vorok", "fight", "remove Vorok")
    assert "Nobody is left" in game.refuses("next")
    assert (game.json["active"], game.json["round"]) == (None, 1)


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize(
    "line", ["add Vlk x3", "add Lira", "remove Vorok", "remove Ork", "edit Ork initiative 20"]
)
def test_changing_others_never_moves_the_turn(rules, line):
    game = three(rules)
    game.do("next", line)
    assert game.json["active"] == "Rytíř"


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_dead_are_skipped_and_a_fight_with_nobody_up_does_not_loop(rules):
    game = three(rules)
    game.do("hurt Rytíř 99", "next")
    assert game.json["active"] == "Ork"
    game.do("hurt Vorok, Ork 99", "next")
    assert (game.json["active"], game.json["round"]) == (None, 2)


@pytest.mark.parametrize("rules", ["house", "tactical"])
def test_every_verb_answers_at_an_empty_table(rules):
    for topic in (topic for topic in TOPICS if topic.position <= 70):
        for verb in topic.verbs:
            game = Game(rules, files=())
            for line in (verb.name, f"{verb.name} party", f"{verb.name} enemies party", verb.example):
                outcome = game.session.submit(line)
                said = (
                    outcome.message if isinstance(outcome, Refused) else getattr(outcome, "lines", "a screen")
                )
                assert said, line
                assert "{" not in str(said), line


def test_nothing_is_started_or_added_twice():
    game = table("house", "Vorok", "fight")
    assert "already" in game.refuses("fight")
    assert "already" in game.refuses("add Vorok")


def test_twins_keep_labels_and_wounds_and_the_bestiary_stays_as_it_was():
    game = table("extended,+roll-for-each-twin", "Ork x5", *[f"hurt o{n} {n}" for n in range(1, 6)])
    sheet = game.state.book[MONSTERS]["Ork"]
    game.do("fight dice 1 3 5 2 4", "edit o2 defence 9", "remove o5", "add Ork")
    state = game.reloaded().state
    wounds = {creature.label: creature.hp for creature in state.creatures.values()}
    assert wounds == {"Ork 1": 15, "Ork 2": 14, "Ork 3": 13, "Ork 4": 12, "Ork 6": 16}
    assert state.book[MONSTERS]["Ork"] == sheet


@pytest.mark.parametrize(("viability", "dice", "hp"), [("3-1", 10, 9), ("1/2", 4, 4), ("1-3", 2, 1)])
def test_a_monsters_hp_come_from_its_viability(viability, dice, hp):
    assert Game("basic", f"add Tvor viability {viability} dice {dice}")["Tvor"]["hp"] == hp


def test_a_viability_keeps_its_plus():
    assert str(table("basic", "Ork", "edit Ork viability 3+1").sheet("Ork").viability) == "3+1"


def test_undo_brings_back_an_expired_effect_and_redo_the_same_dice():
    game = table("house", "Vorok, Ork", "set Vorok hasted for 1 round", "fight")
    before = game.state
    game.do("round")
    after = game.state
    assert game["Vorok"]["conditions"] == []
    game.do("undo")
    assert game.state == before
    game.do("redo")
    assert game.state == after
