"""Reading a save while another process writes it."""

from io import FileIO
from pathlib import Path

from attrs import evolve, frozen

from engine.core.refusal import Refusal
from saves import disk, layout
from saves.reading import Raw, parse, parse_more

_WINDOW = 65_536


@frozen
class Update:
    header: Raw | None  # set when reading starts over from the top
    entries: list[Raw]


@frozen
class _Place:
    """Just past the last end mark read, with the bytes that show it is still the same save."""

    offset: int
    first_bytes: bytes
    last_bytes: bytes
    count: int
    format: int

    def is_in(self, file: FileIO) -> bool:
        first = disk.read_at(file, 0, len(self.first_bytes))
        last = disk.read_at(file, self.offset - len(self.last_bytes), len(self.last_bytes))
        return (first, last) == (self.first_bytes, self.last_bytes)


@frozen
class _Stamp:
    identity: tuple[int, int]
    size: int
    times: tuple[int, int]


class Follower:
    """Hands over each whole entry once. It takes no lock and never writes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp: _Stamp | None = None
        self._place: _Place | None = None

    def poll(self) -> Update | None:
        """What is new, or None. A missing or empty file is waited for.

        A file that cannot be read raises its refusal once, and is read from the top when it changes.
        """
        before, self._stamp = self._stamp, self._look()
        if self._stamp == before:
            return None
        place, self._place = self._place, None
        if self._stamp is None:
            return None
        # A change that keeps the size is no append, and may be anywhere in the file.
        if before is None or before.identity != self._stamp.identity or before.size == self._stamp.size:
            place = None
        with disk.reading(self.path):
            try:
                file = disk.open_to_read(self.path)
            except FileNotFoundError:
                return None
            with file:
                return self._read_on(file, place) if place and place.is_in(file) else self._start_over(file)

    def _look(self) -> _Stamp | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return _Stamp((0, 0), 0, (0, 0))  # opening it will give the cause
        return _Stamp(
            (status.st_dev, status.st_ino), status.st_size, (status.st_mtime_ns, status.st_ctime_ns)
        )

    def _start_over(self, file: FileIO) -> Update | None:
        data = disk.read_from(self.path, file)
        if not data:
            return None
        contents = parse(self.path, data)
        whole = data[: layout.end_of_last_mark(data)]
        count = len(contents.entries)
        self._place = _Place(len(whole), whole[:_WINDOW], whole[-_WINDOW:], count, contents.format)
        return Update(contents.header, contents.entries)

    def _read_on(self, file: FileIO, place: _Place) -> Update | None:
        data = disk.read_from(self.path, file, place.offset)
        try:
            entries, version = parse_more(self.path, data, place.count + 1, place.format)
        except Refusal:
            return self._start_over(file)  # only the whole file gives the right line number
        whole = data[: layout.end_of_last_mark(data)]
        self._place = evolve(
            place,
            offset=place.offset + len(whole),
            last_bytes=(place.last_bytes + whole)[-_WINDOW:],
            count=place.count + len(entries),
            format=version,
        )
        return Update(None, entries) if entries else None
