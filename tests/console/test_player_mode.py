"""F9: the GM's console shows only what players may see, and stays playable."""

import re

import pytest

from app.commands.requests import Done, Refused
from app.commands.verb_table import VERBS
from app.console.player_mode import PlayerMode
from app.session.questions import prompt_of
from tests.console.driving import console
from tests.support import CAST, Game

PREPARED = """
[[monster]]
name = "Qwraith"
hp = 91
attacks = [{ name = "qtouch", attack = 9 }]

[[monster]]
name = "Strážce"
hp = 73
attacks = [{ name = "kopí", attack = 47 }, { name = "qdagger", attack = 2 }]
defence = 2
notes = "qnote"
treasure = "qgold"
items = { qkey = 1 }

[[weapons]]
name = "qblade"
strength = 9
length = [1, 1]
"""
SECRETS = ("qw", "qt", "qd", "qn", "qg", "qk", "qb", "qc", "qp", "91", "73", "47", r"Ork 4\b", "hidden:")


@pytest.fixture
def game(tmp_path):
    (tmp_path / "prepared.toml").write_text(PREPARED, encoding="utf-8")
    return Game(
        *("house", "add Vorok", "add Strážce", "add Qwraith hidden", "add Ork x2", "add Ork x2 hidden"),
        *("note qnote", "secret set Vorok qcurse attack -2", "set Strážce qpact", "intend Strážce qplan"),
        *("edit Vorok notes qnote", "map 8 5", "place Qwraith h5", "fight dice 5 2"),
        files=(CAST, tmp_path / "prepared.toml"),
    )


def assert_no_secret(text):
    assert re.findall("|".join(SECRETS), text, re.IGNORECASE) == [], text


def play(game, line):
    return PlayerMode(game.session).submit(line)


def test_no_beginning_of_any_command_is_read_or_completed_to_a_secret(game):
    player_mode = PlayerMode(game.session)
    tails = (
        "",
        "q",
        "Strážce ",
        "Strážce q",
        "Vorok q",
        "Strážce Vorok with ",
        "Strážce Vorok with q",
        "Ork ",
    )
    for line in (f"{verb.name} {tail}" for verb in VERBS for tail in tails):
        hint = player_mode.read(line)
        assert hint.reading is None
        assert_no_secret(f"{hint} {player_mode.complete(line)}")


@pytest.mark.parametrize(
    "line",
    [
        *("attack Vorok q", "hurt Qwraith 1", "attack Strážce Vorok with qdagge", "clear Strážce x", "undo"),
        *("wall h5", "secrets", "summary", "note x", "secret roll k6", "add Vlk hidden", "reveal qq"),
        "attack Strážce Vorok dice =1",
    ],
)
def test_refusals_give_nothing_away(game, line):
    before, outcome = game.state, play(game, line)
    assert isinstance(outcome, Refused)
    assert game.state is before
    assert_no_secret(outcome.message.replace(line.split()[-1], "").replace("Qwraith”", ""))


def test_a_group_means_those_in_sight(game):
    assert isinstance(play(game, "hurt enemies 1"), Done)
    assert isinstance(play(game, "hurt Ork 3 dice"), Done)
    assert [game[name]["hp"] for name in ("Strážce", "Qwraith", "Ork 1", "Ork 3")] == [72, 91, 12, 16]


def test_what_is_typed_whole_may_be_used(game):
    assert isinstance(play(game, "attack Strážce Vorok with qdagger"), Done)
    assert isinstance(play(game, "reveal qw"), Done)
    assert not game["Qwraith"]["hidden"]


def test_a_players_total_is_taken_without_the_secret_curse(game):
    game.do("dice party real")
    mode = PlayerMode(game.session)
    asking = mode.submit("attack Vorok Ork 1")
    assert prompt_of(asking) == "Vorok, attack: k6+ + 7 weapon + 3 STR"
    mode.answer(asking, "=13")
    attack = next(e for e in game.session.history.entries[-1].events if e.tag == "rolled")
    assert (attack.natural, attack.total) == (3, 11)


async def test_an_evening_in_player_mode(game):
    game.do("dice enemies real")
    async with console(game.session, (140, 30)) as gm:
        assert "Qwraith" in gm.text

        async def press(*keys):
            for key in keys:
                await gm.press(key)
                assert_no_secret(gm.text)

        await gm.type("note qnote half typed")
        await press("f9", "up", "tab", "ctrl+t", "f5", "escape", "f7", "f8", "f2", "escape", "ctrl+z")
        assert "The players' view" in gm.text
        await press("f4", "f3", "enter")
        assert "Strážce, attack: k6+ " in gm.text
        await gm.enter("=9")
        assert "give the modifiers away" in gm.text
        await press("escape", "f4")
        assert (
            game.json["active"],
            gm.app.main_screen.table.view.row(gm.app.main_screen.table.view.active).label,
        ) == (
            "Qwraith",
            "Ork 1",
        )
        await press("f4")
        assert game.json["active"] == "Ork 2"
        await press("ctrl+z")
        assert game.json["active"] == "Qwraith"
        await gm.press("f9")
        assert "Qwraith" in gm.text


async def test_verbs_do_what_the_keys_do():
    game = Game("house", "add Vorok", "add Ork hidden", "add Vlk", "fight dice 6 1", "attack Vorok Vlk")
    async with console(game.session) as gm:
        await gm.enter("players")
        await gm.press()
        assert "Ork" not in gm.text
        await gm.enter("hráči")
        await gm.press()
        assert "Ork" in gm.text
        await gm.enter("attack Vorok Vlk", "force")
        await gm.press()
        assert gm.lines[-1] == "attack Vorok Vlk force"
        await gm.enter("look table weapons", "scroll down")
        await gm.press()
        assert gm.app.main_screen.panes.sheet.scroll_y > 0


async def test_a_private_line_that_came_under_f9_is_shown_on_coming_back():
    game = Game("house", "add Vorok", "confide Vorok Old news")
    async with console(game.session) as gm:
        await gm.press("f9")
        game.do("confide Vorok I pocket the ring")
        await gm.press()
        assert "pocket" not in gm.text
        await gm.press("f9")
        assert "Written to you meanwhile" in gm.text and "Vorok: I pocket the ring" in gm.text
        assert "Vorok: Old news" not in gm.text
