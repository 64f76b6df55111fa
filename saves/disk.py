"""Opening, locking and syncing files, with the system's errors turned into refusals."""

import errno
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from engine.core.refusal import Refusal

if sys.platform == "win32":
    from saves import windows as system
else:
    from saves import posix as system

sync, sync_folder = system.sync, system.sync_folder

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
    except BlockingIOError as error:
        raise Refusal("save.locked", path=str(path)) from error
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
    return system.open_file(path, "r")


def read_from(path: Path, file: FileIO, offset: int = 0) -> bytes:
    refuse_too_large(path, os.fstat(file.fileno()).st_size)
    file.seek(offset)
    return file.readall()


def read_at(file: FileIO, offset: int, size: int) -> bytes:
    file.seek(offset)
    return file.read(size)


def open_locked(path: Path) -> FileIO:
    """Lock the save itself: that holds under all its names, and leaves no side file to delete."""
    with writing(path), ExitStack() as on_failure:
        file = on_failure.enter_context(system.open_file(path, "r+"))
        system.lock(file)
        on_failure.pop_all()
    return file


def write_at(file: FileIO, offset: int, data: bytes) -> None:
    file.seek(offset)
    written = 0
    while written < len(data):
        written += file.write(data[written:])
    system.sync(file.fileno())


def cut(file: FileIO, size: int) -> None:
    os.ftruncate(file.fileno(), size)
    system.sync(file.fileno())


@contextmanager
def side_file(save: Path, suffix: str, data: bytes) -> Iterator[Path]:
    """A new private file beside the save, synced and closed. It is removed if the block fails."""
    descriptor, name = tempfile.mkstemp(suffix, f"{save.name[:50]}.", save.parent)
    try:
        with FileIO(descriptor, "r+") as file:
            write_at(file, 0, data)
        yield Path(name)
    except BaseException:
        with suppress(OSError):
            Path(name).unlink()
        raise


def create_locked(path: Path, data: bytes) -> FileIO:
    """Put `data` at `path` all at once, where there was nothing or an empty file.

    It is renamed closed and then opened anew: Windows renames no open file, and WSL loses track of one.
    """
    system.check_name(path)
    real = Path(os.path.realpath(path))
    if os.path.lexists(real):
        status = real.stat()
        refuse_special(path, status)
        if status.st_size:
            raise Refusal("save.exists", path=str(path))
    with side_file(real, ".new", data) as draft:
        try:
            system.put_in_place(draft, real)
        except FileExistsError as error:
            raise Refusal("save.exists", path=str(path)) from error
    with ExitStack() as on_failure:
        file = on_failure.enter_context(open_locked(path))
        if read_from(path, file) != data:  # Another writer came and went before the lock was taken.
            raise Refusal("save.exists", path=str(path))
        on_failure.pop_all()
    return file
