"""Paths in commands that the user is told to type."""

import re
import shlex
import sys
from pathlib import Path


def quoted(path: Path) -> str:
    if sys.platform == "win32":
        # Double quotes are all that cmd and PowerShell share, and no file's name there may hold one.
        return str(path) if re.fullmatch(r"[\w.:\\-]+", str(path)) else f'"{path}"'
    return shlex.quote(str(path))
