"""The built-in monsters, and how the GM's own stand in for them."""

import pytest

from app.commands.requests import Answered
from app.subjects.encounters.requests import LookUp
from app.text import language
from content.rulebook import RULEBOOK
from engine.core.charts import CHARTS
from engine.core.sheets import MONSTERS
from engine.core.spelling import fold
from engine.creatures.vulnerability import read_vulnerability
from tests.support import Game

BESTIARY = RULEBOOK[MONSTERS]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("pes hlídací", ("1", 1 + 3, 0 + 2, 9, 10)),
        ("pes lovecký", ("2", 1 + 3, 1 + 2, 10, 20)),
        ("pes válečný", ("3", 2 + 3, 3 + 2, 11, 45)),
        ("černá kočka", ("2", 1 + 2, 3 + 1, 18, 100)),
        ("havran", ("1", 1 + 2, 5 + 1, 14, 50)),
        ("ďáblík", ("3", 1 + 3, 7 + 1, 10, 250)),
    ],
)
def test_dogs_and_familiars_are_the_rulebooks(name, figures):
    sheet = RULEBOOK.find(MONSTERS, name)
    assert (
        str(sheet.viability),
        sheet.attacks[0].attack,
        sheet.defence,
        sheet.constitution,
        sheet.xp,
    ) == figures
    assert not sheet.ours


def test_the_foes_are_marked_as_ours_and_speak_both_languages():
    assert sum(sheet.ours for sheet in BESTIARY.values()) == len(BESTIARY) - 6 >= 40
    for sheet in BESTIARY.values():
        assert sheet.cs and sheet.text and sheet.text_cs and sheet.xp, sheet.name
        assert all(each.cs for each in (*sheet.attacks, *sheet.abilities)), sheet.name
        assert read_vulnerability(RULEBOOK, sheet.vulnerability).understood, sheet.name
    names = [name for sheet in BESTIARY.values() for name in set(map(fold, sheet.spellings))]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("rules", ["basic", "tactical"])
def test_every_monster_can_attack(rules):
    game = Game(rules, "add Terč hp 100000", files=())
    for name in BESTIARY:
        assert "Terč" in game.do(f'add "{name}"', f'attack "{name}" Terč')


def test_a_monster_joins_under_the_name_that_was_typed():
    game = Game("basic", "add skřet", "add wolf", files=())
    language.use("cs")
    game.do("add pes válečný")
    assert [creature["name"] for creature in game.json["creatures"]] == ["Skřet", "Wolf", "Válečný pes"]


@pytest.mark.parametrize(
    ("typed", "name", "hp"),
    [("ork", "Ork", 16), ("orc", "Ork", 16), ("or", "Ork", 16), ("wol", "Vlk", 12), ("vl", "Vlk", 12)],
)
def test_a_loaded_monster_shadows_a_built_in_one(typed, name, hp):
    assert Game("basic", f"add {typed}")[name]["hp"] == hp


def test_a_whole_built_in_name_beats_a_shortened_own_one():
    game = Game("basic", "add Obrovský krab hp 5", "add obr")
    assert game.sheet("Obr").size == "D"


def test_the_bestiary_is_looked_up_without_a_console():
    def look_up(search):
        outcome = LookUp(search).serve(Game("basic", files=()).session, "")
        assert isinstance(outcome, Answered)
        return [line.text for line in outcome.lines]

    assert {"war dog", "attack 5/+0 jaws", "defence 5"} <= set(look_up("válečný pes"))
    assert [line.partition(":")[0] for line in look_up("dog")] == ["guard dog", "hunting dog", "war dog"]
    assert "ours" in look_up("troll")[-1]


def test_a_foes_breath_and_spells_work():
    game = Game("basic", "add Vorok", "add mladý drak", "add šaman")
    game.do("use mladý dech Vorok dice 7 14")  # 7 + 0 for DEX misses the danger of 8.
    assert game["Vorok"]["hp"] == 30 - 14
    game.do("cast šaman modré blesky Vorok dice 1 4")
    assert (game["Vorok"]["hp"], game["Goblin shaman"]["mana"]) == (30 - 14 - 4, 8 - 3)
    assert all(spell in RULEBOOK[CHARTS["spells"]] for sheet in BESTIARY.values() for spell in sheet.spells)
