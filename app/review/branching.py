"""Playing on from any moment of a session, in a new save."""

import os
from importlib.resources import files
from pathlib import Path

from attrs import evolve

from app import recent
from app.review.timeline import Frame
from app.session.session import Session, new_seed, now
from content.free_names import free_path
from engine.core.history import Entry, History
from saves.codec import Header


def suggested_path(original: Path, number: int) -> Path:
    """Beside the original, unless that is one of our examples or in a folder that cannot be written."""
    name, folder = f"{original.stem}-{number}", original.parent
    if folder.resolve() == Path(str(files("saves"))).resolve() or not os.access(folder, os.W_OK):
        return recent.new_session_path(name)
    return free_path(folder, name)


def branch(path: Path, header: Header, history: History, frame: Frame) -> Session:
    """The new seed keeps the branch from repeating the rolls that the GM has just seen."""
    entries = history.entries[: frame.number]
    if frame.state is not history.moments[frame.number].state:
        # A later correction has a hand in this moment, so the commands are written as corrected.
        entries = [
            Entry(time=history[s.number].time, line=s.line, command=s.command, fixed=s.fixed, events=s.events)
            for s in history.steps()
            if s.number <= frame.number
        ]
    return Session.create(path, evolve(header, seed=new_seed(), created=now(), demo=False), entries)
