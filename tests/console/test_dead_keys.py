"""In iTerm2 the console does without the kitty keyboard protocol, under which dead keys are lost."""

import shutil

import pytest

from tests.terminal import DRD, terminal

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
KITTY_ON = b"\x1b[>25u"
# The program starts only when its output is being recorded.
AFTER_ENTER = ("sh", "-c", 'read line; exec "$@"', "sh")


@pytest.mark.parametrize(
    ("environment", "asks_for_kitty"),
    [
        (["TERM_PROGRAM=iTerm.app"], False),
        (["LC_TERMINAL=iTerm2"], False),
        (["TERM_PROGRAM=iTerm.app", "TEXTUAL_DISABLE_KITTY_KEY=0"], True),
        (["TERM_PROGRAM=ghostty", "LC_TERMINAL="], True),
    ],
)
def test_the_protocol_is_asked_for_only_elsewhere(tmp_path, environment, asks_for_kitty):
    output = tmp_path / "output"
    with terminal(*AFTER_ENTER, *DRD, "play", tmp_path / "s.toml", environment=environment) as gm:
        gm.tmux("pipe-pane", f"cat > '{output}'")
        gm.press("Enter")
        gm.wait_for("F2")
        gm.enter("say Loď, síť, kůň a móda")
        gm.wait_for("players: Loď, síť, kůň a móda")
        assert (KITTY_ON in output.read_bytes()) == asks_for_kitty
