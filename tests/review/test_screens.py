"""The review and the console's corrections, through their keys."""

from contextlib import asynccontextmanager

from click.testing import CliRunner

from app.cli import drd
from app.review import viewer
from app.review.timeline import Timeline
from app.text import language
from tests.console.driving import Driver, console
from tests.support import Game


@asynccontextmanager
async def review(game, folder, at=0):
    timeline = Timeline(game.session.history)
    timeline.open_at(at)
    app = viewer.ReviewApp(folder / "evening.toml", game.session.header, timeline)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        yield Driver(app, pilot)


async def test_the_panes_show_each_moment_as_it_was(evening, tmp_path):
    async with review(evening, tmp_path) as gm:
        assert "Encounter 2: Ork, Vlk" in gm.text
        await gm.press("down", "enter")
        assert "Encounter 1, round 1 · entry 3/13" in gm.text
        assert "16/16" in gm.text
        await gm.press("right")
        assert "HIT for 3 hp" in gm.text
        assert "13/16" in gm.text
        await gm.press("left")
        assert "HIT" not in gm.text
        await gm.press("down", "u", "right")
        assert "6×Vorok loses 9 hp" in gm.text
        await gm.press("s")
        assert "Encounter 1: Ork" in gm.text
        await gm.press("left")
        assert "The whole session" in gm.text


async def test_search_go_to_and_filter_in_czech(evening, tmp_path):
    language.use("cs")
    async with review(evening, tmp_path, at=1) as gm:
        await gm.press("slash")
        await gm.enter("oltar")
        assert "záznam 10/13" in gm.text
        assert "[b]oltářem[/]" in gm.text
        await gm.press("g")
        await gm.enter("4")
        await gm.press("f")
        await gm.enter("vorok")
        await gm.press("right")
        assert "záznam 8/13 · jen Vorok" in gm.text


async def test_autoplay_runs_to_the_end_and_stops(evening, tmp_path, monkeypatch):
    monkeypatch.setattr(viewer, "_PACES", (0.01,) * 5)
    async with review(evening, tmp_path, at=10) as gm:
        await gm.press("space")
        while gm.app.viewer.playing:
            await gm.pilot.pause()
        await gm.pilot.pause()
        assert "entry 13/13" in gm.text


async def test_playing_on_ends_the_review_with_a_new_session(evening, tmp_path):
    async with review(evening, tmp_path, at=4) as gm:
        await gm.press("p")
        await gm.enter("/nowhere")
        assert "does not exist" in gm.text
        await gm.press("escape", "p", "enter")
    with gm.app.return_value as session:
        assert (session.path, len(session.history)) == (tmp_path / "evening-4.toml", 4)
        assert session.state[2].hp == 16 - 3


async def test_no_key_fails_on_an_empty_session(tmp_path):
    async with review(Game("basic"), tmp_path) as gm:
        await gm.press("right", "down", "pagedown", "end", "tab", "m", "u", "space", "plus", "shift+up")
        for key in ("e", "s", "n", "g", "f", "f1", "question_mark"):
            await gm.press(key, "enter", "escape")
        assert "Nothing to show." in gm.text


def test_review_says_what_is_wrong_before_it_asks_for_a_terminal(tmp_path):
    result = CliRunner().invoke(drd, ["review", str(tmp_path / "none.toml")])
    assert (result.exit_code, "There is no save" in result.stderr) == (1, True)


async def test_a_correction_lands_only_once_it_is_confirmed(evening):
    async with console(evening.session) as gm:
        await gm.enter("amend 4 cancel")
        assert "Ork: 13/16 hp → 16/16 hp" in gm.text
        await gm.press("escape")
        assert len(gm.lines) == 13
        await gm.enter("amend", "4", "+2")
        assert "Ork: 13/16 hp → 11/16 hp" in gm.text
        assert len(gm.lines) == 13
        await gm.press("enter")
        assert (gm.lines[13:], gm["Ork"]["hp"]) == (["amend 4 attack Vorok Ork +2"], 16 - 5)
        await gm.press("ctrl+z")
        assert gm["Ork"]["hp"] == 16 - 3


async def test_later_commands_can_be_forced_rather_than_lost():
    attack = "attack Vorok Ork dice 1 5"
    game = Game("basic", "add Vorok", "add Ork", "fight dice 6 1", attack, "round", attack)
    async with console(game.session) as gm:
        await gm.enter("amend 5")
        await gm.press("ctrl+x")
        assert "1 later command is lost" in gm.text
        await gm.press("ctrl+f")
        assert "is lost" not in gm.text
        await gm.press("enter")
        assert game.json["round"] == 1
        assert gm["Ork"]["hp"] == 16 - 3 - 5  # With its one parry spent: 11 against 5 + 3 − 3, less 1.
        await gm.enter("summary")
        assert "2/2" in gm.text
