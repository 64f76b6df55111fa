"""Where sessions are kept unless the GM names a place, and which were played last."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path, user_state_path

from content.free_names import free_path
from engine.core.refusal import Refusal

_KEPT = 1000


def new_session_path(name: str) -> Path:
    folder = user_data_path("drd") / "sessions"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("save.read_only", path=str(folder)) from error
    stem = f"{name}-{datetime.now():%Y-%m-%d}"
    return free_path(folder, stem)


def _list() -> Path:
    return user_state_path("drd") / "recent.txt"


def recent_sessions() -> list[Path]:
    with suppress(OSError):
        paths = map(Path, _list().read_text(encoding="utf-8", errors="surrogateescape").splitlines())
        return [path for path in paths if path.is_file()]
    return []


def remember(path: Path) -> None:
    """The list is a convenience, so failing to write it stops nothing."""
    paths = list(dict.fromkeys([path.resolve(), *recent_sessions()]))[:_KEPT]
    with suppress(OSError):
        _list().parent.mkdir(parents=True, exist_ok=True)
        _list().write_text("".join(f"{each}\n" for each in paths), encoding="utf-8", errors="surrogateescape")
