"""Timing a program in real tmux, by what a control client sees it print."""

import os
import re
import select
import shlex
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

SIZE = (160, 45)


class Probe:
    def __init__(self, client):
        self.client = client

    def _send(self, command):
        os.write(self.client.stdin.fileno(), command.encode() + b"\n")

    def _read(self, patience):
        ready, _, _ = select.select([self.client.stdout], [], [], patience)
        return os.read(self.client.stdout.fileno(), 1 << 20) if ready else b""

    def settle(self, quiet=0.15):
        """Wait until the program has stopped printing."""
        while self._read(quiet):
            pass

    def wait_for(self, marker, since):
        """The seconds until the marker is printed."""
        seen = b""
        while not re.search(marker.encode(), re.sub(rb"\n%output %\d+ ", b"", seen)):
            chunk = self._read(20)
            assert chunk, f"never saw {marker!r} in {seen[-2000:]}"
            seen = seen[-4000:] + chunk
        return time.perf_counter() - since

    def start(self, command, marker):
        self._send("new-window -k -t :1 'exec sleep 9999'")
        self.settle(0.3)
        since = time.perf_counter()
        self._send(f'new-window -k -t :1 "exec {shlex.join(map(str, command))}"')
        return self.wait_for(marker, since)

    def type(self, line):
        self._send(f"send-keys -l {shlex.quote(line)}")
        self.settle(0.4)

    def press(self, key, marker, watched=None):
        since = time.perf_counter()
        self._send(f"send-keys {key}")
        seconds = (watched or self).wait_for(marker, since)
        self.settle()
        return seconds

    def peak_megabytes(self):
        self.settle()
        self._send("display -p 'pid=#{pane_pid}'")
        seen = b""
        while not (pid := re.search(rb"pid=(\d+)", seen)):
            seen += self._read(5)
        status = Path(f"/proc/{int(pid[1])}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


@contextmanager
def probe():
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-S", f"{folder}/tmux", "-f", os.devnull]
        with subprocess.Popen([*tmux, "-C", "new", "sleep 9999"], stdin=-1, stdout=-1) as client:
            made = Probe(client)
            made._send("refresh-client -C {}x{}".format(*SIZE))
            try:
                yield made
            finally:
                client.kill()
                subprocess.run([*tmux, "kill-server"], check=False)
