"""`python -m tests.benchmarks.dungeon`: the largest level beside a 16 × 10 one, in CPU time."""

import asyncio
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median
from time import process_time

from app import subjects
from app.commands.requests import Done
from app.session.session import Session
from app.session.setup import Setup
from app.views.table import TableViews
from engine.board.board import Board
from tests.console.driving import console
from tests.dungeon.support import plan
from tests.support import CAST

BATCHES, EACH = 15, 20


def rooms(across, down):
    """Rooms of 10 × 8 hexes, joined by doors. A goblin waits in each but the first row's."""
    rows, keys = [], []
    for y in range(down):
        numbers = [y * across + x + 1 for x in range(across)]
        rows.append("".join("######+#####" if y else "#" * 12 for _ in numbers))
        rows.append("".join(f"#{number:.<10}#" for number in numbers))
        rows += [
            "".join("'" + "." * 11 if line == 3 else "#..........#" for _ in numbers) for line in range(7)
        ]
        rows += ["######.#####" * across] * (300 // down - 9)
        keys += [f'[[dungeon.room]]\nnumber = {n}\nlit = true\ncreatures = "goblin"\n' for n in numbers if y]
    rows[5] = "#.@" + rows[5][3:]
    return plan(*rows, more="".join(keys))


def hall(columns, rows):
    """One lit room, the worst case for sight."""
    floor = ["#" + "." * (columns - 2) + "#"] * (rows - 3)
    floor[len(floor) // 2] = "#" + "@".center(columns - 2, ".") + "#"
    return plan("#" * columns, "#1".ljust(columns - 1, ".") + "#", *floor, "#" * columns, more="lit = true")


LEVELS = {
    "16 × 10": hall(16, 10),
    "300 × 300, 500 rooms": rooms(25, 20),
    "300 × 300, one hall": hall(300, 300),
}
STEPS = ["go east"] * 5 + ["go west"] * 5


def play(session, *lines):
    for line in lines:
        outcome = session.submit(line)
        assert isinstance(outcome, Done), (line, outcome)


def opened(folder, name, text):
    (file := Path(folder, f"{name}.dungeon.toml")).write_text(text, encoding="utf-8")
    session = Session.open(Path(folder, f"{name}.toml"), Setup(seed=1, files=(CAST, file)))
    play(session, "add Vorok, Borin, Bodo, Mira", "set Vorok light", "edit party con 99", "enter Tomb")
    return session


def step(session):
    lines, views = cycle(STEPS), TableViews()
    return lambda: (play(session, next(lines)), views(session.state))


def monsters_turn(session):
    """A new round, and its turn as the tactician plays it, from three fathoms off."""
    at, views = session.state.part(Board).tokens[1].at, TableViews()
    play(
        session,
        "add Ork hp 9999",
        "edit Vorok max hp 99999",
        "rules -criticals",
        f"place Ork {at.neighbour(1)}",
    )
    play(session, "fight")
    taken = {token.at for token in session.state.part(Board).tokens.values()}
    ring = (at.neighbour(way).neighbour(way).neighbour(way) for way in range(6))
    off = next(each for each in ring if each not in taken)

    def turn():
        for line in (f"place Ork {off}", "round dice 1 6", "auto Ork"):
            play(session, line)
            views(session.state)

    return turn


def side_by_side(works):
    """Milliseconds: the median of batches that take turns."""
    times = {name: [] for name in works}
    for _ in range(BATCHES):
        for name, work in works.items():
            began = process_time()
            for _ in range(EACH):
                work()
            times[name].append(1000 * (process_time() - began) / EACH)
    return {name: median(each) for name, each in times.items()}


async def painted(session):
    async with console(session, (160, 45)) as gm:
        await gm.press("f6", "right", "left")
        began = process_time()
        for key in (["right"] * 5 + ["left"] * 5) * 3:
            await gm.press(key)
        return 1000 * (process_time() - began) / 30


def report(title, times):
    small = next(iter(times.values()))
    print(f"{title}: " + "; ".join(f"{name} {ms:.2f} ms ({ms / small:.2f}×)" for name, ms in times.items()))


def main():
    subjects.load()
    with tempfile.TemporaryDirectory() as folder:
        sessions = {name: opened(folder, number, text) for number, (name, text) in enumerate(LEVELS.items())}
        report("A step", side_by_side({name: step(each) for name, each in sessions.items()}))
        report("An arrow key, painted", {name: asyncio.run(painted(each)) for name, each in sessions.items()})
        report(
            "A monster's turn", side_by_side({name: monsters_turn(each) for name, each in sessions.items()})
        )
        for number, (name, text) in enumerate(list(LEVELS.items())[1:]):
            with opened(folder, f"walk{number}", text) as session:
                size = session.path.stat().st_size
                play(session, *(["go east"] * 125 + ["go west"] * 125) * 4)
                print(f"1,000 steps, {name}: {(session.path.stat().st_size - size) / 1e6:.2f} MB")
        for session in sessions.values():
            session.close()


if __name__ == "__main__":
    main()
