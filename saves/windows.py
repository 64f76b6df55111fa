"""Locking, syncing and naming a file on Windows. `posix.py` has the same functions."""

import msvcrt
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import TypeVar

import pywintypes
import win32api
import win32con
import win32file
import winerror

assert sys.platform == "win32"  # for mypy

T = TypeVar("T")

_LOCKED_BYTE = 2**30
"""Nobody else can read a locked byte, so it lies past the end of the largest save."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_BAD_NAME = re.compile(r'(?i)[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)')


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except pywintypes.error as error:
        if error.winerror == winerror.ERROR_LOCK_VIOLATION:
            raise BlockingIOError from error
        raise OSError(0, error.strerror, None, error.winerror) from error


def _patiently(attempt: Callable[[], T]) -> T:
    """A watcher or a virus scanner may have the file open for a moment, and then access is denied."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def open_file(path: Path, mode: str) -> FileIO:
    return _patiently(lambda: FileIO(path, mode))


def check_name(path: Path) -> None:
    """Windows would take `19:30.toml` for a hidden stream of the file `19`, and `con.toml` for a device."""
    if _BAD_NAME.search(path.name):
        code = winerror.ERROR_INVALID_NAME
        raise OSError(0, win32api.FormatMessage(code).strip(), None, code)


def lock(file: FileIO) -> None:
    """`BlockingIOError` if another has it."""
    place = pywintypes.OVERLAPPED()
    place.Offset = _LOCKED_BYTE
    how = win32con.LOCKFILE_EXCLUSIVE_LOCK | win32con.LOCKFILE_FAIL_IMMEDIATELY
    with _as_os_error():
        win32file.LockFileEx(msvcrt.get_osfhandle(file.fileno()), how, 1, 0, place)


def sync(descriptor: int) -> None:
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Windows has no call for it. Syncing a new file stores its name too, and a rename is written through."""


def _remove_if_empty(path: Path) -> None:
    """Through a handle that shuts everybody else out, or it might be a rival's new save that is removed."""
    access = win32con.GENERIC_READ | win32con.DELETE
    with (
        _as_os_error(),
        closing(win32file.CreateFile(str(path), access, 0, None, win32con.OPEN_EXISTING, 0, None)) as file,
    ):
        if not win32file.ReadFile(file.handle, 1)[1]:
            win32file.SetFileInformationByHandle(file.handle, win32file.FileDispositionInfo, True)


def put_in_place(draft: Path, path: Path) -> None:
    """Rename for good, over nothing or an empty file; otherwise `FileExistsError`."""

    def attempt() -> None:
        with suppress(FileNotFoundError):
            if not path.stat().st_size:
                _remove_if_empty(path)
        with _as_os_error():  # It replaces nothing, so of two creators only one wins.
            win32file.MoveFileEx(str(draft), str(path), win32file.MOVEFILE_WRITE_THROUGH)

    _patiently(attempt)
