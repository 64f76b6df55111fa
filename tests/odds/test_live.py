"""The odds of a line as it is typed, worked out in another process."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import time

import pytest

from app.subjects.odds.live import LiveOdds
from app.text import language
from content.rulebook import RULEBOOK
from engine.core.charts import CHARTS
from tests.console.driving import console
from tests.odds.processes import children, is_running
from tests.support import Game

# k6+ + 10 against k6+ + 2, at 16 hp of which the last 2 are out of the fight; see test_attacks.py.
VOROK = "hit 95 % · 7.2 hp · crit 2 % · down 7 %"


@pytest.fixture(scope="module")
def live():
    odds = LiveOdds()
    yield odds
    odds.close()


@pytest.fixture
def game():
    return Game("house", "add Vorok", "add Borin", "add Ork x9")


def describe(live, game, line):
    return live.describe(game.state, game.session.read(line))


async def test_it_describes_an_attack_in_either_language(live, game):
    assert await describe(live, game, "a vor o1") == VOROK
    assert await describe(live, game, "odds a vor o2") == VOROK
    language.use("cs")
    assert await describe(live, game, "a vor o1") == "zásah 95 % · 7,2 žt · krit. 2 % · vyřadí 7 %"


async def test_it_describes_a_spell(live):
    """Three k6 at 85 %; 14 or more is 35 in 216."""
    caster = Game("house", "add Mira", "add Ork")
    assert (
        await describe(live, caster, "cast Mira blue bolts Ork mana 7") == "works 85 % · 8.9 hp · down 14 %"
    )


async def test_the_odds_follow_the_state(live, game):
    assert await describe(live, game, "a vor o1") == VOROK
    game.do("set Ork 1 immobile")
    assert (await describe(live, game, "a vor o1")).startswith("hit 100 % · 13.2 hp")  # 4.2 + 10 - 1


async def test_a_line_that_the_rules_refuse_has_no_odds(live, game):
    assert await describe(live, game, "a vor o1 range 9") is None


async def test_a_newer_line_takes_over(live, game):
    cancelled = asyncio.create_task(describe(live, game, "attack Ork Vorok,Borin"))
    await asyncio.sleep(0.05)
    cancelled.cancel()
    overtaken = asyncio.create_task(describe(live, game, "attack Ork Borin,Vorok"))
    await asyncio.sleep(0.05)
    assert await describe(live, game, "a vor o3") == VOROK
    assert cancelled.cancelled()
    assert await overtaken is None


async def test_a_process_is_there_only_from_the_first_odds_until_closing(game):
    before, live = children(), LiveOdds()
    for line in ("", "attack Vorok", "hurt Vorok 1", "nonsense"):
        assert await describe(live, game, line) is None
    assert children() == before
    await describe(live, game, "a vor o1")
    (worker,) = children() - before
    os.kill(worker, signal.SIGKILL)
    assert await describe(live, game, "a vor o2") is None
    assert await describe(live, game, "a vor o2") == VOROK
    live.close()
    assert children() == before


def test_a_busy_process_does_not_outlive_a_killed_console():
    script = """
import asyncio, time
from app.subjects.odds.live import LiveOdds
from tests.support import Game
async def main():
    game, live = Game("tactical", "add Vorok", "add Ork x9"), LiveOdds()
    await live.describe(game.state, game.session.read("a vor o1"))
    busy = asyncio.create_task(live.describe(game.state, game.session.read("a Ork vor")))
    await asyncio.sleep(0.1)
    print(flush=True)
    time.sleep(600)
asyncio.run(main())
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment) as program:
        program.stdout.readline()
        workers = children(program.pid)
        program.kill()
    (worker,) = workers
    for _ in range(600):
        time.sleep(0.05 * is_running(worker))
    assert not is_running(worker)


def test_every_kind_of_row_survives_the_way_to_another_process():
    rows = [row for chart in CHARTS.values() for row in RULEBOOK[chart].values()]
    assert pickle.loads(pickle.dumps(rows)) == rows


def test_a_state_is_sent_without_the_built_in_tables():
    state = Game("house", "add goblin", files=()).state
    assert len(pickle.dumps(state)) < 3_000
    assert pickle.loads(pickle.dumps(state)) == state


async def test_odds_that_take_a_while_leave_the_console_free(game):
    before = children()
    async with console(game.session) as screen:
        await screen.enter("odds attack Ork Vorok,Borin")
        assert "Going through every way" in screen.text
        await screen.press("escape")
        await screen.enter("odds attack o1-3 Vorok")
        for _ in range(600):
            if "mean damage" not in screen.text:
                await screen.pilot.pause(0.1)
        assert "mean damage" in screen.text
    assert children() == before
