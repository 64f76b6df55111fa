"""A program in a real tmux, on a server of its own."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
INSTALLED = os.environ.get("DRD")
"""A `drd` to run in place of the checkout's."""
DRD = [INSTALLED] if INSTALLED else ["env", f"PYTHONPATH={ROOT}", sys.executable, "-m", "app"]


class Terminal:
    def __init__(self, socket):
        self.socket = socket

    def tmux(self, *arguments):
        call = ["tmux", "-u", "-S", self.socket, "-f", os.devnull, *map(str, arguments)]
        return subprocess.run(call, capture_output=True, encoding="utf-8", check=True).stdout

    @property
    def text(self):
        return self.tmux("capture-pane", "-p")

    @property
    def pid(self):
        return int(self.tmux("display", "-p", "#{pane_pid}"))

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def enter(self, line):
        self.tmux("send-keys", "-l", line + "\r")

    def wait_for_the_end(self, patience=60):
        """Until the program has exited, whether or not tmux has noticed."""
        deadline, pid = time.monotonic() + patience, str(self.pid)
        while subprocess.getoutput(f"ps -o stat= -p {pid}").strip()[:1] not in ("", "Z"):
            assert time.monotonic() < deadline, self.text
            time.sleep(0.05)

    def wait_for(self, text, patience=60):
        deadline = time.monotonic() + patience
        while text not in (screen := self.text):
            assert time.monotonic() < deadline, f"no {text!r} in:\n{screen}"
            time.sleep(0.05)
        return screen


@contextmanager
def terminal(*command, size=(80, 24), environment=()):
    with tempfile.TemporaryDirectory() as folder:
        screen = Terminal(f"{folder}/tmux")
        line = "exec " + shlex.join(["env", *environment, *map(str, command)])
        screen.tmux(
            *("new", "-d", "-x", size[0], "-y", size[1], "-c", folder, line, ";"),
            *("set", "status", "off", ";", "set", "remain-on-exit", "on"),
        )
        try:
            yield screen
        finally:
            subprocess.run(["tmux", "-S", screen.socket, "kill-server"], capture_output=True, check=False)
