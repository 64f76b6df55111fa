"""What a file's first lines claim, read without parsing so that damage further on does not matter."""

import re
from pathlib import Path

from engine.core.refusal import Refusal
from saves.formats import PROGRAM, refuse_newer

SIZE = 65_536

# Either line will do, so that a save with one of them damaged is not called foreign.
_CLAIM = re.compile(rf"""^[ \t]*(?:program[ \t]*=[ \t]*["']{PROGRAM}["']|\[session\.end\])""", re.MULTILINE)
_FORMAT = re.compile(r"^\[session\].*\n(?:(?![ \t]*\[).*\n)*?[ \t]*format *= *([0-9]{1,9})\b", re.MULTILINE)


def claims_to_be_save(data: bytes) -> bool:
    return _CLAIM.search(_text(data)) is not None


def check(path: Path, data: bytes) -> None:
    """Refuse a file that is not for this release to parse."""
    if not data:
        raise Refusal("save.empty", path=str(path))
    if not claims_to_be_save(data):
        raise Refusal("save.foreign", path=str(path))
    # A newer format may be laid out in a way that would look like damage.
    if version := _FORMAT.search(_text(data)):
        refuse_newer(path, int(version[1]))


def _text(data: bytes) -> str:
    return data[:SIZE].decode("utf-8-sig", errors="replace")
