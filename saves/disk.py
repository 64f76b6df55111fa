"""Opening, locking and syncing files, with the system's errors turned into refusals."""

import errno
import fcntl
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from engine.core.refusal import Refusal

MAX_MEGABYTES = 500


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Refusal("save.missing", path=str(path)) from error
    except IsADirectoryError as error:
        raise Refusal("save.folder", path=str(path)) from error
    except OSError as error:
        raise Refusal("save.unreadable", path=str(path), cause=error.strerror or str(error)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        match error.errno:
            case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
                raise Refusal("save.disk_full", path=str(path)) from error
            case errno.EACCES | errno.EPERM | errno.EROFS:
                raise Refusal("save.read_only", path=str(path)) from error
            case errno.ENOENT | errno.ENOTDIR:
                raise Refusal("save.no_folder", path=str(path)) from error
        raise Refusal("save.write_failed", path=str(path), cause=error.strerror or str(error)) from error


def refuse_special(path: Path, status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise Refusal("save.folder", path=str(path))
    if not stat.S_ISREG(status.st_mode):
        raise Refusal("save.foreign", path=str(path))


def refuse_too_large(path: Path, size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise Refusal("save.too_large", path=str(path), limit=MAX_MEGABYTES)


def open_to_read(path: Path) -> FileIO:
    refuse_special(path, path.stat())  # first, since opening a pipe would wait for ever
    return FileIO(path)


def read_from(path: Path, file: FileIO, offset: int = 0) -> bytes:
    refuse_too_large(path, os.fstat(file.fileno()).st_size)
    file.seek(offset)
    return file.readall()


def lock(path: Path, file: FileIO) -> None:
    """Lock the save itself: that holds under all its names, and leaves no side file to delete."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise Refusal("save.locked", path=str(path)) from error


def write_at(file: FileIO, offset: int, data: bytes) -> None:
    written = 0
    while written < len(data):
        written += os.pwrite(file.fileno(), data[written:], offset + written)
    os.fsync(file.fileno())


def cut(file: FileIO, size: int) -> None:
    os.ftruncate(file.fileno(), size)
    os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def side_file(save: Path, suffix: str, data: bytes) -> Iterator[tuple[Path, FileIO]]:
    """A new private file beside the save, synced and left open. It is removed if the block fails."""
    descriptor, name = tempfile.mkstemp(suffix, f"{save.name[:50]}.", save.parent)
    file = FileIO(descriptor, "r+")
    try:
        write_at(file, 0, data)
        yield Path(name), file
    except BaseException:
        with suppress(OSError):
            Path(name).unlink()
        file.close()
        raise


def create_locked(path: Path, real: Path, data: bytes) -> FileIO:
    """Put `data` at `real` all at once, where there was nothing or an empty file.

    An empty, locked file holds the name meanwhile, so that of two creators only one wins.
    """
    existed = os.path.lexists(real)
    if existed:
        status = real.stat()
        refuse_special(path, status)
        if status.st_size:
            raise Refusal("save.exists", path=str(path))
    with FileIO(os.open(real, os.O_RDWR | os.O_CREAT, 0o600), "r+") as placeholder:
        lock(path, placeholder)
        held = os.fstat(placeholder.fileno())
        if held.st_size or not os.path.samestat(held, real.stat()):
            raise Refusal("save.exists", path=str(path))
        try:
            with side_file(real, ".new", data) as (draft, file):
                lock(path, file)
                draft.replace(real)
                sync_folder(real.parent)
                return file
        except BaseException:
            with suppress(OSError):
                if existed:
                    os.truncate(real, 0)
                else:
                    real.unlink()
            raise
