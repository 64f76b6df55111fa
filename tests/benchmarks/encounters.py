"""`python -m tests.benchmarks.encounters [FIGHTS]`: the built-in encounters by level."""

import sys

from content.rulebook import RULEBOOK
from engine.encounters.prepared import ENCOUNTERS
from engine.odds.advice import grade
from engine.odds.fights import Matchup, play_out
from engine.odds.figures import Figures
from tests.support import Game
from tests.terminal import ROOT

LEVELS = range(1, 6)
HP = {"Hrubec": (13, 9), "Jitka": (8, 6), "Šimek": (7, 4), "Radana": (6, 4)}
"""The demo's party: at level 1, and for each level after."""


def party(level):
    game = Game("house", "add party", files=(ROOT / "content/demo.toml",))
    for name, (first, more) in HP.items():
        game.do(f"edit {name} level {level}", f"edit {name} max hp {first + more * (level - 1)}")
    game.do("heal party 99")
    return game


def forecast(name, level, fights):
    plan, figures = Matchup(party(level).state, 1, name, ambush=True), Figures()
    figures.add(play_out(plan, number) for number in range(fights))
    won, death = figures.chance_of("won").value, figures.death.value
    return f"{100 * won:.0f} / {100 * death:.0f}, {grade(1 - won, death)}"


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 100
    print(f"| Encounter | {' | '.join(f'Level {level}' for level in LEVELS)} |\n{'|---' * 6}|")
    for name in RULEBOOK[ENCOUNTERS]:
        print(f"| {name} | {' | '.join(forecast(name, level, fights) for level in LEVELS)} |", flush=True)


if __name__ == "__main__":
    main()
