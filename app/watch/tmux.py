"""The players' own tmux server. A read-only client may still switch sessions, so it holds nothing else."""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from app.text import language
from app.text.shell import quoted
from engine.core.refusal import Refusal

_CONFIG = Path(__file__).with_name("tmux.conf")
_PACKAGES = _CONFIG.parents[2]
"""Where `python -m app` finds this very program, whatever the GM's own folder holds."""
_OLDEST = (2, 9)
"""The first that can set a window's size."""


def _check_version(save: Path, told: str) -> None:
    """One with no number of tmux's own, such as `tmux master` or `tmux openbsd-7.4`, is taken for new."""
    version = re.match(r"tmux (?:next-)?(\d+)\.(\d+)", told)
    if version and (int(version[1]), int(version[2])) < _OLDEST:
        raise Refusal("tmux.old", found=told.strip(), needed="{}.{}".format(*_OLDEST), path=quoted(save))


def has_tmux() -> bool:
    """One on Windows belongs to Cygwin or MSYS, whose terminals this Python cannot draw on."""
    return os.name != "nt" and bool(shutil.which("tmux"))


class PlayersServer:
    """There is one for each save, so a console that is started again finds its players still attached."""

    def __init__(self, save: Path) -> None:
        self._save = Path(os.path.realpath(save))
        self._name = "drd-" + hashlib.sha256(bytes(self._save)).hexdigest()[:8]
        _check_version(save, self._tmux("-V").stdout)

    def _tmux(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        # tmux takes a semicolon at the end of an argument for the end of a command.
        escaped = (each[:-1] + r"\;" if each.endswith(";") else each for each in arguments)
        done = subprocess.run(
            ["tmux", "-u", "-L", self._name, "-f", _CONFIG, *escaped],
            cwd=_PACKAGES,
            env={key: value for key, value in os.environ.items() if key not in ("TMUX", "TMUX_PANE")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if check and done.returncode:
            raise Refusal("tmux.failed", cause=done.stderr.strip())
        return done

    def open(self) -> str:
        """Start the players' screen, or start it again, and return the line that attaches to it."""
        watch = (sys.executable, "-m", "app", "watch", "--lang", language.current(), str(self._save))
        if self._tmux("has-session", check=False).returncode:
            self._tmux("new-session", "-d", "-s", "players", *watch)
        else:
            self._tmux("set", "-s", "exit-unattached", "off")
            self._tmux("respawn-pane", "-k", *watch)
        self._tmux("select-pane", "-d")
        socket = self._tmux("display", "-p", "#{socket_path}").stdout.strip()
        return shlex.join(["tmux", "-u", "-S", socket, "attach", "-r"])

    def let_go(self) -> None:
        """The server ends as soon as no player is attached."""
        self._tmux("set", "-s", "exit-unattached", "on", check=False)
