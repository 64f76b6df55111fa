"""`python -m tests.benchmarks.odds [RELEASE]`: the odds of groups against those of one attack, in CPU time.

With the folder of another release, its figures stand beside ours.
"""

import json
import subprocess
import sys
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

CASES = (
    ("Nine orcs at one target", "house", ("add Ork x9",), "attack Ork Vorok", "attack Ork 1 Vorok"),
    ("Five orcs at two targets", "house", ("add Ork x5",), "attack Ork Vorok, Borin", "attack Ork 1 Vorok"),
    (
        "A young dragon's routine",
        "house",
        ("add young dragon",),
        "attack young Vorok",
        "attack young Vorok with jaws",
    ),
    ("Four blows under `tactical`", "tactical", ("add Ork x4",), "attack Ork Vorok", "attack Ork 1 Vorok"),
    ("The same at a shield", "tactical", ("add Ork x4",), "attack Ork Borin", "attack Ork 1 Borin"),
)


def measure(tries):
    from engine.odds.attempts import attempt_at
    from tests.support import Game

    # The first release has the same function under other names.
    ours = find_spec("engine.odds.exact")
    exact = import_module("engine.odds.exact" if ours else "engine.odds.reckoning")
    work_out = exact.exact_odds if ours else exact.reckon

    def timed(game, line):
        since = time.process_time()
        try:
            odds = work_out(game.state, attempt_at(game.state, game.session.read(line).order))
        except exact.Refusal:
            odds = None
        return time.process_time() - since, odds

    found = []
    for _title, rules, foes, group, one in CASES:
        game = Game(rules, "add Vorok", "add Borin", *foes, "fight")
        runs = [(timed(game, group), timed(game, one)) for _ in range(tries)]
        found.append((min(run[0][0] for run in runs), min(run[1][0] for run in runs), runs[0][0][1]))
    return found


def of_release(folder):
    code = f"import json, runpy; print(json.dumps(runpy.run_path({__file__!r})['measure'](1)))"
    return json.loads(subprocess.check_output([sys.executable, "-E", "-c", code], cwd=folder))


def main():
    ours = measure(2)
    theirs = of_release(Path(sys.argv[1])) if sys.argv[1:] else [None] * len(ours)
    print(
        "| Odds | The release | Now | One attack | Ratio | Target | Mean damage, then and now |\n"
        + "|---" * 7
        + "|"
    )
    for (title, *_rest), (group, one, odds), old in zip(CASES, ours, theirs, strict=True):
        before = f"{old[0]:.1f} s{'' if old[2] else ', gives up'}" if old else ""
        means = ", ".join(f"{each[1]:.2f}" if each else "–" for each in (old and old[2], odds))
        verdict = "met" if odds and group <= 10 * one else "missed"
        times = f"{before} | {group:.2f} s | {one:.2f} s | {group / one:.1f}×"
        print(f"| {title} | {times} | ≤ 10×, {verdict} | {means} |")


if __name__ == "__main__":
    main()
