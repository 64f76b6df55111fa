"""The GM's side: the QR codes, and what the phones do while the GM types."""

from app.console import dispatcher
from app.console.console import Console
from app.seats.address import listen
from app.seats.service import Seats
from tests.console.driving import Driver
from tests.seats.serving import FIGHT, serving_console, until
from tests.support import Game


async def test_seats_offers_to_serve_and_shows_each_link():
    session = Game("basic", *FIGHT).session
    app = Console(session, seats=lambda host: Seats(session, host, listen("127.0.0.1", 0)))
    async with app.run_test(size=(80, 24)) as pilot:
        gm = Driver(app, pilot)
        await gm.enter("seats")
        assert "Enter starts serving" in gm.text and not app.phones.seats.serving
        await gm.press("enter", "down")
        url = app.phones.seats.links()[1].url
        assert url in gm.text and "Lira scans this" in gm.text
        await gm.press("r")
        assert url not in gm.text
        await gm.press("escape")
        await gm.enter("seats off")
        await until(lambda: not app.phones.seats.serving)


async def test_a_players_command_leaves_the_gms_line_alone():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        assert "☎  (Vorok)  (Lira)  (Mira)" in gm.text
        await gm.type("note The orc is")
        async with phones.client.get(phones.url("Vorok") + "/events"):
            await phones.command("Vorok", "attack Ork dice 4")
            await until(lambda: "☎ Vorok → Ork" in gm.text and "☎  Vorok  (Lira)" in gm.text)
        await gm.enter(" a spy")
        assert gm.lines[-2:] == ["attack Vorok Ork", "note The orc is a spy"]


async def test_a_players_roll_is_asked_at_both_ends_and_the_gms_command_waits_for_it():
    async with serving_console(Game("basic", *FIGHT, "dice real").session) as (gm, phones):
        await gm.type("hurt Ork")
        await phones.command("Vorok", "attack Ork")
        await until(lambda: "✎ Vorok, attack" in gm.text)
        await gm.enter(" 1")
        assert "Your command waits" in gm.text
        await phones.answer("Vorok", "4")
        await until(lambda: "✎ Ork, defence" in gm.text)
        assert (await phones.state("Vorok"))["question"] is None
        await gm.enter("5")
        assert gm["Ork"]["hp"] == 16 - (14 - 7 - 1) - 1
        await phones.command("Lira", "attack Ork")
        await until(lambda: "✎ Lira, attack" in gm.text)
        await gm.press("escape")
        assert "✎" not in gm.text.partition("☎  (")[2] and not gm.app.session.pending
        assert "has not let that through" in await phones.get("Lira")


async def test_a_phone_answers_the_gms_question_and_a_half_typed_die_is_dropped():
    async with serving_console(Game("basic", *FIGHT, "dice party real").session) as (gm, phones):
        await gm.enter("attack Ork Lira force")
        await gm.type("3")
        await phones.command("Vorok", "next")
        assert "Lira, defence" in gm.text and gm.line == "3"
        await phones.answer("Lira", "5")
        await until(lambda: gm.lines[-2:] == ["attack Ork Lira force", "next"])
        assert gm.line == ""


async def test_an_enter_that_a_phone_has_just_beaten_plays_nothing(monkeypatch):
    monkeypatch.setattr(dispatcher, "_TOO_LATE", 600)
    async with serving_console(Game("basic", *FIGHT, "dice party real").session) as (gm, phones):
        await gm.enter("attack Ork Lira force")
        await gm.type("3")
        await phones.answer("Lira", "5")
        await until(lambda: gm.lines[-1] == "attack Ork Lira force")
        await gm.press("enter")
        assert "Lira has answered" in gm.text and not gm.app.session.pending
        await gm.press("enter")
        assert "Vorok, attack" in gm.text


async def test_commands_wait_for_a_form_or_for_the_gms_key():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.press("f7")
        await phones.command("Vorok", "next")
        assert gm.lines[-1] == FIGHT[-1]
        await gm.press("escape")
        await until(lambda: gm.lines[-1] == "next")
        await gm.enter("seats wait")
        await phones.command("Lira", "hold")
        await until(lambda: "Lira: hold Lira" in gm.text)
        await gm.press("ctrl+n")
        await phones.command("Lira", "attack Ork")
        await gm.press("ctrl+l")
        assert gm.lines[-2:] == ["next", "attack Lira Ork"]


async def test_behind_f9_a_phone_shows_no_secret():
    async with serving_console(Game("basic", *FIGHT, "dice real").session) as (gm, phones):
        await phones.command("Lira", "confide I pocket the ring")
        await phones.command("Vorok", "attack Ork dice 4")
        await until(lambda: "Ork, defence: k6+ +" in gm.text)
        await gm.press("f9")
        assert "Ork, defence: k6+ " in gm.text and "k6+ +" not in gm.text and "pocket" not in gm.text


async def test_the_prompt_says_nothing_stale_after_a_player_has_acted():
    async with serving_console(Game("basic", *FIGHT, "dice party real").session) as (gm, phones):
        await gm.enter("seats wait")
        await phones.command("Vorok", "next")
        await gm.press("ctrl+n")
        assert "turned down" in gm.text
        await phones.command("Vorok", "attack Ork")
        await until(lambda: "attack Vorok" in gm.text and "turned down" not in gm.text)
        await gm.press("ctrl+l")
        await until(lambda: "✎ Vorok, attack" in gm.text)
        assert "attacks" not in gm.text.partition("✎ Vorok, attack")[2]
        await phones.answer("Vorok", "6")
        await until(lambda: "has answered on the phone" in gm.text)
        await phones.answer("Vorok", "1")
        await until(lambda: "has answered" not in gm.text and "Enter does it" in gm.text)


async def test_quitting_delivers_a_players_line_and_hands_the_commands_back():
    session = Game("basic", *FIGHT).session
    async with serving_console(session) as (gm, phones):
        await gm.press("f7")
        assert (await phones.command("Vorok", "attack Ork"))["ok"]
        assert (await phones.command("Lira", "confide I pocket the ring"))["ok"]
        assert gm.lines[-1] == FIGHT[-1]
    assert "pocket the ring" in gm.lines[-1] and gm.lines[-2] == FIGHT[-1]
    assert gm.app.unplayed == ["☎ Vorok: attack Vorok Ork"]


async def test_play_goes_on_behind_a_page_that_is_only_read():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.press("f1")
        await phones.command("Vorok", "next")
        assert gm.lines[-1] == "next"


async def test_what_a_picker_has_made_goes_before_what_waited_for_it():
    async with serving_console(Game("basic", *FIGHT).session) as (gm, phones):
        await gm.enter("hurt Ork")
        await phones.command("Vorok", "next")
        await gm.enter("3")
        await until(lambda: gm.lines[-2:] == ["hurt Ork 3", "next"])
