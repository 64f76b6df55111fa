"""Whatever is typed in a dungeon is done or refused in words, and the save reads back the same."""

from pathlib import Path
from random import Random

import pytest

from app.audience.view import players_view
from app.commands.requests import Done
from app.export.document import gm_document
from app.export.for_players import players_document
from app.views.table import TableViews
from engine.adventuring.carry_over import carry_over
from engine.board.board import Board
from engine.core.events import replay
from engine.core.state import State
from tests.board.test_crowding import apart
from tests.dungeon.support import loaded
from tests.support import players_log

MILL = Path(__file__).with_name("silent_mill.toml").read_text("utf-8")
LINES = [
    *["go {room} force", "go {near}", "go {way}", "go {room} only {who}", "go {near} only {who}"] * 3,
    *("search force", "listen", "notice", "door", "door open", "door {who} shut", "door {near} {how}"),
    *("try {who} open object force", "try {who} disarm force", "try {who} find object force", "sense Bodo"),
    *(
        "discover",
        "discover trap",
        "discover {room}",
        "spring {who}",
        "disarm",
        "loot Vorok",
        "read",
        "room {room}",
    ),
    *(
        "fight",
        "round",
        "round",
        "end",
        "end",
        "end",
        "attack {who} {who} force",
        "move {who} to {near} force",
    ),
    *("hurt {who} 7", "heal all 30 force", "hurt enemies 9", "remove {who}", "add Ork hidden", "add Lira"),
    *("away {who}", "back all", "hide {who}", "side {who} party", "place {who} {near}", "place {who} off"),
    *("dismiss {who}", "add Bodo", "auto {who}", "place {who} {near} force", "reveal {who}"),
    *("wall {near}", "floor {near}", "light Vorok force", "douse", "wait 1 h force", "formation {who}"),
    *("leave", "enter", "enter", "enter Silent {room}", "undo", "secret go {way}", "meanwhile go {way}"),
]
WAYS = ("up", "down", "north", "south", "east", "west")


@pytest.mark.parametrize("seed", range(5))
def test_an_evening_of_anything(seed):
    random, views, done = Random(seed), TableViews(), 0
    rules = random.choice(["basic", "house", "tactical"])
    game = loaded(MILL, "add Vorok, Bodo, Borin", "rules noise-percent=60", "enter", rules=rules, seed=seed)
    for _ in range(150):
        tokens = list(game.state.part(Board).tokens.values())
        at = random.choice(tokens).at.neighbour(random.randrange(6)) if tokens else "c3"
        line = random.choice(LINES).format(
            room=random.randint(1, 13),
            near=at,
            way=random.choice(WAYS),
            who=f'"{random.choice([c.label for c in game.state.creatures.values()] or ["Vorok"])}"',
            how=random.choice(("open", "shut", "locked", "secret")),
        )
        done += isinstance(game.session.submit(line), Done)
        board = game.state.part(Board)
        assert all(who in game.state.creatures for who in board.tokens), line
        assert not any(board.is_wall(token.at) for token in board.tokens.values()), line
        assert apart(game.state), line
        assert views(game.state) and players_view(game.state)
    history = game.session.history
    assert done > 40 and game.reloaded().state == game.state and players_log(history)
    assert len(gm_document("x", history).maps) == len(players_document("x", history).maps) > 0
    assert (
        replay(State(book=game.state.book), carry_over(game.state, random)).part(Board).floor == board.floor
    )
