"""The chain of evenings, `recap` and `find`."""

import shutil

import pytest

from app.campaign.recap import players_story
from tests.campaign.evenings import campaign, drd_, play
from tests.support import Game

FIRST = (
    *("add Vorok", "add Mira", "say Cold rain. The inn is shut.", "add Kupec neutral hp 5", "add Ork x2"),
    *("fight", "hurt Ork 99", "hurt Mira 99", "end", "give Vorok 12 zl, torch", "xp Vorok 99999"),
    *("train Vorok for 0", "record quest Find the miller"),
)
SECRETS = ("add Zlobr hidden", "secret give Vorok cursed coin", "note Kupec je zrádce", "pin Who paid them?")


def test_the_recap_tells_what_the_players_were_shown(tmp_path):
    paths = campaign(tmp_path, (*FIRST, *SECRETS), ())
    assert play(paths[1], "recap")["message"].splitlines() == [
        "== Last time ==",
        "day 1, 08:00 – day 1, 08:10",
        "Places: “Cold rain.”",
        "Fight: Ork ×2 (1 round, 2 beaten)",
        "Met: Kupec",
        "Died: Mira",
        "Gained: 12 zl, torch",
        "New levels: Vorok 4",
        "The party's record: Find the miller",
    ]
    own = play(paths[1], "recap secret")["message"]
    assert all(text in own for text in ("Zlobr", "Kupec je zrádce", "! Who paid them?", "Died: Mira"))


def test_showing_the_recap_puts_only_theirs_in_the_players_log(tmp_path):
    paths = campaign(tmp_path, (*FIRST, *SECRETS), ("recap secret show",))
    told = drd_("export", paths[1], "--players").output
    assert "Died: Mira" in told
    assert not any(secret in told for secret in ("Zlobr", "zrádce", "paid", "cursed"))


def test_find_reads_every_evening_whatever_the_case_and_diacritics(tmp_path):
    second = ("note Zrádce prchl", "note zrádce omylem", "undo", "note zrádce A", "amend 4 note věrný A")
    paths = campaign(tmp_path, (*FIRST, *SECRETS), second, ())
    assert play(paths[2], "find ZRADCE")["message"].splitlines() == [
        "evening-2, 1: note Zrádce prchl",
        f"evening-1, {len(FIRST) + 3}: note Kupec je zrádce",
    ]
    assert play(paths[2], "kde pochoden")["message"].splitlines() == [
        "now: Vorok: torch",
        "evening-1, 10: give Vorok 12 zl, torch → pochodeň",
    ]
    assert play(paths[2], "find verny")["message"] == "evening-2, 4: note věrný A"
    assert "Nothing" in play(paths[2], "find dragon")["message"]


def test_a_missing_evening_costs_only_the_looking_back(tmp_path):
    paths = campaign(tmp_path, (*FIRST, *SECRETS), ())
    paths[0].unlink()
    reply = play(paths[1], "hurt Vorok 1", "recap secret")
    assert "evening-1.toml, is not there" in reply["notices"]
    assert all(text in reply["message"] for text in ("is not there", "Who paid them?"))
    assert "now: Note: Kupec je zrádce" in play(paths[1], "find zradce")["message"]


def test_a_damaged_evening_is_passed_over(tmp_path):
    paths = campaign(tmp_path, ("note needle",), ("note hay",), ())
    paths[1].write_text(paths[1].read_text("utf-8").replace('line = "note hay"', "line = ="), "utf-8")
    assert all(text in play(paths[2], "find needle")["message"] for text in ("evening-1, 1", "damaged"))
    assert "damaged" in play(paths[2], "recap")["message"]


def test_evenings_are_found_when_renamed_moved_together_or_saved_elsewhere(tmp_path):
    (tmp_path / "a").mkdir()
    campaign(tmp_path / "a", ("note needle",), ())
    moved = (tmp_path / "a").rename(tmp_path / "b")
    (moved / "evening-1.toml").rename(moved / "první.toml")
    assert play(moved / "evening-2.toml", "find needle")["message"] == "první, 1: note needle"
    play(moved / "evening-2.toml", f"saveas {tmp_path / 'copy.toml'}")
    assert play(tmp_path / "copy.toml", "find needle")["message"] == "první, 1: note needle"


@pytest.mark.parametrize("line", ["recap", "find needle"])
def test_a_file_that_follows_itself_gets_a_message(tmp_path, line):
    paths = campaign(tmp_path, ("note needle",), ())
    shutil.copy(paths[1], paths[0])
    assert "no longer the evening" in play(paths[0], line)["message"]


def test_a_circle_made_by_hand_ends(tmp_path):
    first, second = campaign(tmp_path, ("note needle",), ())
    created = next(line for line in second.read_text("utf-8").splitlines() if line.startswith("created"))
    link = f'seed = 1\nfollows = "evening-2.toml"\nfollows_id = "2 1 {created.split(chr(34))[1]}"'
    first.write_text(first.read_text("utf-8").replace("seed = 1", link, 1), "utf-8")
    assert "in a loop" in play(second, "find needle")["message"]


def test_a_second_follower_is_told_of_the_first(tmp_path):
    paths = campaign(tmp_path, ("add Vorok",), ())
    assert "evening-2.toml follows the same" in play(tmp_path / "other.toml", after=paths[0])["notices"]


def test_a_filled_waterskin_is_no_gain():
    game = Game("basic", "add Vorok", "give Vorok empty waterskin, rope", "refill")
    assert "Gained: rope" in [line.text for line in players_story(game.session.history)]
