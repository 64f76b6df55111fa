"""`python -m tests.benchmarks.documents`: reading a long adventure, and a key in its editor."""

import os
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from app import subjects
from app.session.session import Session
from app.subjects.encounters.adventures import import_document
from tests.benchmarks.console import BARE, DRD, report
from tests.benchmarks.probe import probe
from tests.material import HERE, own_game
from tests.terminal import ROOT

PRESSES = 15


def longer(times):
    """The GM's own document, each time with other names, a level of its own, and other people and tables."""
    title, body = (HERE / "barrow.md").read_text(encoding="utf-8").split("\n", 1)
    names = r"Olšinky|hvozdem|Kubát|Běta|Lejb\b|Kroupa|Morven,"
    parts = (re.sub(names, lambda name, n=n: f"{name[0].rstrip(',')}{'x' * n}", body) for n in range(times))
    return (
        title
        + "\n"
        + "\n".join(part.replace("## Mohyla", f"## Patro {n}") for n, part in enumerate(parts, 1))
    )


def reading():
    state = own_game("basic").state

    def seconds(text):
        since = time.process_time()
        import_document(state, text, "x")
        return time.process_time() - since

    times = [[seconds(longer(n)) for n in (10, 1)] for _ in range(5)]
    report("A document ten times as long, to read", *map(median, zip(*times, strict=True)), 12)


def key_to_paint(screen, other, folder):
    (folder / "long.md").write_text(longer(3), encoding="utf-8")
    game, save = own_game("basic", f"import {folder / 'long.md'}"), folder / "evening.toml"
    Session.create(save, game.session.header, game.session.history.entries).close()
    screen.start([*DRD, "play", save], "Pipin")
    screen.type("edit adventure")
    screen.press("Enter", "Found")
    screen.press("Down", ".")
    other.start(BARE, "Row 11")
    ours, bare = [], []
    for press in range(1, PRESSES + 1):
        ours.append(screen.press("q", "q" * press))
        bare.append(other.press("q", "q" * press))
    report("A key in the editor, to paint", median(ours), median(bare), 2)


def main():
    subjects.load()
    print("| Measure | drd | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_STATE_HOME=folder, XDG_CACHE_HOME=folder)
        os.environ.update(PYTHONPATH=str(ROOT), LC_ALL="C.UTF-8")
        reading()
        with probe() as screen, probe() as other:
            key_to_paint(screen, other, Path(folder))


if __name__ == "__main__":
    main()
