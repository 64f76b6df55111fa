"""`python -m tests.benchmarks.turns`: the time to play the monsters' turns."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from app.session.session import Session
from tests.benchmarks.console import BARE, DRD, report
from tests.benchmarks.probe import probe
from tests.material.fights import boss, guardroom
from tests.support import Game
from tests.terminal import ROOT

PARTY = (ROOT / "content/demo.toml",)
PRESSES = 9


def goblins(count, at):
    lines = (
        "add party",
        f"add goblin x{count}",
        "edit party max hp 900",
        "heal party 900",
        "ask party never",
        "map 16 10",
    )
    places = ("place party c5 east", f"place enemies {at} west", "fight dice 1 6")
    return Game("house", *lines, *places, files=PARTY)


def enter_to_paint(screen, other, save):
    game = goblins(6, "f5")
    Session.create(save, game.session.header, game.session.history.entries).close()
    screen.start([*DRD, "play", save], "Radana")
    other.start(BARE, "Row 11")
    ours, bare = [], []
    for press in range(1, PRESSES + 1):
        screen.type("auto enemies")
        ours.append(screen.press("Enter", "Goblin 6"))
        screen.press("C-z", "Undone")
        other.type("auto enemies")
        bare.append(other.press("Enter", rf"done-{press}\."))
    report("Six goblins' turns, Enter to paint", median(ours), median(bare), 3)
    report("The same, the first time", ours[0], median(bare), 3)


def boss_to_paint(screen, other, save):
    game = boss(save.parent)
    game.do(
        "dice party console",
        "ask party never",
        "edit party max hp 900",
        "heal party 900",
        "round force dice 1 6",
    )
    Session.create(save, game.session.header, game.session.history.entries).close()
    screen.start([*DRD, "play", save], "Morven casts")
    other.start(BARE, "Row 11")
    ours, bare = [], []
    for press in range(1, PRESSES + 1):
        ours.append(screen.press("Enter", "spell: "))
        screen.press("C-z", "Undone")
        other.type("auto")
        bare.append(other.press("Enter", rf"done-{press}\."))
    report("A necromancer's turn, Enter to paint", median(ours), median(bare), 5)


def choice_to_paint(screen, other, save):
    """From one character's list to the next one's, with the key for the first choice."""
    game = guardroom()
    game.do("round force dice 6 1")
    Session.create(save, game.session.header, game.session.history.entries).close()
    screen.start([*DRD, "play", save], "Enter does it")
    other.start(BARE, "Row 11")
    ours, bare = [], []
    for press in range(1, PRESSES + 1):
        ours.append(screen.press("Enter", "Ylvael"))
        screen.press("C-z", "Undone")
        time.sleep(2)  # The players talk, and the odds fill in.
        screen.settle()
        other.type("attack")
        bare.append(other.press("Enter", rf"done-{press}\."))
    report("A character's choice, Enter to paint", median(ours), median(bare), 1.5)


def cpu_time(game):
    since = time.process_time()
    game.do("auto enemies")
    spent = time.process_time() - since
    game.do("undo")
    return spent


def horde():
    games = goblins(50, "l5"), goblins(6, "l5")
    times = [[cpu_time(game) for game in games] for _ in range(PRESSES)]
    report("Fifty goblins' turns against six, CPU time", *map(median, zip(*times, strict=True)), 8.3)


def main():
    print("| Measure | drd | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_STATE_HOME=folder, XDG_CACHE_HOME=folder)
        os.environ.update(PYTHONPATH=str(ROOT), LC_ALL="C.UTF-8")
        horde()
        for measure in (enter_to_paint, boss_to_paint, choice_to_paint):
            with probe() as screen, probe() as other:
                measure(screen, other, Path(folder, f"{measure.__name__}.toml"))


if __name__ == "__main__":
    main()
