"""`--from`: what a new session takes over from an earlier save."""

from pathlib import Path
from random import Random

from app.opening import read_save
from engine.adventuring.carry_over import carry_over
from engine.core.events import Event
from engine.core.refusal import Refusal


def carried_from(old: Path, new: Path) -> list[Event]:
    """The old save is only read, so it may be open in a console."""
    if new.exists() and (new.is_dir() or new.stat().st_size):
        raise Refusal("carrying.exists", path=str(new))
    header, history, _notice = read_save(old)
    return carry_over(history.state, Random(f"{header.seed}:carried"))
