"""Locking, syncing and naming a file on Linux and macOS. `windows.py` has the same functions."""

import errno
import fcntl
import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

assert sys.platform != "win32"  # for mypy


def open_file(path: Path, mode: str) -> FileIO:
    return FileIO(path, mode)


def check_name(path: Path) -> None:
    """Any name will do."""


def lock(file: FileIO) -> None:
    """`BlockingIOError` if another has it. Every release takes this lock, and so keeps the others out."""
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There `fsync` leaves the data in the drive's own cache.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):  # as on a network share
                raise
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)


def put_in_place(draft: Path, path: Path) -> None:
    """Rename for good, over nothing or an empty file; otherwise `FileExistsError`.

    An empty, locked file holds the name meanwhile, so that of two creators only one wins.
    """
    existed = os.path.lexists(path)
    with FileIO(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+") as placeholder:
        if not os.fstat(placeholder.fileno()).st_size:  # A rival's new save is left for the rival to lock.
            lock(placeholder)
        held = os.fstat(placeholder.fileno())
        if held.st_size or not os.path.samestat(held, path.stat()):
            raise FileExistsError
        try:
            draft.replace(path)
            sync_folder(path.parent)
        except BaseException:
            with suppress(OSError):
                if existed:
                    os.truncate(path, 0)
                else:
                    path.unlink()
            raise
