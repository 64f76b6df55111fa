"""`--from`: what a new session takes over from an earlier save."""

from pathlib import Path
from random import Random

from content.rulebook import RULEBOOK
from engine.adventuring.carrying import carry_over
from engine.events import Event
from engine.refusal import Refusal
from saves import loading


def carried_from(old: Path, new: Path) -> list[Event]:
    """The old save is only read, so it may be open in a console."""
    if new.exists() and (new.is_dir() or new.stat().st_size):
        raise Refusal("carrying.exists", path=str(new))
    header, history, _torn = loading.load(old, RULEBOOK)
    return carry_over(history.state, Random(f"{header.seed}:carried"))
