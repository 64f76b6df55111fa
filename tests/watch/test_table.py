"""The console and the players' screen together, in real tmux."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import drd
from tests.support import CAST
from tests.terminal import DRD, Terminal, terminal


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(screen):
    """tmux does not always get round to drawing “Pane is dead”."""
    return screen.tmux("display", "-p", "#{pane_dead}") == "1\n"


@pytest.fixture
def sockets():
    """A short path, as sockets need, for the players' server."""
    with tempfile.TemporaryDirectory() as folder:
        yield folder
        for socket in Path(folder).glob("*/drd-*"):
            subprocess.run(["tmux", "-S", socket, "kill-server"], capture_output=True, check=False)


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_an_evening_at_the_table(tmp_path, sockets):
    save = tmp_path / "večer #{1} $x 'a';"
    table = {"size": (120, 30), "environment": [f"TMUX_TMPDIR={sockets}"]}
    with terminal(*DRD, "table", save, "--load", CAST, **table) as gm:
        gm.wait_for("Dice log")
        attach = shlex.split(re.search(r"tmux .* attach -r", gm.wait_for("attach -r"))[0])
        server = Terminal(attach[attach.index("-S") + 1])
        with terminal(*attach) as player:
            player.wait_for("In sight")
            for line in ("add Vorok", "add Ork", "add Zlobr hidden", "note poison", "hurt Ork 7", "say Hark"):
                gm.enter(line)
            shown = player.wait_for("» Hark")
            assert "30/30" in shown
            assert "Ork is hurt – wounded" in shown
            assert [secret for secret in ("Zlobr", "poison", "/16") if secret in shown] == []

            player.press("C-b", "c", "C-b", ":", "C-b", "d", "q", "C-c", "C-q", "C-z")
            gm.enter("hurt Vorok 7")
            player.wait_for("23/30")
            assert len(server.tmux("list-panes", "-a").splitlines()) == 1
            assert server.tmux("list-keys") == ""
            assert server.tmux("show", "-gv", "prefix") == "None\n"

            os.kill(gm.pid, signal.SIGKILL)
            wait_until(lambda: has_ended(gm))
            with terminal(*DRD, "table", save, **table) as again:
                again.wait_for("Dice log")
                again.wait_for(shlex.join(attach))
                again.enter("undo")
                player.wait_for("30/30")
                again.press("C-q")
                wait_until(lambda: has_ended(again))
            assert "30/30" in player.text

    wait_until(lambda: subprocess.run(["tmux", "-S", server.socket, "has"], capture_output=True).returncode)


def test_without_tmux_it_points_to_watch(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(drd, ["table", str(tmp_path / "s.toml")])
    assert result.exit_code == 1
    assert f"drd watch {tmp_path / 's.toml'}" in result.stderr
    assert list(tmp_path.iterdir()) == []
