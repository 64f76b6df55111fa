"""Finding a name for a new file."""

import re
from collections.abc import Container
from itertools import count
from os.path import lexists
from pathlib import Path

_DEVICE = re.compile(r"(?i)con|prn|aux|nul|com[1-9]|lpt[1-9]")


def free_path(folder: Path, stem: str, taken: Container[Path] = ()) -> Path:
    """The first of `stem.toml`, `stem-2.toml` and so on that is not in use, and that Windows allows too."""
    stem = re.sub(r'[<>:"\\|?*]', "-", stem)
    first = 2 if _DEVICE.fullmatch(stem) else 1
    paths = (folder / (f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(first))
    return next(path for path in paths if path not in taken and not lexists(path))
