"""The pictures that may be shown to the players."""

from pathlib import Path

from engine.core.refusal import Refusal

TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
MOST_BYTES = 20_000_000


def picture_at(beside: Path, name: str) -> Path:
    """An image file in or below the folder of the file `beside`, wherever its links lead.

    Anything else is refused.
    """
    try:
        folder = beside.parent.resolve()
        path = (folder / name).resolve()
        is_fit = path.is_relative_to(folder) and path.suffix.lower() in TYPES and path.is_file()
        if is_fit and path.stat().st_size <= MOST_BYTES:
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    raise Refusal("places.no_picture", text=name, limit=MOST_BYTES // 1_000_000)
