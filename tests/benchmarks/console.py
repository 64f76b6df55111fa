"""`python -m tests.benchmarks.console`: the console against a bare Textual app, in real tmux, on Linux."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.probe import probe
from tests.benchmarks.sessions import write_session
from tests.terminal import ROOT

STARTS, PRESSES = 15, 25
DRD = [sys.executable, "-m", "app"]
BARE = [sys.executable, ROOT / "tests/benchmarks/bare.py"]
SESSIONS = {"usual": (2_000, 12), "long": (20_000, 12), "horde": (2_000, 120)}
OPEN = """
import sys, time, tomli
from pathlib import Path
from app.session.session import Session
path = Path(sys.argv[1])
since = time.perf_counter()
Session.open(path).close() if sys.argv[2] == "open" else tomli.loads(path.read_text())
print(time.perf_counter() - since)
"""


def report(measure, ours, yardstick, target, unit="ms"):
    scale, ratio = 1000 if unit == "ms" else 1, ours / yardstick
    figures = f"{ours * scale:.0f} {unit} | {yardstick * scale:.0f} {unit} | {ratio:.2f}×"
    verdict = "" if not target else f"≤ {target}×, {'met' if ratio <= target else 'missed'}"
    print(f"| {measure} | {figures} | {verdict} |")


def starts(screen, saves):
    programs = {
        "bare": (BARE, "Row 11"),
        "start screen": (DRD, "Demo dungeon"),
        "demo": ([*DRD, "demo"], "Radana"),
        "demo in Czech": ([*DRD, "demo", "--lang", "cs"], "Radana"),
        "usual session": ([*DRD, "play", saves["usual"]], "Borin"),
    }
    times = [{name: screen.start(*how) for name, how in programs.items()} for _ in range(STARTS)]
    bare = median(each["bare"] for each in times)
    for name, target in (("start screen", 1.5), ("demo", 2.5), ("demo in Czech", 2.5), ("usual session", 3)):
        report(f"Start to first paint, {name}", median(each[name] for each in times), bare, target)


def command_line():
    def seconds(*call):
        since = time.perf_counter()
        subprocess.run(call, check=True, capture_output=True)
        return time.perf_counter() - since

    calls = [[sys.executable, "-c", "import textual.app"], [*DRD, "--help"], [*DRD, "--version"]]
    times = [[seconds(*call) for call in calls] for _ in range(STARTS)]
    textual, *ours = map(median, zip(*times, strict=True))
    for option, taken in zip(("--help", "--version"), ours, strict=True):
        report(f"`drd {option}`, against importing Textual", taken, textual, 1)


def presses(screen, other, name, save):
    """Each press of ours is followed by one in the bare app, so that both meet the same machine."""
    entry, times = SESSIONS[name][0], {"Enter": [], "Undo": [], "bare": [], "Step": []}
    screen.start([*DRD, "play", save], "Borin")
    other.start(BARE, "Row 11")
    memory = screen.peak_megabytes(), other.peak_megabytes()
    for press in range(1, PRESSES + 1):
        screen.type("attack Vorok Ork 1 force")
        times["Enter"].append(screen.press("Enter", f"{entry + 2 * press - 1} "))
        times["Undo"].append(screen.press("C-z", f"{entry + 2 * press} "))
        other.type("attack Vorok Ork 1 force")
        times["bare"].append(other.press("Enter", rf"done-{press}\."))
    screen.start([*DRD, "review", save, "--at", entry], "Borin")
    screen.settle(0.4)
    times["Step"] = [screen.press("Left", f"entry {entry - press}/") for press in range(1, PRESSES + 1)]
    bare, target = median(times["bare"]), 3 if name == "horde" else 2
    for what, title in (("Enter", "Enter to paint"), ("Undo", "Undo"), ("Step", "A step in review")):
        aim = 1.5 if what == "Enter" and name != "horde" else target
        report(f"{title}, {name}", median(times[what]), bare, aim)
    report(f"Peak memory, {name}", *memory, 2 if name == "usual" else None, "MB")
    return bare


def players(screen, other, save, bare):
    screen.start([*DRD, "play", save], "Borin")
    other.start([*DRD, "watch", save], "Borin")
    times = []
    for press in range(PRESSES):
        screen.type(f"say word{press}x")
        other.settle()
        times.append(screen.press("Enter", f"word{press}x", watched=other))
    report("Enter to the players' screen", median(times), bare, 4)


def opening(name, save):
    def seconds(what):
        return float(subprocess.check_output([sys.executable, "-c", OPEN, save, what]))

    times = [(seconds("open"), seconds("parse")) for _ in range(5)]
    report(f"Opening a save, {name}", *map(median, zip(*times, strict=True)), 2.5)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_STATE_HOME=folder, XDG_CACHE_HOME=folder)
        os.environ.update(PYTHONPATH=str(ROOT), LC_ALL="C.UTF-8")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        names = sys.argv[1:] or list(SESSIONS)
        saves = {name: Path(folder, f"{name}.toml") for name in {"usual", *names}}
        for name, save in saves.items():
            write_session(save, *SESSIONS[name])
        print("| Measure | drd | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
        command_line()
        with probe() as screen, probe() as other:
            starts(screen, saves)
            for name in names:
                screen.start(["sleep", "9999"], "")
                opening(name, saves[name])
                bare = presses(screen, other, name, saves[name])
            players(screen, other, saves["usual"], bare)


if __name__ == "__main__":
    main()
