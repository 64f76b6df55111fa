"""Whatever is pressed, the console keeps running and the save replays."""

from random import Random

import pytest

from tests.console.driving import console
from tests.support import Game

KEYS = [
    *(f"f{n}" for n in range(1, 10)),
    *["enter", "enter", "escape"] * 2,
    *"tab shift+tab up down left right pageup pagedown backspace".split(),
    *"ctrl+z ctrl+y ctrl+p ctrl+f ctrl+t ctrl+o ctrl+s ctrl+up space comma".split(),
    *'agpwn13"[ž',
]


@pytest.mark.parametrize("seed", range(3))
async def test_random_keys(seed):
    game = Game("house", "add party", "add Ork x4", "add Vlk hidden", "dice party real")
    random = Random(seed)
    async with console(game.session) as gm:
        await gm.press(*random.choices(KEYS, k=60))
        assert gm.app.is_running
    assert game.reloaded().state == game.state
