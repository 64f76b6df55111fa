"""The console is killed, or its disk fills, in the middle of a write. Nothing that it has answered is lost.

A limit on the size of files, set on the running console, stands for the full disk. To kill the console at
the very byte where the limit falls, it is started with the signal for that left fatal.
"""

import json
import os
import re
import resource
import shutil
import signal
import sys
from contextlib import contextmanager, suppress
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener

import pytest

from saves.reading import read
from tests.campaign.evenings import creatures, play
from tests.terminal import ROOT, terminal

pytestmark = pytest.mark.skipif(
    not (shutil.which("tmux") and hasattr(resource, "prlimit")), reason="needs tmux on Linux"
)
BLOWS = pytest.mark.parametrize("is_killed", [True, False], ids=["killed", "disk full"])
_PROGRAM = "import signal, app.cli; signal.signal(signal.SIGXFSZ, signal.{}); app.cli.main()"
_UNLIMITED = resource.RLIM_INFINITY


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.toml"


@contextmanager
def console(save, is_killed, *options):
    """One that outlives the block is killed then, so that it has no chance to tidy up."""
    program = _PROGRAM.format("SIG_DFL" if is_killed else "SIG_IGN")
    command = sys.executable, "-B", "-c", program, "play", save, *options
    with terminal(*command, size=(160, 40), environment=[f"PYTHONPATH={ROOT}"]) as gm:
        gm.wait_for("F1 help")
        resource.prlimit(gm.pid, resource.RLIMIT_CORE, (0, 0))
        yield gm
        if not is_killed:
            os.kill(gm.pid, signal.SIGKILL)
            gm.wait_for_the_end()


def limit_files(gm, size):
    resource.prlimit(gm.pid, resource.RLIMIT_FSIZE, (size, _UNLIMITED))


def lines(save):
    return [entry["line"] for entry in read(save).entries]


@BLOWS
def test_during_a_stunt(save, is_killed):
    opening, stunt = ["add Vorok", "add Ork", "dice real"], "grapple Vorok Ork"
    play(save, *opening)
    with console(save, is_killed) as gm:
        gm.enter("hurt Ork 5")
        gm.wait_for("11/16")
        gm.enter(stunt)
        gm.wait_for("✎ Vorok")
        gm.enter("9")
        gm.wait_for("✎ Ork")
        limit_files(gm, save.stat().st_size + 100)
        gm.press("2")
        if is_killed:
            gm.wait_for_the_end()
        else:
            assert "grappled" not in gm.wait_for("disk is full")
    assert lines(save) == [*opening, "hurt Ork 5"]
    ork = creatures(play(save, f"{stunt} dice 9 2"))["Ork"]
    assert (ork["hp"], ork["conditions"]) == (11, ["grappled"])


@BLOWS
def test_during_a_seats_command(save, is_killed):
    def tap():
        body = json.dumps({"line": "give purse 1 md from Vorok"}).encode()
        with suppress(OSError, HTTPException):
            return json.load(build_opener(ProxyHandler({})).open(f"{link}/command", body))["ok"]

    at_first = creatures(play(save, "add Vorok", "give Vorok 9 zl"))["Vorok"]["coins"]
    with console(save, is_killed, "--serve", "127.0.0.1:0") as gm:
        gm.wait_for("☎")
        gm.enter("seats")
        link = re.search(r"http://127\.0\.0\.1:\d+/[\w-]+", gm.wait_for("http://"))[0]
        gm.press("Escape")
        assert tap()
        limit_files(gm, save.stat().st_size + 100)
        assert not tap()
        if is_killed:
            gm.wait_for_the_end()
        else:
            gm.wait_for("disk is full")
            limit_files(gm, _UNLIMITED)
            assert tap()
    assert creatures(play(save))["Vorok"]["coins"] == at_first - (1 if is_killed else 2)


@pytest.fixture
def document(save, tmp_path):
    """An adventure with Windows' line ends, which the save has imported."""
    path = tmp_path / "mill.md"
    path.write_bytes((ROOT / "content/dungeons/example.md").read_bytes().replace(b"\n", b"\r\n"))
    play(save, "add Vorok", f"import {path}")
    return path


def type_into_the_adventure(gm):
    gm.enter("edit adventure")
    gm.wait_for("^S save")
    gm.enter("Written anew")
    gm.wait_for("Written anew")


@BLOWS
def test_while_the_adventure_is_written(save, document, is_killed):
    before, played = document.read_bytes(), lines(save)
    with console(save, is_killed) as gm:
        type_into_the_adventure(gm)
        limit_files(gm, len(before) // 2)
        gm.press("C-s")
        if is_killed:
            gm.wait_for_the_end()
        else:
            assert "Written anew" in gm.wait_for("File too large")
        assert (document.read_bytes(), lines(save)) == (before, played)
        if not is_killed:
            assert not list(document.parent.glob(".mill.md*"))
            limit_files(gm, _UNLIMITED)
            gm.press("C-s")
            gm.wait_for("loaded into the game")
            assert document.read_bytes() == b"Written anew\r\n" + before


@BLOWS
def test_while_the_written_adventure_is_taken_into_the_game(save, document, is_killed):
    before, played = document.read_bytes(), lines(save)
    with console(save, is_killed) as gm:
        type_into_the_adventure(gm)
        limit_files(gm, save.stat().st_size + 100)
        gm.press("C-s")
        if is_killed:
            gm.wait_for_the_end()
        else:
            gm.wait_for("disk is full")
    assert (document.read_bytes(), lines(save)) == (b"Written anew\r\n" + before, played)
    with console(save, is_killed=False) as gm:
        gm.wait_for("mill.md has been changed since it was imported")


def test_a_new_adventure_that_does_not_fit_leaves_no_half_of_a_file(save):
    play(save, "add Vorok")
    with console(save, is_killed=False) as gm:
        limit_files(gm, 100)
        gm.enter("new adventure Mill")
        gm.wait_for("too large")
    assert not list(save.parent.glob("*.md"))
