"""The log file of unexpected errors."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_log_path


def report_crash(during: str) -> Path:
    """Write down the exception being handled, and return where."""
    path = user_log_path("drd") / "errors.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {during!r}\n{traceback.format_exc()}\n")
    return path
