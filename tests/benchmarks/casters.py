"""`python -m tests.benchmarks.casters REVISION [POSITIONS [PLAYOUTS]]`: this tactician beside an earlier one.

The earlier one is read from git, and plays under today's rules.
"""

import importlib
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from app import subjects
from app.subjects.command_lines import line_of
from engine.board.board import ChangeWalls, DoorSet
from engine.board.hexes import Hex
from engine.core.answers import TableAnswers
from engine.core.refusal import Refusal
from engine.core.ruleset import PRESETS
from engine.magic.casting import Cast
from engine.magic.mana import full_mana, mana
from engine.odds.fights import fought_out
from engine.tactics import tactician
from engine.tactics.options import allowed
from engine.tactics.turns import MOST_LINES_A_TURN, MOST_ROUNDS, is_decided, sides_standing
from engine.turns.moves import Move
from engine.turns.rounds import NextTurn
from tests.benchmarks.strength import GROUPS, after, mirror
from tests.material.fights import boss
from tests.terminal import ROOT

SHARED = "checks|knowledge|means|morale|options|orders|styles|turns"
"""The modules that hold events or rules, of which there can be only one copy."""
CASTERS = (GROUPS[1], GROUPS[2], ("zombie", "zombie", "ogre", "Morven"))
"""A shaman's, a wizard's, and that of the necromancer in the GM's own adventure."""
WITH_MAGIC = (*CASTERS, GROUPS[4])
MIRRORS, MOST_OPTIONS, CLOSE = 960, 8, 0.05
ACTS, BOOKS = {}, []


def load(revision, folder):
    def git(*words):
        return subprocess.run(
            ["git", *words], cwd=ROOT, capture_output=True, encoding="utf-8", check=True
        ).stdout

    (package := Path(folder, "earlier")).mkdir(exist_ok=True)
    for path in git("ls-tree", "--name-only", revision, "engine/tactics/").split():
        text = re.sub(rf"engine\.tactics\.(?!(?:{SHARED})\b)", "earlier.", git("show", f"{revision}:{path}"))
        text = re.sub(r"from engine\.tactics import (.*)", r"from earlier import \1", text)
        is_shared = re.fullmatch(SHARED, Path(path).stem)
        (package / Path(path).name).write_text(
            f"from engine.tactics.{Path(path).stem} import *" if is_shared else text, encoding="utf-8"
        )


def start(folder):
    sys.path.insert(0, folder)
    subjects.load()
    with tempfile.TemporaryDirectory() as scratch:
        BOOKS.append(boss(Path(scratch)).state.book)
    ACTS.update(now=tactician.act, earlier=importlib.import_module("earlier.tactician").act)


