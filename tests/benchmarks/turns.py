"""`python -m tests.benchmarks.turns`: the keys for a round, and the time to play the monsters' turns."""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from app.commands.parser import read_line
from app.session.session import Session
from tests.benchmarks.console import BARE, DRD, report
from tests.benchmarks.probe import probe
from tests.console.driving import console
from tests.support import Game
from tests.terminal import ROOT

PARTY = (ROOT / "content/demo.toml",)
FIGHTS, PRESSES = 6, 9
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


async def keys_of_a_fight(seed):
    """For three rounds. Players choose as the tactician would, and the GM takes what is offered if it is that."""
    game, before, now = ambush(seed), 0, 0
    async with console(game.session) as screen:
        mode = screen.app.mode
        while game.state.round <= 3 and game.state.foes_of(game.state[1]) and game.state.fight:
            state = game.state
            monsters = state.active and state[state.active].side == "enemy"
            offer = mode.offer()
            offered = offer and read_line(offer.line, state).order
            await (screen.press("ctrl+g") if monsters else screen.enter("auto" if state.active else "next"))
            while screen.app.main_screen.asking:
                now += 1
                await screen.press("enter")
            parts = [part for _mark, part in game.session.history.steps()[-1].parts()]
            typed = sum(keys_for(part.line, part.before) for part in parts)
            before += typed
            now += 1 if monsters else keys_now(parts, offered, typed)
    return before, now, min(3, game.state.round)


def keys_now(parts, offered, typed):
    """A move into reach and its attack are one line, and a line that is offered is one key."""
    last = read_line(parts[-1].line, parts[-1].before)
    if last.verb.name == "attack" and all(part.line.startswith("sidestep") for part in parts[:-1]):
        plain = parts[-1].line.split(" step")[0].split(" walk")[0].split(" run")[0]
        return 1 if read_line(plain, parts[0].before).order == offered else keys_for(plain, parts[0].before)
    return 1 if len(parts) == 1 and last.order == offered else typed


def keys():
    before, now, rounds = map(
        sum, zip(*(asyncio.run(keys_of_a_fight(n)) for n in range(FIGHTS)), strict=True)
    )
    verdict = "met" if now / rounds <= 25 else "missed"
    print(
        f"| Keys for a round | {now / rounds:.0f} | {before / rounds:.0f} | {now / before:.2f}× | ≤ 25, {verdict} |"
    )


def goblins(count):
    lines = ("add party", f"add goblin x{count}", "edit party max hp 900", "heal party 900", "map 16 10")
    places = ("place party c5 east", f"place enemies {'f5' if count < 10 else 'i5'} west", "fight dice 1 6")
    return Game("house", *lines, *places, files=PARTY)


def enter_to_paint(screen, other, save):
    game = goblins(6)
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
    games = goblins(50), goblins(6)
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
