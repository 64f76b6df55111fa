"""`drd run`, `state` and `check`, and what a fault does to a session."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from app import crashes
from app.cli import drd
from app.commands.requests import Done, Refused
from app.session import session
from app.session.session import Session
from app.session.setup import Setup
from engine.campaign.notes import WriteNote
from tests.saves.systems import posix_only
from tests.support import CAST
from tests.terminal import ROOT


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.toml"


def call(*arguments, script=""):
    return CliRunner().invoke(drd, list(map(str, arguments)), input=script, catch_exceptions=False)


def play(save, *lines, options=()):
    return call("run", save, "--load", CAST, *options, script="\n".join(lines))


def hp(save, *options):
    return [creature["hp"] for creature in json.loads(call("state", save, *options).stdout)["creatures"]]


def test_run_stops_at_a_refusal_with_its_line_number(save):
    result = play(save, "# a comment", "add Vorok", "", "hurt Nobody 1", "hurt Vorok 1")
    assert result.exit_code == 1
    assert result.stderr.startswith("Line 4: Nobody called")
    assert hp(save) == [30]


def test_run_with_json_answers_every_line_and_goes_on(save):
    result = play(save, "add Vorok", "add Vorok", "help", "hurt Vorok 1", options=["--json"])
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(reply["ok"], reply["state"]["entry"]) for reply in replies] == [
        (True, 1),
        (False, 1),
        (True, 1),
        (True, 2),
    ]
    assert result.exit_code == 1


def test_help_is_in_either_language():
    assert "Vypíše stav" in call("--lang", "cs", "--help").stdout
    assert "Stav po záznamu N" in call("state", "--lang", "cs", "--help").stdout
    assert "The state after entry N" in call("state", "--lang", "en", "--help").stdout


def test_real_pipes_carry_czech_and_may_be_closed_early(save):
    command = [sys.executable, "-m", "app", "run", save, "--load", CAST]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, bufsize=0, **pipes) as program:
        program.stdin.write("přidej Rytíř\r\n".encode())
        assert program.stdout.readline().decode().startswith("Rytíř joins")
        program.stdout.close()
        program.stdin.write("zraň rytíř 4\r\n".encode())
        program.stdin.close()
        assert (program.stderr.read(), program.wait()) == (b"", 1)
    assert hp(save) == [26]


def test_a_script_from_windows_plays_the_same(save):
    result = call("run", save, "--load", CAST, script="\ufeffpřidej Rytíř\r\nzraň rytíř 4\r\n".encode())
    assert (result.exit_code, hp(save)) == (0, [26])


def test_the_state_is_the_same_in_both_languages_and_can_be_had_at_any_entry(save):
    play(save, "add Vorok", "hurt Vorok 4", "nastav Vorok leží")
    assert call("state", save, "--lang", "cs").stdout == call("state", save, "--lang", "en").stdout
    assert (hp(save, "--at", 0), hp(save, "--at", 1), hp(save, "--at", 2)) == ([], [30], [26])
    assert "0 to 3" in call("state", save, "--at", 4).stderr


def test_undo_and_redo_reach_across_a_restart(save):
    play(save, "add Vorok", "hurt Vorok 3k6")
    wounded = hp(save)
    play(save, "undo")
    assert hp(save) == [30]
    play(save, "redo")
    assert hp(save) == wounded


def test_a_seed_gives_the_same_dice_however_often_the_session_is_resumed(tmp_path):
    rolls = ["roll 20k20"] * 3
    whole = play(tmp_path / "a.toml", *rolls, options=["--seed", 5]).stdout
    parts = [play(tmp_path / "b.toml", roll, options=["--seed", 5]).stdout for roll in rolls]
    assert "".join(parts) == whole
    assert len(set(parts)) == 3


@pytest.mark.parametrize(
    "options", [["--rules", "basic,+shields"], ["--rules", "huose"], ["--load", "none.toml"]]
)
def test_a_bad_beginning_makes_no_file(save, options):
    result = play(save, "add Vorok", options=options)
    assert (result.exit_code, result.stderr.count("\n"), save.exists()) == (1, 1, False)


def test_check_tells_saves_from_content_and_names_the_fault(save, tmp_path):
    play(save, "add Vorok")
    assert call("check", save, CAST).exit_code == 0
    (typo := tmp_path / "typo.toml").write_text('[[monster]]\nname = "Ork"\ndefnce = 3\n')
    result = call("check", typo)
    assert result.exit_code == 1
    assert all(word in result.stderr for word in ("typo.toml", "Ork", "defnce", "“defence”"))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("amount = 4", 'amount = "4"', "entry 2"),
        ('"hurt"', '"hrut"', "entry 2"),
        ("format = 3", "format = 99", "newer"),
    ],
)
def test_a_damaged_save_is_named_and_left_alone(save, old, new, place):
    play(save, "add Vorok", "hurt Vorok 4", "note end")
    damaged = save.read_text().replace(old, new)
    save.write_text(damaged)
    result = play(save, "note more")
    assert (result.exit_code, save.read_text()) == (1, damaged)
    assert place in result.stderr


def test_a_torn_tail_is_set_aside_with_a_notice(save):
    play(save, "add Vorok", "hurt Vorok 17")
    text = save.read_text()
    save.write_text(text[: text.rindex("amount = 17") + len("amount = 1")])
    assert "set aside" in play(save, "hurt Vorok 2").stderr
    assert hp(save) == [28]
    assert list(tomllib.loads(save.read_text())["entry"]) == ["1", "2"]


@posix_only("an open save cannot be removed")
def test_a_removed_save_refuses_commands_until_the_session_is_saved_anew(save):
    with Session.open(save, Setup(files=[CAST])) as game:
        game.submit("add Vorok")
        save.unlink()
        assert "has been removed" in game.submit("hurt Vorok 5").message
        game.submit(f"saveas {save}")
        game.submit("hurt Vorok 1")
    assert hp(save) == [29]


def test_an_unexpected_error_is_logged_and_leaves_the_session_whole(save, monkeypatch):
    monkeypatch.setattr(session, "report_crash", crashes.report_crash)
    monkeypatch.setattr(WriteNote, "run", lambda *_: 1 / 0)
    with Session.open(save, Setup(files=[CAST])) as game:
        outcome = game.submit("note boom")
        assert isinstance(outcome, Refused)
        assert isinstance(game.submit("add Vorok"), Done)
    assert "ZeroDivisionError" in Path(outcome.message.split()[-1].rstrip(".")).read_text()
    assert hp(save) == [30]


@pytest.mark.parametrize("line", ["bestiary zzz", "import nope.txt", "odds next", "forecast"])
def test_no_refusal_ends_a_script_that_asks_for_json(tmp_path, line):
    result = CliRunner().invoke(drd, ["run", str(tmp_path / "s.toml"), "--json"], f"{line}\nroll k6\n")
    assert [json.loads(reply)["ok"] for reply in result.stdout.splitlines()] == [False, True]