def opening(number, dice, groups=WITH_MAGIC):
    """A mirror fight under each preset in turn. Every third has a wall with a door across the middle."""
    rules, group = list(PRESETS)[number // 2 % len(PRESETS)], groups[number // 8 % len(groups)]
    state, side = mirror(rules, number, dice, "cunning", group, BOOKS[0])
    if number // 2 % 3 == 2:
        door, middle = Hex(8, 4), (Hex(column, 4) for column in range(5, 11))
        state = after(state, dice, ChangeWalls(tuple(Hex(8, row) for row in range(10)), built=True))
        state = DoorSet((door,), "open").apply(after(state, dice, ChangeWalls(tuple(middle), built=False)))
    return state, side


def states(state, dice, act_for):
    lines = 0
    while not is_decided(state) and state.round <= MOST_ROUNDS:
        who = state.active
        is_free = who and lines < MOST_LINES_A_TURN
        state = (
            act_for(state[who])(state, who, partial(after, state, dice))[1]
            if is_free
            else after(state, dice, NextTurn())
        )
        lines = lines + 1 if state.active == who else 0
        yield state


def could_hurt_by_magic(state):
    return any(
        isinstance(each, Cast)
        and each.spell
        and each.spell.harms
        and each.aim.targets
        and state[each.aim.targets[0]].opposes(state[state.active])
        for each in allowed(state, state.active)
    )


def duel(number):
    """Whether today's side wins.

    And the casters who fall with half their mana, having had a chance to use it.
    """
    dice, counts, had_a_chance = TableAnswers(Random(f"duel {number}")), Counter(), set()
    end, side = opening(number, dice, CASTERS)
    for state in states(end, dice, lambda creature: ACTS["now" if creature.side == side else "earlier"]):
        end, who = state, state.active
        if who and state[who].sheet.spells and who not in had_a_chance and could_hurt_by_magic(state):
            had_a_chance.add(who)
    counts["wins"] = counts["wins", number // 8 % len(CASTERS)] = int(sides_standing(end) == {side})
    for dead in (c for c in end.creatures.values() if c.sheet.spells and c.status != "up"):
        name = "now" if dead.side == side else "earlier"
        counts[name, "deaths"] += 1
        counts[name, "unspent"] += dead.id in had_a_chance and 2 * mana(end, dead) > full_mana(end, dead)
    return counts


def chance_to_win(state, command, playouts):
    """Every option meets the same dice."""
    side, wins = state[state.active].side, 0
    for number in range(playouts):
        dice = TableAnswers(Random(f"playout {number}"))
        try:
            wins += sides_standing(fought_out(after(state, dice, command), dice, lambda: None)) == {side}
        except Refusal:
            return 0
    return wins / playouts


def regret(playouts, number):
    """At the start of some turn from the second round on: both tacticians' choices, and a sample of the
    others.
    """
    random = Random(f"position {number}")
    dice = TableAnswers(random)
    turns = states(opening(number, dice)[0], dice, lambda _creature: ACTS["now"])
    fresh = [
        s
        for s in turns
        if s.round > 1
        and s.active
        and not s[s.active].tally.keys() & {"attack", "shot", "cast", "move"}
        and not is_decided(s)
    ]
    if not fresh:
        return None
    state = random.choice(fresh)
    chosen = {
        name: act(state, state.active, partial(after, state, dice))[0].command for name, act in ACTS.items()
    }
    every = allowed(state, state.active)
    moves = [each for each in every if isinstance(each, Move)]
    others = [each for each in every if not isinstance(each, Move)] + random.sample(moves, min(2, len(moves)))
    commands = [*chosen.values(), *random.sample(others, min(len(others), MOST_OPTIONS - 2))]
    options = {line_of(state, command): command for command in commands}
    chances = {line: chance_to_win(state, command, playouts) for line, command in options.items()}
    best = max(chances, key=chances.get)
    lost = {name: chances[best] - chances[line_of(state, command)] for name, command in chosen.items()}
    return lost, f"position {number}: {line_of(state, chosen['now'])}, not {best}"


def seconds_a_fight(act):
    since = time.process_time()
    for number in range(48):
        dice = TableAnswers(Random(number))
        list(states(opening(number, dice)[0], dice, lambda _creature: act))
    return (time.process_time() - since) / 48


def row(title, now, earlier, target, is_met):
    print(f"| {title} | {now} | {earlier} | {target}, {'met' if is_met else 'missed'} |", flush=True)


def main():
    revision, positions, playouts = (
        sys.argv[1],
        *map(int, [*sys.argv[2:], *["200", "100"][len(sys.argv[2:]) :]]),
    )
    with tempfile.TemporaryDirectory() as folder:
        load(revision, folder)
        start(folder)
        print("| Measure | Now | Earlier | Target |\n|---|---|---|---|")
        now, earlier = [[seconds_a_fight(act) for act in ACTS.values()] for _warm_up in range(2)][-1]
        row(
            "A fight played out",
            f"{1000 * now:.0f} ms",
            f"{1000 * earlier:.0f} ms",
            "≤ 1.5×",
            now <= 1.5 * earlier,
        )
        with ProcessPoolExecutor(initializer=start, initargs=(folder,)) as pool:
            counts = sum(pool.map(duel, range(MIRRORS)), Counter())
            wins = 100 * counts["wins"] / MIRRORS
            by_group = " / ".join(
                f"{100 * counts['wins', n] * len(CASTERS) / MIRRORS:.0f}" for n in range(len(CASTERS))
            )
            row("Mirror fights with casters won", f"{wins:.0f} % ({by_group})", "", "≥ 60 %", wins >= 60)
            now, earlier = (100 * counts[name, "unspent"] / counts[name, "deaths"] for name in ACTS)
            row(
                "Casters who fall with over half their mana",
                f"{now:.0f} %",
                f"{earlier:.0f} %",
                "< 10 %",
                now < 10,
            )
            found = list(filter(None, pool.map(partial(regret, playouts), range(positions))))
    now, earlier = (
        100 * sum(lost[name] <= CLOSE + 1e-9 for lost, _text in found) / max(1, len(found)) for name in ACTS
    )
    row(
        f"Within 5 points of the best, of {len(found)}",
        f"{now:.0f} %",
        f"{earlier:.0f} %",
        "≥ 90 %",
        now >= 90,
    )
    for lost, text in sorted(found, key=lambda each: -each[0]["now"])[:10]:
        print(f"{100 * lost['now']:.0f} points, {text}")


if __name__ == "__main__":
    main()
