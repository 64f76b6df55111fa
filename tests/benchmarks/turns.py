"""`python -m tests.benchmarks.turns`: the keys for a round, and the time to play the monsters' turns."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from app.commands.parser import read_line
from app.commands.requests import Script
from app.console.gm_mode import GmMode
from app.session.session import Session
from app.subjects.command_lines import line_of
from engine.combat.positions import distance_between
from engine.tactics.checks import refusal_of
from engine.tactics.into_reach import into_reach, towards
from engine.tactics.turns import is_decided
from engine.turns.rounds import NextTurn
from tests.benchmarks.console import BARE, DRD, report
from tests.benchmarks.probe import probe
from tests.support import Game
from tests.terminal import ROOT

PARTY = (ROOT / "content/demo.toml",)
FIGHTS, PRESSES = 20, 9
SHORT_VERBS = {"attack": "a", "move": "m", "cast": "c", "next": "n"}


def shortest(line, state):
    """The line with each word dropped or cut, for as long as it reads as the same command."""
    meant, words = read_line(line, state).order, line.replace('"', "").lower().split()
    words[0] = SHORT_VERBS.get(words[0], words[0])

    def reads(candidate):
        return read_line(" ".join(candidate), state).order == meant

    if not reads(words):
        return line
    at = 1
    while at < len(words):
        word, rest = words[at], words[at + 1 :]
        fewer = [rest[skip:] for skip in (2, 1, 0)]
        fewer += [[word[:cut] + rest[0], *rest[1:]] for cut in (1, 2, 3) if rest and rest[0].isdigit()]
        fewer += [[word[:cut], *rest] for cut in range(1, len(word))]
        tail = next((each for each in fewer if reads(words[:at] + each)), None)
        dropped = tail is not None and any(tail == each for each in fewer[:3])
        words[at:] = words[at:] if tail is None else tail
        at += not dropped
    return " ".join(words)


def keys_for(line, state):
    return 1 if line == "next" else len(shortest(line, state)) + 1


def ambush(seed):
    lines = ("add party", "encounter goblin ambush", "reveal hidden", "edit enemies max hp 20")
    return Game("house", *lines, "heal enemies 20", "fight", files=PARTY, seed=seed)


def players_choice(game, hero, foes):
    """One foe until it falls, and then the nearest: with bolts while they last, or the weapon in hand."""
    state = game.state
    if not state[foes.get(hero.id, hero.id)].opposes(hero) or not state[foes[hero.id]].fighting:
        foes[hero.id] = min(state.foes_of(hero), key=lambda c: distance_between(state, hero.id, c.id)).id
    target = f'"{state[foes[hero.id]].label}"'
    cast, attack = (read_line(f"{verb} {target}", state).order for verb in ("cast blue bolts", "attack"))
    for command in (cast, attack):
        if not refusal_of(state, command):
            return command, [command]
    if moves := into_reach(state, attack):
        return attack, moves
    last = towards(state, attack) or NextTurn()
    return last, [last]


def keys_of_a_fight(seed):
    """Of three rounds: with every line typed at its shortest, and with what the console offers and adds."""
    game, foes, before, now = ambush(seed), {}, 0, 0
    mode = GmMode(game.session)
    while game.state.round <= 3 and not is_decided(game.state):
        state, actor = game.state, game.state.creatures.get(game.state.active)
        if actor and actor.side == "party":
            typed, commands = players_choice(game, actor, foes)
            offered = mode.suggestion() and read_line(mode.suggestion().line, state).order
            now += 1 if typed == offered else keys_for(line_of(state, typed), state)
            game.session.play("", Script(tuple(line_of(state, command) for command in commands)))
        else:
            now += 1
            game.do(mode.all_monsters() if actor else "next")
        parts = game.session.history.steps()[-1].parts()
        before += sum(keys_for(part.command or part.line, part.before) for _mark, part in parts)
    return before, now, min(3, game.state.round)


def keys():
    before, now, rounds = map(sum, zip(*map(keys_of_a_fight, range(FIGHTS)), strict=True))
    figures = f"{now / rounds:.0f} | {before / rounds:.0f} | {now / before:.2f}×"
    print(f"| Keys for a round | {figures} | ≤ 25, {'met' if now / rounds <= 25 else 'missed'} |")


def goblins(count, at):
    lines = ("add party", f"add goblin x{count}", "edit party max hp 900", "heal party 900", "map 16 10")
    places = ("place party c5 east", f"place enemies {at} west", "fight dice 1 6")
    return Game("house", *lines, *places, files=PARTY)


def enter_to_paint(screen, other, save):
    game = goblins(6, "f5")
    Session.create(save, game.session.header, game.session.history.entries).close()
    screen.start([*DRD, "play", save], "Radana")
    other.start(BARE, "Row 11")
    ours, bare, entry = [], [], len(game.session.history)
    for press in range(1, PRESSES + 1):
        screen.type("auto enemies")
        ours.append(screen.press("Enter", f"{entry + 2 * press - 1} (?:\\\\033[^G]*)?Goblin 1"))
        screen.press("C-z", "Undone")
        other.type("auto enemies")
        bare.append(other.press("Enter", rf"done-{press}\."))
    report("Six goblins' turns, Enter to paint", median(ours), median(bare), 3)
    report("The same, the first time", ours[0], median(bare), 3)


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
        keys()
        horde()
        with probe() as screen, probe() as other:
            enter_to_paint(screen, other, Path(folder, "goblins.toml"))


if __name__ == "__main__":
    main()
