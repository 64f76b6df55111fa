"""Which processes a test has started."""

import os
from contextlib import suppress
from pathlib import Path


def _status(pid):
    """Its state letter and its parent, or None if it is gone."""
    with suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return None


def children(parent=None):
    pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    return {pid for pid in pids if (status := _status(pid)) and status[1] == (parent or os.getpid())}


def is_running(pid):
    status = _status(pid)
    return bool(status) and status[0] != "Z"
