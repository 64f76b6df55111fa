"""`python -m tests.benchmarks.stalls`: how long the slowest commands keep the console from hearing a key."""

import asyncio
import os
import tempfile
import time
from pathlib import Path

from app.session.session import Session
from tests.benchmarks.sessions import write_session
from tests.console.driving import console

TARGET = 0.2
CROWD = ("end", "edit party max hp 9999", "heal party 9999", "add Goblin x100", "fight")
"""Nobody of the party can die, since the console would stop to ask."""
CASES = {
    "`amend` 2,000 entries back, and its Enter": ((), ("amend 8 hurt Vorok 1", "")),
    "`auto all` with 112 creatures": (CROWD, ("auto all",)),
    "`add Goblin x400`": ((), ("add Goblin x400",)),
    "`wait 3650 days`": (("end", "clear all bleeding"), ("wait 3650 days force",)),
    "`summary`": ((), ("summary",)),
    "`saveas`": ((), ("saveas {folder}/copy.toml",)),
    "`find`": ((), ("find Ork",)),
    "`recap`": ((), ("recap",)),
    "`notes`": ((), ("notes",)),
    "`plan all` with 112 creatures": (CROWD, ("plan all",)),
    "`players`, and back": ((), ("players", "players")),
    "`amend` with no number": ((), ("amend",)),
    "`help`": ((), ("help",)),
    "`bestiary`": ((), ("bestiary",)),
}


async def longest_stall(gm, lines):
    """The longest that the loop went without a turn."""
    longest = 0
    for line in lines:
        gm.app.focused.value = line
        await asyncio.sleep(0.5)
        pressing, calm = asyncio.create_task(gm.app.focused.run_action("submit")), 0
        while calm < 20:
            since = time.perf_counter()
            await asyncio.sleep(0.005)
            longest = max(longest, gap := time.perf_counter() - since)
            calm = 0 if gap > 0.02 or any(worker.is_running for worker in gm.app.workers) else calm + 1
        await pressing
    return longest


async def main(folder):
    write_session(usual := folder / "usual.toml", 2_000, 12)
    print("| Command | Longest stall | Target |\n|---|---|---|")
    for title, (opening, lines) in CASES.items():
        (save := folder / "played.toml").write_bytes(usual.read_bytes())
        with Session.open(save) as session:
            for line in opening:
                session.submit(line)
            async with console(session, (160, 45)) as gm:
                stall = await longest_stall(gm, [line.format(folder=folder) for line in lines])
        verdict = "met" if stall <= TARGET else "missed"
        print(f"| {title} | {stall * 1000:.0f} ms | ≤ {TARGET * 1000:.0f} ms, {verdict} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_STATE_HOME=home, XDG_CACHE_HOME=home)
        asyncio.run(main(Path(home)))
