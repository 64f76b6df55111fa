"""Wide maps, doors, and one geometry for sight."""

from random import Random

import pytest

from app.console.gm_mode import GmMode
from app.views.map import tags
from engine.board.areas import Area
from engine.board.board import Board, token_of
from engine.board.hexes import Hex
from engine.board.sight import view_from
from tests.support import Game


def test_columns_go_on_from_z_to_aa():
    assert [Hex.parse(name) for name in ("z1", "aa1", "kn300")] == [(25, 0), (26, 0), (299, 299)]
    game = Game("house", "add Vorok", "map 300 300", "wall ka1-ka299", "place Vorok a1", "move Vorok to kn1")
    assert game["Vorok"]["hex"] == "kn1"


def test_go1_is_a_goblin_on_a_narrow_map():
    game = Game("house", "add Mira", "add Goblin x2", "map", "place Mira a1", "place Goblin c1")
    assert game.session.read("cast Mira modré blesky go1").english.endswith('"Goblin 1"')


@pytest.mark.parametrize("seed", range(12))
def test_the_field_of_view_is_what_each_line_of_sight_says(seed):
    random = Random(seed)
    every = [Hex(column, row) for column in range(24) for row in range(24)]
    floor = [at for at in every if random.random() > 0.18]
    board, eye, reach = Board(24, 24, floor=Area.of(floor)), random.choice(floor), random.randint(1, 12)
    seen = {at for at in floor if eye.distance(at) <= reach and board.in_sight(eye, at)}
    around = {n for at in seen for n in at.neighbours() if min(n) >= 0 and eye.distance(n) <= reach}
    assert set(view_from(board, eye, reach)) == seen | around.difference(floor)


@pytest.mark.parametrize("seed", range(5))
def test_an_area_is_a_set(seed):
    random = Random(seed)
    one, two = ({Hex(random.randrange(70), random.randrange(6)) for _ in range(90)} for _ in range(2))
    first, second = Area.of(one), Area.of(two)
    assert (first | second, first & second, first - second) == tuple(
        map(Area.of, (one | two, one & two, one - two))
    )
    assert first.grown() == Area.of(one | {at.neighbour(way) for at in one for way in range(6)})
    assert Area.parse(str(first)) == first


def test_any_map_can_have_a_door():
    game = Game("house", "add Lira", "add Ork", "map 9 3", "wall e1-e3", "door e2 shut")
    game.do("place Lira a2", "place Ork i2")
    assert "a door stands" in game.refuses("attack Lira Ork")
    assert "door at e2 is shut" in game.refuses("place Ork e2")
    game.do("move Ork to f2", "door Ork open", "attack Lira Ork")


def test_tokens_face_their_foes_in_the_console_and_in_a_script():
    def facings(submit_of):
        game = Game("house", "add Vorok", "add Ork", "add Vlk", "map 16 10")
        for line in ("place Vorok g5", "place Vlk a1 west", "place Ork f5"):
            submit_of(game.session)(line)
        return [token_of(game.state, who).facing for who in game.state.creatures]

    assert facings(lambda session: session.submit) == [3, 0, 3]
    assert facings(lambda session: GmMode(session).submit) == [3, 0, 3]


def test_the_tenth_token_keeps_its_letter():
    assert list(tags(["Ork 9", "Ork 10", "Goblin 10"]).values()) == ["O9", "O10", "G10"]
