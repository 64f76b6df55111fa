"""The one writer of a save."""

import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path
from typing import Self

from engine.core.refusal import Refusal
from saves import disk, layout
from saves.formats import FORMAT
from saves.reading import Contents, Raw, parse


def spelled_out(path: Path, entries: Iterable[Raw]) -> Iterator[bytes]:
    return (layout.entry_bytes(path, number, entry) for number, entry in enumerate(entries, 1))


class Journal:
    """A locked save that grows by whole, synced entries. Get one from `create` or `open`."""

    def __init__(
        self, path: Path, file: FileIO, data: bytes, count: int, torn: bytes = b"", version: int = FORMAT
    ) -> None:
        committed = data[: len(data) - len(torn)]
        self.path = path
        self._real = Path(os.path.realpath(path))
        self._file = file
        self._count = count
        self._version = version
        self._torn = torn
        self._size = len(committed)
        self._checksum = zlib.crc32(committed)
        self._ends_line = committed.endswith(b"\n")
        self._modified = os.fstat(file.fileno()).st_mtime_ns
        self._has_leftover = False

    @classmethod
    def create(cls, path: Path, header: Raw, entries: Iterable[Raw] = ()) -> Self:
        """Make a new save, whole or not at all. Only an empty file may be in its place."""
        return cls.create_from(path, header, list(spelled_out(path, entries)))

    @classmethod
    def create_from(cls, path: Path, header: Raw, chunks: list[bytes]) -> Self:
        """The same, from what `spelled_out` gave."""
        data = layout.header_bytes(path, header) + b"".join(chunks)
        disk.refuse_too_large(path, len(data))
        with disk.writing(path):
            file = disk.create_locked(path, data)
            return cls(path, file, data, len(chunks))

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Contents]:
        """Lock a save and read it. Nothing is written yet."""
        with disk.reading(path):
            disk.open_to_read(path).close()  # tells an unreadable file from a read-only one
        with ExitStack() as on_failure:
            file = on_failure.enter_context(disk.open_locked(path))
            with disk.reading(path):
                data = disk.read_from(path, file)
                contents = parse(path, data)
                journal = cls(path, file, data, len(contents.entries), contents.torn, contents.format)
            on_failure.pop_all()
        return journal, contents

    def set_aside_torn_tail(self) -> Path | None:
        """Move a torn tail, if there is one, to a new file beside the save, and return that file."""
        if not self._torn:
            return None
        with disk.writing(self.path):
            self._check_unchanged()
            with disk.side_file(self._real, ".torn", self._torn) as aside:
                disk.sync_folder(aside.parent)
                os.ftruncate(self._file.fileno(), self._size)
            self._torn = b""
            disk.sync(self._file.fileno())
        return aside

    def append(self, entry: Raw) -> None:
        """Write and sync the next entry, or refuse and leave the file as it was."""
        self.append_chunk(self.next_chunk(entry))

    def next_chunk(self, entry: Raw) -> bytes:
        """The slow half of `append`, which changes nothing."""
        taken_over = {"format": FORMAT} if self._version != FORMAT else {}
        chunk = layout.entry_bytes(self.path, self._count + 1, taken_over | entry)
        return chunk if self._ends_line else b"\n" + chunk

    def append_chunk(self, chunk: bytes) -> None:
        disk.refuse_too_large(self.path, self._size + len(chunk))
        self.set_aside_torn_tail()
        with disk.writing(self.path):
            self._cut_leftover()
            self._check_unchanged()
            try:
                disk.write_at(self._file, self._size, chunk)
                self._modified = os.fstat(self._file.fileno()).st_mtime_ns
            except BaseException:
                self._has_leftover = True
                with suppress(OSError):  # tried again before the next entry, and on closing
                    self._cut_leftover()
                raise
        self._count += 1
        self._version = FORMAT
        self._size += len(chunk)
        self._checksum = zlib.crc32(chunk, self._checksum)
        self._ends_line = True

    def close(self) -> None:
        if not self._file.closed:
            with suppress(OSError), self._file:
                self._cut_leftover()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _cut_leftover(self) -> None:
        if self._has_leftover:
            disk.cut(self._file, self._size)
            self._has_leftover = False

    def _check_unchanged(self) -> None:
        try:
            status = self._real.stat()
        except (FileNotFoundError, NotADirectoryError) as error:
            raise Refusal("save.removed", path=str(self.path)) from error
        if not os.path.samestat(status, os.fstat(self._file.fileno())):
            raise Refusal("save.replaced", path=str(self.path))
        if status.st_size != self._size + len(self._torn):
            raise Refusal("save.changed", path=str(self.path))
        # A backup tool may touch the file, so a new time alone does not stop the game.
        if status.st_mtime_ns != self._modified:
            found = zlib.crc32(disk.read_from(self.path, self._file))
            if found != zlib.crc32(self._torn, self._checksum):
                raise Refusal("save.changed", path=str(self.path))
