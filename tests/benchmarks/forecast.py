"""`python -m tests.benchmarks.forecast RELEASE`: a fight's CPU time against another release's."""

import json
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
RULES = ("basic", "extended", "house", "tactical")
CASES = {"with no map": ("add orc x5", 2), "on a map": ("encounter goblin ambush", 4)}
WARM_UP, FIGHTS = 40, 60


def measure(rules, foes):
    """Seconds for one fight, once the process has played a few."""
    from engine.odds.fights import Matchup, play_out
    from tests.support import Game

    plan = Matchup(Game(rules, "add party", foes, files=(Path("content/demo.toml"),)).state, 1)
    for number in range(WARM_UP):
        play_out(plan, number)
    since = time.process_time()
    for number in range(WARM_UP, WARM_UP + FIGHTS):
        play_out(plan, number)
    return (time.process_time() - since) / FIGHTS


def measured_in(folder, rules, foes):
    code = f"import runpy; print(runpy.run_path({__file__!r})['measure']({rules!r}, {foes!r}))"
    return json.loads(subprocess.check_output([sys.executable, "-E", "-c", code], cwd=folder))


def main():
    print("| Measure | drd | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
    for title, (foes, target) in CASES.items():
        times = [[measured_in(folder, rules, foes) for folder in (ROOT, sys.argv[1])] for rules in RULES]
        ours, theirs = (1000 * sum(each) / len(RULES) for each in zip(*times, strict=True))
        verdict = f"≤ {target}×, {'met' if ours <= target * theirs else 'missed'}"
        figures = f"{ours:.1f} ms | {theirs:.1f} ms | {ours / theirs:.2f}×"
        print(f"| A forecast's fight {title} | {figures} | {verdict} |")


if __name__ == "__main__":
    main()
