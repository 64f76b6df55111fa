"""`python -m tests.benchmarks.growth`: what ten times the creatures, or the rooms, cost in CPU time."""

from statistics import median
from time import process_time

from engine.board.hexes import column_name
from engine.turns.rounds import RoundBegan
from tests.benchmarks.console import report
from tests.dungeon.support import loaded, plan
from tests.support import Game

RUNS = 3


def timed(game, line):
    since = process_time()
    game.do(line)
    spent, events = process_time() - since, game.session.history.entries[-1].events
    game.do("undo")
    return spent, events


def battle(creatures):
    """Two like armies, as close together on either map."""
    side, half = round((8 * creatures) ** 0.5), creatures // 2
    lines = (f"add orc x{half} ally", f"add goblin x{half}", f"map {side} {side}")
    column = column_name(side - side // 4)
    places = (f"place party {column_name(side // 4)}{side // 2}", f"place enemies {column}{side // 2}")
    return Game("house", *lines, *places, "fight")


def a_round(game):
    spent, events = timed(game, "auto all")
    return spent / (1 + sum(isinstance(event, RoundBegan) for event in events))


def explored(rooms):
    """A row of rooms that winds across the plan, with the party in the last."""
    rows = ["#" * 61]
    for row in range(rooms // 10):
        numbers = range(10 * row + 1, 10 * row + 11)
        rows.append("".join(f"#{n:.<5}" for n in (reversed(numbers) if row % 2 else numbers)) + "#")
        rows.append("#....." + "'....." * 9 + "#")
        rows.append("##'" + "#" * 58 if row % 2 else "#" * 58 + "'##")
    rows[-1] = "#" * 61
    game = loaded(
        plan(*rows, more="lit = true"), "add Vorok, Borin, Bodo, Mira", "edit party con 99", "enter Tomb"
    )
    game.do(*(f"go {number}" for number in range(2, rooms + 1)))
    return game


def main():
    print("| Measure | Ten times as many | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
    games = battle(500), battle(50)
    report("A round of `auto all`, 500 creatures against 50", *map(a_round, games), 12)
    games = explored(200), explored(20)
    times = [[timed(game, "go 1")[0] for game in games] for _ in range(RUNS)]
    report("One `go` back through 200 rooms against 20", *map(median, zip(*times, strict=True)), 12)


if __name__ == "__main__":
    main()
