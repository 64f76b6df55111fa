"""One basic attack, decided and applied, against two rolls of `1d6e6+5` in the d20 library.

Run it with `python -m tests.benchmarks.engine`; `--profile` shows where the attack's time goes.
"""

import cProfile
import pstats
import sys
import time
from random import Random
from statistics import median
from timeit import Timer

import d20

from engine.answers import TableAnswers
from engine.game import decide
from tests.support import Game

TARGET = 1.5
SAMPLES, CALLS = 40, 300
PAIR = ("add Vorok", "add Ork")
CASES = {
    "basic, Vorok → Ork": ("basic", PAIR, "attack Vorok Ork"),
    "basic, Ork → Vorok": ("basic", PAIR, "attack Ork Vorok"),
    "basic, in a fight": ("basic", (*PAIR, "fight dice 6 1"), "attack Vorok Ork"),
    "house, in a fight": ("house", (*PAIR, "fight dice 6 1"), "attack Vorok Ork"),
    "tactical, in a fight": ("tactical", (*PAIR, "fight dice 6 1"), "attack Vorok Ork"),
}


def attack(rules, setup, line):
    """`decide` applies each event as it goes, and returns the state after the last."""
    game = Game(rules, *setup)
    state, command, dice = game.state, game.session.read(line).order, TableAnswers(Random(1))
    return lambda: decide(state, command, dice).state


def two_rolls():
    return d20.roll("1d6e6+5").total, d20.roll("1d6e6+5").total


def microseconds(work):
    return Timer(work, timer=time.process_time).timeit(CALLS) / CALLS * 1e6


def compare():
    """In CPU time and turn about, so that other work on the machine weighs on both alike."""
    print(f"{'':22}{'attack':>10}{'d20':>10}{'ratio':>7}   medians of {SAMPLES}; the target is {TARGET}")
    for name, case in CASES.items():
        work = attack(*case)
        pairs = [(microseconds(work), microseconds(two_rolls)) for _ in range(SAMPLES)]
        ours, theirs = map(median, zip(*pairs, strict=True))
        print(f"{name:22}{ours:7.1f} µs{theirs:7.1f} µs{median(a / b for a, b in pairs):7.2f}")


def profile():
    work = attack(*next(iter(CASES.values())))
    work()
    with cProfile.Profile() as profiler:
        Timer(work).timeit(10_000)
    pstats.Stats(profiler).strip_dirs().sort_stats("cumulative").print_stats(70)


if __name__ == "__main__":
    profile() if "--profile" in sys.argv else compare()
