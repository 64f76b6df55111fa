"""Editing a dungeon's file never moves the party, refills a room or drops what the GM has changed."""

import pytest

from app.session.opening import next_evening
from app.session.session import Session
from app.session.setup import Setup
from app.session.state_json import state_json
from engine.board.board import Board
from engine.board.hexes import Hex
from tests.dungeon.support import delve, level, plan, state

UPPER = ("#######", "#1@..>#", "#######")
LOWER = ("###########", "#2<..+3...#", "#....#....#", "###########")
MIDDLE = level("#######", "#<.9.>#", "#######")


def vault(number=3):
    return (
        f'[[dungeon.level.room]]\nnumber = {number}\nname = "Vault"\ntreasure = "12 zl"\ncreatures = "orc"\n'
    )


def looted():
    game = delve(plan(*UPPER) + level(*LOWER, more=vault()), "go down", "go 3", "hurt enemies 99")
    game.do("discover treasure", "loot Vorok", "wall b3", "floor f3")
    return game


def reload(game, text, tmp_path):
    (file := tmp_path / "tomb.toml").write_text(text, encoding="utf-8")
    return game.do(f'load "{file}"')


def ground(game):
    return game.state.part(Board)


def test_a_level_is_inserted_above(tmp_path):
    game = looted()
    before = game.json
    reload(game, plan(*UPPER) + MIDDLE + level(*LOWER, more=vault()), tmp_path)
    assert game.json["creatures"] == before["creatures"]
    assert state(game) == before["dungeon"] | {"level": 3}
    game.refuses("discover treasure")
    assert game.reloaded().state == game.state


def test_the_drawing_moves_and_a_room_is_renumbered(tmp_path):
    game = looted()
    was = Hex.parse(game["Vorok"]["hex"])
    moved = ["#" * 13] * 2 + ["##" + row.replace("3", "7") for row in LOWER]
    reload(game, plan(*UPPER) + level(*moved, more=vault(7)), tmp_path)
    assert game["Vorok"]["hex"] == str(Hex(was.column + 2, was.row + 2))
    assert (state(game)["room"], state(game)["doors"], len(game.json["creatures"])) == (7, {"h4": "open"}, 3)
    assert [Hex.parse(at) in ground(game).floor for at in ("d5", "h5")] == [False, True]
    game.refuses("discover treasure")
    assert game.reloaded().state == game.state


def test_whoever_is_walled_in_by_the_new_plan_stays_in_the_room_and_the_gm_is_told(tmp_path):
    game = looted()
    game.do("place Vorok j3")
    told = reload(game, plan(*UPPER) + level(*LOWER[:2], "#....#...##", LOWER[3], more=vault()), tmp_path)
    assert "no place for Vorok" in told and state(game)["room"] == 3


def test_the_gm_is_told_of_a_level_that_is_gone(tmp_path):
    game = looted()
    assert "no longer has the level" in reload(game, plan(*UPPER), tmp_path)
    assert state(game) is None
    game.do("enter Tomb")
    assert state(game)["level"] == 1


@pytest.mark.parametrize("lines", [[], ["leave"]])
def test_the_file_may_change_between_evenings(tmp_path, lines):
    game, first, second = looted(), tmp_path / "first.toml", tmp_path / "second.toml"
    game.do(*lines)
    Session.create(first, game.session.header, game.session.history.entries).close()
    (file := tmp_path / "tomb.toml").write_text(plan(*UPPER) + MIDDLE + level(*LOWER, more=vault()), "utf-8")
    with Session.open(second, next_evening(Setup(files=(file,)), first, second)) as session:
        session.submit("enter Tomb")
        now = state_json(session.state, 0)["dungeon"]
        assert (now["level"], now["room"]) == (3, 3)
