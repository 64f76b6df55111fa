"""The console and the players' screen together, in real tmux."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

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


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_the_screen_fits_the_smallest_terminal_down_to_80_by_24(tmp_path, sockets):
    table = {"size": (120, 30), "environment": [f"TMUX_TMPDIR={sockets}"]}
    with terminal(*DRD, "table", tmp_path / "s.toml", **table) as gm:
        attach = shlex.split(re.search(r"tmux .* attach -r", gm.wait_for("attach -r"))[0])
        server = Terminal(attach[attach.index("-S") + 1])

        def becomes(size):
            wait_until(
                lambda: server.tmux("list-panes", "-F", "#{pane_width}x#{pane_height}").strip() == size
            )

        with terminal(*attach, size=(160, 45)) as large:
            becomes("160x45")
            large.wait_for("In sight")
            with terminal(*attach, size=(80, 24)) as small:
                becomes("80x24")
                wait_until(lambda: small.text.count("╭") == small.text.count("╯") > 0)
                for width, height, size in ((100, 9, "100x24"), (79, 30, "80x30"), (9, 23, "80x24")):
                    small.tmux("resize-window", "-x", width, "-y", height)
                    becomes(size)
            becomes("160x45")


@pytest.mark.parametrize(
    ("version", "too_old"),
    [("1.9a", True), ("2.8", True), ("2.9a", False), ("3.10", False), ("next-3.6", False), ("master", False)],
)
def test_an_old_tmux_is_named_before_anything_is_made(tmp_path, monkeypatch, version, too_old):
    (tmux := tmp_path / "tmux").write_text(f"#!/bin/sh\necho tmux {version}\n")
    tmux.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(drd, ["table", str(tmp_path / "s.toml")])
    assert (f"needs tmux 2.9 or later, and this is tmux {version}." in result.stderr) == too_old
    assert list(tmp_path.iterdir()) == [tmux]


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_without_tmux_it_offers_the_tables_link(tmp_path):
    (tmp_path / "env").symlink_to(shutil.which("env"))
    call = *DRD, "table", tmp_path / "s.toml", "--serve", "127.0.0.1:0"
    with terminal(*call, environment=[f"PATH={tmp_path}"]) as gm:
        link = re.search(r"http://\S+", gm.wait_for("television"))[0]
        with build_opener(ProxyHandler({})).open(f"{link}/state") as reply:
            assert json.load(reply)["creatures"] == []
