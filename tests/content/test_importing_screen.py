"""Counts, characters and tables on the paste screen."""

from pathlib import Path

from textual.events import Paste

from content.folder import own_folder
from engine.creatures.gear import WEAPONS
from engine.magic.powers import SPELLS
from tests.console.driving import console
from tests.encounters.later import later_game
from tests.support import Game

SAMPLES = Path(__file__).parent / "samples"


async def paste(gm, text):
    gm.app.post_message(Paste(text))
    await gm.pilot.pause()
    await gm.pilot.pause()


async def test_as_many_come_as_each_stat_line_says_and_a_character_joins_the_party():
    game = Game("basic", files=())
    async with console(game.session) as gm:
        await paste(gm, "5 močálníků (Žvt 2, ÚČ 4/+1, OČ 3)\nMýtný Vojen: 17 životů, ÚČ 7/+1 (palcát), OČ 5")
        assert "5× Močálník" in gm.text
        await gm.press("enter")
        await paste(gm, (SAMPLES / "beta.txt").read_text(encoding="utf-8"))
        await gm.press("enter")
    there = [(creature.sheet.name, creature.side) for creature in game.state.creatures.values()]
    assert there == [*[("Močálník", "enemy")] * 5, ("Mýtný Vojen", "enemy"), ("Běta", "party")]


async def test_gear_and_spells_go_into_the_tables_and_are_kept():
    game = Game("basic", files=())
    texts = [(SAMPLES / name).read_text(encoding="utf-8") for name in ("kouzlo.txt", "zbrane.csv")]
    async with console(game.session) as gm:
        await paste(gm, "\n".join(texts))
        assert "Read: 4" in gm.text
        await gm.press("f4")
    assert (game.state.book[WEAPONS]["Žezlo"].strength, game.state.book[SPELLS]["Žabí skok"].mana) == (2, 4)
    assert len(list(own_folder().glob("*.toml"))) == 4 and not game.state.creatures


async def test_a_change_to_a_known_row_is_kept_even_where_it_is_the_default():
    game = Game("basic", files=())
    async with console(game.session) as gm:
        await paste(gm, "Název;Síla;Útočnost\ndlouhý meč;8;0")
        await gm.press("f4")
    for played in (game, later_game()):
        sword = played.state.book[WEAPONS]["long sword"]
        assert (sword.strength, sword.damage) == (8, 0)
