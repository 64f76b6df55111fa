"""The steps that a deed needs on a map, outside a fight."""

import pytest

from app.commands.parser import read_line
from app.subjects.command_lines import line_of
from engine.tactics.into_reach import into_reach
from tests.support import Game


def on_a_map(*lines):
    cast = ("add Vorok", "add Bodo", "add Ork", "set Ork surrendered", "give Vorok healing potion")
    places = ("map 20x9", "place Vorok a5", "place Bodo e5", "place Ork p5")
    return Game("house", *cast, *places, "hurt Bodo 2", *lines)


def completed(game, line):
    return [line_of(game.state, each) for each in into_reach(game.state, read_line(line, game.state).order)]


@pytest.mark.parametrize(
    ("line", "to"),
    [("use Vorok healing potion on Bodo", "d5"), ("tie Vorok Ork", "o5"), ("question Vorok Ork", "f5")],
)
def test_the_actor_walks_as_far_as_the_deed_needs(line, to):
    game = on_a_map()
    move, deed = completed(game, line)
    assert move == f"move Vorok to {to}"
    game.do(move, deed)


def test_nobody_walks_who_is_there_or_has_no_way():
    assert completed(on_a_map("place Vorok d5"), "use Vorok healing potion on Bodo") == []
    assert completed(on_a_map(*(f"wall c{row}" for row in range(1, 10))), "tie Vorok Ork") == []
