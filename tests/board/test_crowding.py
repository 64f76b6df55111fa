"""No two standing creatures share a hex."""

import pytest

from engine.board.board import Board, is_standing, token_of
from tests.dungeon.support import TOMB, delve, plan, public
from tests.fights import table
from tests.support import players_log


def at(game, name):
    token = token_of(game.state, game.creature(name).id)
    return token and str(token.at)


def apart(state):
    hexes = [token.at for who, token in state.part(Board).tokens.items() if is_standing(state[who])]
    return len(hexes) == len(set(hexes))


def on_a_map(*lines):
    return table("basic", "Vorok, Bodo", "map 8 8", "place Vorok c3", "place Bodo e3", *lines)


@pytest.mark.parametrize(
    ("down", "up"),
    [("hurt Bodo 8", "heal Bodo 8"), ("away Bodo", "back Bodo"), ("set Bodo fled", "clear Bodo fled")],
)
def test_who_gets_up_or_comes_back_under_another_steps_aside(down, up):
    game = on_a_map(down, "place Vorok e3")
    assert "Bodo steps aside to f3" in game.do(up)
    assert (at(game, "Vorok"), at(game, "Bodo")) == ("e3", "f3")


def test_a_forced_place_moves_the_other():
    game = on_a_map("place Vorok e3 force")
    assert (at(game, "Vorok"), at(game, "Bodo")) == ("e3", "f3")


def test_with_no_room_left_the_token_is_lifted():
    game = table(
        "basic", "Vorok, Bodo", "map 2 2", "wall a2 b1 b2", "place Bodo a1", "away Bodo", "place Vorok a1"
    )
    assert "Bodo is taken off the map" in game.do("back Bodo")


@pytest.mark.parametrize(
    "lines",
    [
        ("move Vorok to d3",),
        ("place Vorok d3",),
        ("add Vlk", "place Vlk e3 force", "hurt Vlk 99", "place Vorok f3 force"),
        ("place Bodo c3 force",),
        ("place Bodo off", "add Zlobr", "place Zlobr e3", "fight dice 6 1", "auto Vorok"),
    ],
)
def test_a_hidden_creature_gives_way_and_the_players_cannot_tell(lines):
    alone, watched = (
        on_a_map("add Ork neutral hidden", "place Ork h8", *lines),
        on_a_map("add Ork neutral hidden", "place Ork d3", *lines),
    )
    assert apart(watched.state) and at(watched, "Ork")
    assert public(watched) == public(alone)
    assert [line.text for line in players_log(watched.session.history)] == [
        line.text for line in players_log(alone.session.history)
    ]


def test_a_walk_may_end_where_somebody_hides():
    game = delve(TOMB, "go 2", "disarm j3", "go l2")
    assert (at(game, "Vorok"), apart(game.state), game["Giant spider"]["hidden"]) == ("l2", True, True)


def test_wanderers_who_come_together_stand_apart():
    more = 'wandering = { every = 1, chance = 100, creatures = ["goblin x6"] }'
    game = delve(plan("#" * 30, "#@1" + "." * 26 + "#", "#" * 30, more=more), "wait 10 min")
    assert (len(game.state.part(Board).tokens), apart(game.state)) == (2 + 6, True)
