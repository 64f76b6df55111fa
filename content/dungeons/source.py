"""The GM's own file while it is being edited. What was not edited is written back byte for byte."""

import os
import re
import shutil
import tempfile
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from difflib import SequenceMatcher
from pathlib import Path

from content.files import decoded, read_bytes
from engine.core.refusal import Refusal

_MARKS = {BOM_UTF8: "utf_8", BOM_UTF16_LE: "utf_16_le", BOM_UTF16_BE: "utf_16_be"}
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.read()

    def read(self) -> None:
        self._bytes = read_bytes(self.path)
        text, encoding = decoded(self.path, self._bytes)
        self._mark = next((mark for mark in _MARKS if self._bytes.startswith(mark)), b"")
        self._encoding = _MARKS.get(self._mark) or ("utf_8" if encoding == "ascii" else encoding)
        lines = _LINE.findall(text)
        self._lines = lines[: next(n for n, (_text, end) in enumerate(lines, 1) if not end)]
        self.text = "\n".join(line for line, _end in self._lines)

    def has_changed_elsewhere(self) -> bool:
        try:
            return read_bytes(self.path) != self._bytes
        except Refusal:
            return self.path.exists()

    def _with_its_line_ends(self, text: str) -> str:
        """A new line ends as the file's first does."""
        new, usual = text.split("\n"), self._lines[0][1] or "\n"
        ends = [usual] * len(new)
        for old_at, new_at, length in SequenceMatcher(
            None, self.text.split("\n"), new, autojunk=False
        ).get_matching_blocks():
            ends[new_at : new_at + length] = [
                end or usual for _line, end in self._lines[old_at : old_at + length]
            ]
        return "".join(line + end for line, end in zip(new, [*ends[:-1], ""], strict=True))

    def write(self, text: str) -> None:
        """Whole or not at all, and never over a change that was made elsewhere."""
        if self.has_changed_elsewhere():
            raise Refusal("places.changed_elsewhere", path=str(self.path))
        try:
            data = self._mark + self._with_its_line_ends(text).encode(self._encoding)
        except UnicodeEncodeError as error:
            raise Refusal("places.unencodable", text=error.object[error.start]) from None
        target, draft = self.path.resolve(), None
        try:
            with tempfile.NamedTemporaryFile(
                dir=target.parent, prefix=f".{target.name}.", delete=False
            ) as draft:
                draft.write(data)
                draft.flush()
                os.fsync(draft.fileno())
            if target.exists():
                shutil.copymode(target, draft.name)
            Path(draft.name).replace(target)
        except OSError as error:
            if draft:
                Path(draft.name).unlink(missing_ok=True)
            raise Refusal("folder.unwritable", path=str(self.path), cause=error.strerror or "") from None
        self.read()
