"""Lines between a player and the GM, and what the GM is told of a command that has waited."""

import pytest

from app.cli.demo import dungeon_session
from app.text import language
from engine.seats.messages import MessageSent
from tests.seats.serving import FIGHT, served, serving_console, until
from tests.support import Game


def texts(history):
    return [event.text for step in history.steps() for event in step.events if isinstance(event, MessageSent)]


def test_a_secret_whisper_is_a_message_like_any_other():
    game = Game("basic", "add Vorok", "hurt Vorok 1", "secret whisper Vorok The well is poisoned", "undo")
    assert (game["Vorok"]["hp"], texts(game.session.history)) == (30, ["The well is poisoned"])


@pytest.mark.parametrize(
    "text",
    ['He said "run" twice', '"Run!"', "Řekl „stůj“ a šel", '“Run”, and "hide"', "„Stůj!“", 'a "" b ””'],
)
async def test_quotes_arrive_as_they_were_written_and_outlast_a_correction(text):
    game = Game("basic", *FIGHT, "hurt Vorok 1")
    async with served(game) as phones:
        assert (await phones.command("Lira", f"confide {text}"))["ok"]
    assert texts(game.session.history) == [text]
    game.session.amend(4, "hurt Vorok 2", "amend 4 hurt Vorok 2")
    assert (game["Vorok"]["hp"], texts(game.reloaded())) == (28, [text])


async def test_the_gms_undo_and_redo_keys_leave_a_players_line_alone():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.enter("hurt Ork 3")
        await phones.command("Lira", "declare I duck")
        await gm.press("ctrl+z")
        assert (gm["Ork"]["hp"], texts(gm.app.session.history)) == (16, ["I duck"])
        await phones.command("Lira", "declare I get up")
        await gm.press("ctrl+y")
        assert (gm["Ork"]["hp"], texts(gm.app.session.history)) == (13, ["I duck", "I get up"])
        assert "I duck" in await phones.get("Lira")


def test_undo_steps_over_a_line_in_a_dungeon_too(tmp_path):
    with dungeon_session(tmp_path / "s.toml", seed=1) as session:
        for line in ("go 2", "hurt Jitka 1", "declare Hrubec I wait", "secret whisper Jitka Psst", "undo"):
            session.submit(line)
        assert session.history[session.history.moments[-1].subject].line == "hurt Jitka 1"
        assert texts(session.history) == ["I wait", "Psst"]


@pytest.mark.parametrize(
    ("gms", "phones_own", "line", "waiting", "refused"),
    [
        ("en", "cs", "útok Ork", "Vorok: attack Vorok Ork ^L lets it", "The command of Vorok is refused"),
        ("cs", "en", "attack Ork", "Vorok: útok Vorok Ork ^L", "Příkaz postavy Vorok je odmítnut"),
    ],
)
async def test_under_wait_the_gm_reads_their_own_language(gms, phones_own, line, waiting, refused):
    session = Game("basic", *FIGHT).session
    language.use(gms)
    async with serving_console(session) as (gm, phones):

        async def send(name, line):
            await phones.post(name, f"/command?lang={phones_own}", line=line)
            await until(lambda: f"{name}: " in gm.text.partition("☎  (")[2])

        await gm.enter("seats wait")
        await send("Vorok", line)
        assert waiting in gm.text
        await gm.enter("next")
        await gm.press("ctrl+l")
        assert refused in gm.text and language.either("not your turn", "na řadě") in gm.text
        assert language.either("let through", "povolen") not in gm.text and gm.lines[-1] == "next"
        await send("Lira", f"{line} dice 6 1")
        await gm.press("ctrl+n")
        await send("Lira", line)
        await gm.press("ctrl+l")
        await until(lambda: "☎ Lira → Ork" in gm.text)
        assert language.either("defence", "obrana") in gm.text
        assert language.either("obrana", "defence") not in gm.text


async def test_a_link_and_a_waiting_command_follow_a_change_of_name():
    game = Game("basic", *FIGHT)
    async with served(game) as phones:
        old = phones.url("Vorok")
        phones.seats.manage("wait")
        await phones.command("Vorok", "next")
        game.do("edit Vorok name Voran", "edit Lira name Vorok")
        phones.seats.changed()
        assert phones.url("Voran") == old != phones.url("Vorok")
        assert phones.seats.waiting == [("Voran", "next")]
        phones.seats.manage("renew", "Voran")
        assert not phones.seats.waiting and old not in [link.url for link in phones.seats.links()]
        renewed = phones.url("Voran")
        game.do("undo", "undo")
        assert phones.url("Vorok") == renewed


async def test_what_waits_behind_the_form_that_renames_its_sender_is_still_that_characters():
    game = Game("basic", *FIGHT)
    async with served(game) as phones:
        game.host.busy = True
        await phones.command("Vorok", "confide I pocket the ring")
        await phones.command("Vorok", "attack Ork dice 5")
        game.do("edit Vorok name Voran", "edit Lira name Vorok")
        game.host.busy = False
        phones.seats.changed()
        assert "pocket" in await phones.get("Voran") and "pocket" not in await phones.get("Vorok")
    assert [entry.seat for entry in game.session.history.entries[-2:]] == ["Voran", "Voran"]
