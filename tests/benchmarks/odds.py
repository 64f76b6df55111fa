"""`python -m tests.benchmarks.odds`: the odds of groups against those of one attack, in CPU time."""

import time

from engine.odds.attempts import attempt_at
from engine.odds.exact import exact_odds
from tests.support import Game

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


def seconds(game, line):
    since = time.process_time()
    exact_odds(game.state, attempt_at(game.state, game.session.read(line).order))
    return time.process_time() - since


def main():
    print("| Odds | The group | One attack | Ratio | Target |\n|---|---|---|---|---|")
    for title, rules, foes, *lines in CASES:
        game = Game(rules, "add Vorok", "add Borin", *foes, "fight")
        group, one = (min(seconds(game, line) for _ in range(2)) for line in lines)
        verdict = "met" if group <= 10 * one else "missed"
        print(f"| {title} | {group:.2f} s | {one:.2f} s | {group / one:.1f}× | ≤ 10×, {verdict} |")


if __name__ == "__main__":
    main()
