"""The keypad in review, as a terminal with the kitty protocol sends it."""

import shutil

import pytest

from tests.terminal import DRD, ROOT, terminal

SLASH, MINUS, PLUS = "\x1b[57410;;47u", "\x1b[57412;;45u", "\x1b[57413;;43u"


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_it_sets_the_pace_and_searches():
    with terminal(*DRD, "review", ROOT / "saves/house.toml", "--at", 2, size=(120, 30)) as gm:
        gm.wait_for("entry 2/")
        gm.press("Space")
        gm.wait_for("▶ 1 s")
        gm.press("-l", MINUS)
        gm.wait_for("▶ 2 s")
        gm.press("-l", PLUS)
        gm.wait_for("▶ 1 s")
        gm.press("Space")
        gm.press("-l", SLASH)
        gm.wait_for("Search the log")
