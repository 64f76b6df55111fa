"""The console in a real terminal."""

import os
import shutil
import signal

import pytest

from tests.material import HERE
from tests.support import CAST
from tests.terminal import DRD, terminal

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")


def test_the_demo_plays_in_czech_without_colour_and_through_a_resize():
    with terminal(*DRD, "demo", "--lang", "cs", environment=["NO_COLOR=1"]) as screen:
        screen.wait_for("boj kostky 6 2")
        screen.press("Right", "Enter")
        assert "▶Hrubec" in screen.wait_for("sraz Skřet 1")
        screen.tmux("resize-window", "-x", 160, "-y", 45)
        screen.wait_for("F9 hráči")
        screen.press("C-q")
        screen.wait_for("drd play")


def test_the_start_screen_offers_the_examples_for_review():
    with terminal(*DRD) as screen:
        assert "Review house" in screen.wait_for("New session")


@pytest.mark.parametrize("blow", [signal.SIGHUP, signal.SIGKILL])
def test_losing_the_terminal_loses_nothing(tmp_path, blow):
    save = tmp_path / "evening.toml"
    with terminal(*DRD, "play", save, "--load", CAST) as screen:
        screen.wait_for("Dice log")
        screen.press("-H", "ff", "c3", "28")  # not UTF-8, as an old-style mouse report can be
        screen.press("C-u")
        screen.enter("add Vorok")
        screen.wait_for("30/30")
        screen.enter("hurt Vorok 7")
        screen.wait_for("23/30")
        with terminal(*DRD, "play", save, size=(200, 24)) as second:
            second.wait_for("Another console has")
        os.kill(screen.pid, blow)
        screen.wait_for_the_end()
    with terminal(*DRD, "play", save) as screen:
        screen.wait_for("23/30")
        screen.press("C-z")
        screen.wait_for("30/30")


def test_lines_typed_ahead_are_each_carried_out(tmp_path):
    with terminal(*DRD, "play", tmp_path / "evening.toml", "--load", CAST) as screen:
        screen.wait_for("Dice log")
        screen.enter("add Vorok\rhurt Vorok 1\rhurt Vorok 2\rhurt Vorok 4")
        screen.wait_for("23/30")


def test_no_letter_typed_ahead_of_an_imports_preview_is_lost(tmp_path):
    ahead = "note the quick brown fox jumps over the lazy dog"
    with terminal(*DRD, "play", tmp_path / "evening.toml", size=(120, 35)) as screen:
        screen.wait_for("F2 add")
        screen.tmux("send-keys", "-l", f"import {HERE / 'party.txt'}\r{ahead}")
        screen.wait_for("Read: 4")
        screen.press("Escape")
        assert ahead in screen.wait_for(f"› {ahead}", patience=10)
