"""`python -m tests.benchmarks.campaign`: 100 evenings of 500 entries against one, in real tmux, on Linux."""

import os
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import tomli
from attrs import evolve

from app.campaign import answers, carding
from app.session.opening import read_quietly
from app.session.session import Session
from content.rulebook import RULEBOOK
from engine.adventuring.carry_over import PartCarried, carry_over
from engine.campaign.notes import Note, Notes
from engine.core.state import State
from saves.chain import following
from tests.benchmarks.console import DRD, report
from tests.benchmarks.probe import probe
from tests.benchmarks.sessions import write_session

EVENINGS, ENTRIES, NOTES, RUNS = 100, 500, 10, 7


def write_campaign(folder, evenings):
    """The same fights each evening. Each carries the notes of all before it."""
    os.environ["XDG_STATE_HOME"] = str(folder)
    write_session(folder / "model", ENTRIES, 12)
    header, history = read_quietly(folder / "model")
    before, paths = None, [folder / f"evening-{n}.toml" for n in range(1, evenings + 1)]
    for number, path in enumerate(paths):
        notes = [
            Note(f"The miller owes {n} zl to Vorok, and will not say why", n) for n in range(number * NOTES)
        ]
        own = evolve(header, seed=number, events=(*header.events, *as_carried(notes)))
        with Session.create(
            path, following(before, own, path) if before else own, history.entries
        ) as session:
            carding.remember(before := session.evening, session.state)
    return paths


def as_carried(notes):
    state = State(book=RULEBOOK).with_part(Notes(tuple(notes)))
    return [event for event in carry_over(state, Random(1)) if isinstance(event, PartCarried)]


def timed(work):
    since = time.perf_counter()
    work()
    return time.perf_counter() - since


def main():
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as many, probe() as screen:
        saves = {one: write_campaign(Path(one), 1), many: write_campaign(Path(many), EVENINGS)}
        for measure, program, painted in (
            ("The start screen", "", "Borin"),
            ("The last evening", "play", "Borin"),
        ):
            times = {one: [], many: []}
            for folder in (one, many) * RUNS:
                call = [
                    "env",
                    f"XDG_STATE_HOME={folder}",
                    *DRD,
                    *([program, saves[folder][-1]] * bool(program)),
                ]
                times[folder].append(screen.start(call, painted))
            report(f"{measure}, against one evening", median(times[many]), median(times[one]), 1.2)
        screen.start(["echo", "over"], "over")
        with Session.open(saves[many][-1]) as session:
            pairs = [
                (
                    timed(lambda: answers.find(session, "rezavý klíč")),
                    timed(lambda: [len(tomli.loads(path.read_text("utf-8"))) for path in saves[many]]),
                )
                for _ in range(3)
            ]
        report("`find`, against parsing the files", *map(median, zip(*pairs, strict=True)), 1.5)


if __name__ == "__main__":
    main()
